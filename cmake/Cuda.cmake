if(NOT DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES} AND NOT DEFINED ENV{CUDAARCHS})
  set(choose_architectures ON)
  set(CMAKE_CUDA_ARCHITECTURES 75)  # Only for the test of the compiler.
endif()
enable_language(CUDA)
find_package(CUDAToolkit 12.8 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)
# Debian 12's CMake does not know that nvcc has C++20.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA_STANDARD 20)

if(choose_architectures)
  include(cmake/Architectures.cmake)
endif()
add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-Wno-deprecated-gpu-targets>)

# Installers, conda and pip each put these two somewhere else.
get_filename_component(toolkit ${CMAKE_CUDA_COMPILER}/../.. ABSOLUTE)
set(places ${CUDAToolkit_INCLUDE_DIRS} ${CUDAToolkit_LIBRARY_DIR})
foreach(root ${toolkit} ${CUDAToolkit_BIN_DIR}/..)
  list(APPEND places ${root} ${root}/extras/CUPTI ${root}/compute-sanitizer)
endforeach()
find_path(CUPTI_INCLUDE_DIR cupti_range_profiler.h HINTS ${places} PATH_SUFFIXES include REQUIRED)
find_library(CUPTI_LIBRARY cupti HINTS ${places} PATH_SUFFIXES lib64 lib REQUIRED)
find_path(SANITIZER_INCLUDE_DIR sanitizer_patching.h HINTS ${places} PATH_SUFFIXES include)
find_library(SANITIZER_LIBRARY sanitizer-public HINTS ${places} PATH_SUFFIXES lib64 lib)
find_program(NVDISASM nvdisasm HINTS ${CUDAToolkit_BIN_DIR})
