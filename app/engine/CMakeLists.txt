find_package(CLI11 REQUIRED)

# The libraries' calls and the CPU's code, from each experiment's host/ folder.
set(kernels ${PROJECT_SOURCE_DIR}/kernels)
foreach(name IN LISTS experiments)
  string(REPLACE "-" "_" space ${name})
  file(GLOB vendor_file CONFIGURE_DEPENDS ${kernels}/${name}/host/vendor.c*)
  file(GLOB cpu_file CONFIGURE_DEPENDS ${kernels}/${name}/host/cpu.cpp)
  list(APPEND baseline_sources ${vendor_file} ${cpu_file})
  set(vendor nullptr)
  set(cpu nullptr)
  if(vendor_file)
    set(vendor ${space}::prepareVendor)
  endif()
  if(cpu_file)
    set(cpu ${space}::runOnCpu)
  endif()
  string(APPEND declarations "DECLARE(${space})\n")
  string(APPEND baselines "{\"${name}\", {${vendor}, ${cpu}}}, ")
endforeach()
configure_file(cuda/baselines.cpp.in baselines.cpp)
add_library(roofline_baselines STATIC ${baseline_sources} ${CMAKE_CURRENT_BINARY_DIR}/baselines.cpp)
target_link_libraries(roofline_baselines PUBLIC
  roofline_model CUDA::cudart_static CUDA::cublas OpenMP::OpenMP_CXX)
# The CPU baselines are optimised in every build type, or the comparison would be unfair.
target_compile_options(roofline_baselines PRIVATE
  "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-O3;-ffp-contract=fast;-fno-trapping-math>")

set(sanitizer_units patching tracer hazard_check hazard_report watched_kernel)
list(JOIN sanitizer_units "|" optional)
add_layer(engine app/engine USES lessons WITHOUT
          "main|counter_passes.*|no_sanitizer|injected/.*|${optional}")
set(helpers cuda/data_kernels.cu cuda/probe_kernels.cu cuda/replay_kernels.cu)
target_sources(roofline_engine PRIVATE ${helpers})
set_source_files_properties(${helpers} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CUDAToolkit_VERSION VERSION_LESS 13)
  target_sources(roofline_engine PRIVATE profile/counter_passes_cuda12.cpp)
else()
  target_sources(roofline_engine PRIVATE profile/counter_passes.cpp)
endif()
target_include_directories(roofline_engine SYSTEM PUBLIC ${CUPTI_INCLUDE_DIR})
target_link_libraries(roofline_engine PUBLIC
  roofline_baselines CUDA::nvrtc ${CUPTI_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS})
list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include)
target_compile_definitions(roofline_engine PRIVATE
  ROOFLINE_CUDA_INCLUDE="${cuda_include}"
  ROOFLINE_NVCC="${CMAKE_CUDA_COMPILER}" ROOFLINE_NVDISASM="${NVDISASM}"
  ROOFLINE_SANITIZER_LIBRARY="${SANITIZER_LIBRARY}")

if(SANITIZER_INCLUDE_DIR)
  # A patch must match the traced kernel's architecture exactly.
  execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE codes
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "sm_([7-9][0-9]|1[0-9][0-9])" codes "${codes}")
  list(TRANSFORM codes REPLACE "sm_(.*)" "-gencode=arch=compute_\\1,code=sm_\\1")
  file(GLOB patch_headers profile/*.cuh profile/*_log.h ptx/sample_table.h)
  foreach(name trace hazard)
    add_custom_command(OUTPUT ${name}_patch.fatbin
      COMMAND ${CMAKE_CUDA_COMPILER} --fatbin --compile-as-tools-patch --Werror all-warnings
              -Xfatbin -compress-all -std=c++17
              -Wno-deprecated-gpu-targets -ccbin ${CMAKE_CXX_COMPILER} ${codes}
              -I${PROJECT_SOURCE_DIR} -isystem ${SANITIZER_INCLUDE_DIR}
              ${CMAKE_CURRENT_SOURCE_DIR}/profile/${name}_patch.cu -o ${name}_patch.fatbin
      DEPENDS profile/${name}_patch.cu ${patch_headers}
      VERBATIM)
  endforeach()
  embed_files(roofline_engine embeddedPatches ${CMAKE_CURRENT_BINARY_DIR}
              trace_patch.fatbin hazard_patch.fatbin)
  list(TRANSFORM sanitizer_units REPLACE "(.+)" "profile/\\1.cpp")
  target_sources(roofline_engine PRIVATE ${sanitizer_units})
  target_include_directories(roofline_engine SYSTEM PRIVATE ${SANITIZER_INCLUDE_DIR})
else()
  message(STATUS "CUDA's Sanitizer API was not found: the engine will not trace or check for hazards")
  target_sources(roofline_engine PRIVATE profile/no_sanitizer.cpp)
endif()

# It goes into users' programs, so it brings its own C++ library and shows them none of it.
file(GLOB injected CONFIGURE_DEPENDS program/injected/*.cpp)
add_library(roofline-capture MODULE ${injected})
target_include_directories(roofline-capture SYSTEM PRIVATE ${CUPTI_INCLUDE_DIR} ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(roofline-capture PRIVATE ${CUPTI_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(roofline-capture PRIVATE -static-libstdc++ -static-libgcc -s
                    LINKER:--gc-sections,--disable-new-dtags
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/program/injected/exports.map)
set_target_properties(roofline-capture PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
embed_files(roofline_engine embeddedLibrary ${CMAKE_CURRENT_BINARY_DIR} libroofline-capture.so)
set_source_files_properties(program/injected/diverted_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(roofline-engine cli/main.cpp)
target_link_libraries(roofline-engine PRIVATE roofline_engine CLI11::CLI11)
