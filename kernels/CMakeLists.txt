# The one list of experiments. Each is a folder here: see docs/developing.md.
set(experiments vector-add matmul reduce transpose pixel)

add_library(roofline_kernels STATIC catalog.cpp compile_unit.cpp edited_source.cpp experiment.cpp
            launch_lines.cpp provenance.cpp source_outline.cpp sources.cpp standalone.cpp)
target_link_libraries(roofline_kernels PUBLIC roofline_core)

file(GLOB shown CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cuh)
foreach(name IN LISTS experiments)
  string(REPLACE "-" "_" space ${name})
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
       ${name}/*.cu ${name}/*.cuh ${name}/cpu.cpp)
  list(REMOVE_ITEM files ${name}/reference.cu)
  list(APPEND shown ${files})
  file(GLOB descriptions CONFIGURE_DEPENDS ${name}/*description.cpp)
  target_sources(roofline_kernels PRIVATE ${descriptions})

  list(APPEND native_sources ${name}/reference.cu)
  set(vendor nullptr)
  set(cpu nullptr)
  if(${name}/vendor.cu IN_LIST files)
    list(APPEND native_sources ${name}/vendor.cu)
    set(vendor ${space}::prepareVendor)
  endif()
  if(${name}/cpu.cpp IN_LIST files)
    list(APPEND native_sources ${name}/cpu.cpp)
    set(cpu ${space}::runOnCpu)
  endif()
  string(APPEND declarations "DECLARE(${space})\n")
  string(APPEND described "named(\"${name}\", ${space}::describe()), ")
  string(APPEND native_code "{\"${name}\", {${space}::computeReference, ${vendor}, ${cpu}}}, ")
endforeach()

configure_file(experiments.cpp.in experiments.cpp)
target_sources(roofline_kernels PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/experiments.cpp)
embed_files(roofline_kernels embeddedSources ${CMAKE_CURRENT_SOURCE_DIR} ${shown})

if(ROOFLINE_ENGINE)
  configure_file(native/native.cpp.in native.cpp)
  add_library(roofline_native STATIC ${native_sources} ${CMAKE_CURRENT_BINARY_DIR}/native.cpp)
  target_link_libraries(roofline_native PUBLIC
    roofline_core CUDA::cudart_static CUDA::cublas OpenMP::OpenMP_CXX)
  # The CPU baselines are optimised in every build type, or the comparison would be unfair.
  target_compile_options(roofline_native PRIVATE
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-O3;-ffp-contract=fast;-fno-trapping-math>")
endif()
