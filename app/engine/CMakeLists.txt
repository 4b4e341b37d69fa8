find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp gpu/*.cpp gpu/*_kernels.cu)
list(FILTER sources EXCLUDE REGEX "/(main|counter_passes[^/]*)\\.cpp$")
add_library(roofline_engine STATIC ${sources})
if(CUDAToolkit_VERSION VERSION_LESS 13)
  target_sources(roofline_engine PRIVATE gpu/counter_passes_cuda12.cpp)
else()
  target_sources(roofline_engine PRIVATE gpu/counter_passes.cpp)
endif()
target_include_directories(roofline_engine SYSTEM PUBLIC ${CUPTI_INCLUDE_DIR})
target_link_libraries(roofline_engine PUBLIC
  roofline_lesson roofline_native CUDA::nvrtc ${CUPTI_LIBRARY} Threads::Threads)
list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include)
target_compile_definitions(roofline_engine PRIVATE
  ROOFLINE_CUDA_INCLUDE="${cuda_include}" ROOFLINE_NVDISASM="${NVDISASM}")

if(SANITIZER_INCLUDE_DIR AND SANITIZER_LIBRARY)
  # A patch must match the traced kernel's architecture exactly.
  execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE codes
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "sm_([7-9][0-9]|1[0-9][0-9])" codes "${codes}")
  list(TRANSFORM codes REPLACE "sm_(.*)" "-gencode=arch=compute_\\1,code=sm_\\1")
  file(GLOB patch_headers sanitizer/*.cuh sanitizer/*_log.h)
  foreach(name trace hazard)
    add_custom_command(OUTPUT ${name}_patch.fatbin
      COMMAND ${CMAKE_CUDA_COMPILER} --fatbin --compile-as-tools-patch --Werror all-warnings
              -Xfatbin -compress-all -std=c++17
              -Wno-deprecated-gpu-targets -ccbin ${CMAKE_CXX_COMPILER} ${codes}
              -I${PROJECT_SOURCE_DIR} -isystem ${SANITIZER_INCLUDE_DIR}
              ${CMAKE_CURRENT_SOURCE_DIR}/sanitizer/${name}_patch.cu -o ${name}_patch.fatbin
      DEPENDS sanitizer/${name}_patch.cu ${patch_headers}
      VERBATIM)
  endforeach()
  embed_files(roofline_engine embeddedPatches ${CMAKE_CURRENT_BINARY_DIR}
              trace_patch.fatbin hazard_patch.fatbin)
  target_sources(roofline_engine PRIVATE sanitizer/patching.cpp sanitizer/tracer.cpp
                 sanitizer/hazard_check.cpp sanitizer/hazard_report.cpp sanitizer/watched_kernel.cpp)
  target_include_directories(roofline_engine SYSTEM PRIVATE ${SANITIZER_INCLUDE_DIR})
  target_link_libraries(roofline_engine PUBLIC ${SANITIZER_LIBRARY})
else()
  message(STATUS "CUDA's Sanitizer API was not found: the engine will not trace or check for hazards")
  target_sources(roofline_engine PRIVATE sanitizer/missing.cpp)
endif()

add_executable(roofline-engine main.cpp)
target_link_libraries(roofline-engine PRIVATE roofline_engine CLI11::CLI11)
