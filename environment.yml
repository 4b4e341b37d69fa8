# The whole toolchain with no root. CUDA 12.9 is the last that compiles for the V100.
name: roofline-lab
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - sysroot_linux-64=2.28 # So that the engine runs on older servers.
  - cmake
  - ninja
  - make
  - fmt
  - nlohmann_json
  - cli11
  - gtest
  - qt6-main
  - qt6-charts
  - libgl-devel
  - fonts-conda-ecosystem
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
