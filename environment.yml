# The whole toolchain with no root. CUDA 12.9 is the last that compiles for the V100.
# tools/make-environment installs only the parts that a build needs, and reads their names here.
name: roofline-lab
channels: [conda-forge, nodefaults]
dependencies:
  # part: tools
  - cxx-compiler=1.11 # GCC 14, the newest that CUDA 12 accepts.
  - sysroot_linux-64=2.28 # So that the engine runs on older servers.
  - cmake
  - ninja
  - make
  - fmt
  - nlohmann_json
  - cli11
  # part: window
  - gtest
  - qt6-main
  - qt6-charts
  - libgl-devel
  - fonts-conda-ecosystem
  - font-ttf-noto-cjk
  # part: cuda
  - cuda-version=12.9
  - cuda-nvcc
  - cuda-cudart-dev
  - cuda-driver-dev
  - cuda-nvrtc-dev
  - cuda-cupti-dev
  - cuda-profiler-api
  - cuda-sanitizer-api
  - cuda-nvdisasm
  - cuda-cuobjdump
  - libcublas-dev
