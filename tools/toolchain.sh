# shellcheck shell=bash disable=SC2034,SC2154
# For ./run: puts the chosen toolchain into the environment, and configures a build with it.

# Sets cuda, tools, gpus and nvcc.
read_choice() {
  local choice name value
  choice=$("$root/tools/choose-toolchain" "$@")
  while IFS='=' read -r name value; do printf -v "$name" %s "$value"; done <<<"$choice"
}

# What `conda activate` does, which is the same whichever program made the environment.
activate() {
  local script
  # These would mix the system's headers and libraries with conda's.
  unset CC CXX CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH NVCC_PREPEND_FLAGS
  export CONDA_PREFIX=$1 CMAKE_PREFIX_PATH=$1 PATH=$1/bin:$PATH
  for script in "$1"/etc/conda/activate.d/*.sh; do
    # shellcheck source=/dev/null
    [[ ! -f $script ]] || source "$script" >/dev/null || true
  done
  export CXX=${CXX:-$1/bin/c++}
  export CUDAHOSTCXX=$CXX
}

# use_toolchain all|engine
use_toolchain() {
  local parts=(tools) prefix added
  read_choice "$1"
  if [[ $tools == apt ]]; then
    "$root/tools/install-packages" || say "apt failed, so other ways are tried."
    read_choice "$1" no-apt
  fi
  if [[ $tools == conda ]]; then
    [[ $1 == engine ]] || parts+=(window)
    [[ $cuda != conda ]] || parts+=(cuda)
    prefix=$("$root/tools/make-environment" "${parts[@]}")
    activate "$prefix"
  fi
  case $cuda in
    none) unset CUDACXX ;;
    conda) export CUDACXX=$prefix/bin/nvcc ;;
    system)
      export CUDACXX=$nvcc
      added=$("$root/tools/complete-toolkit" "$nvcc")
      [[ -z $added ]] || export CMAKE_PREFIX_PATH=$added${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
      ;;
  esac
}

# configure FOLDER OPTION...
# CMake keeps the first compilers and libraries that it finds, so another toolchain needs a new cache.
configure() {
  local folder=$1 cache=$1/CMakeCache.txt identity
  shift
  identity=$({
    echo "$root $CUDACXX $CMAKE_PREFIX_PATH"
    command -v cmake "${CXX:-c++}"
    "${CXX:-c++}" --version
    [[ -z $CUDACXX ]] || "$CUDACXX" --version
  } | cksum | cut -d ' ' -f 1)
  if [[ -f $cache ]] && ! grep -qx "ROOFLINE_TOOLCHAIN_SUM:INTERNAL=$identity" "$cache"; then
    say "$folder was made with another toolchain, so it is configured anew."
    rm -rf "$cache" "$folder/CMakeFiles"
  fi
  [[ $gpus == local ]] || set -- -DROOFLINE_GPUS="$gpus" "$@"
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DROOFLINE_TOOLCHAIN_SUM:INTERNAL="$identity" "$@"
}

# Ninja counts the host's cores, which a container's memory may be far too small for.
count_jobs() {
  local jobs limit
  jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  limit=$(cat "$system"/sys/fs/cgroup/{memory.max,memory/memory.limit_in_bytes} 2>/dev/null | head -n 1) || true
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit >> 31 < jobs)); then jobs=$((limit >> 31)); fi
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((jobs < 1 ? 1 : jobs > 16 ? 16 : jobs))}"
}
