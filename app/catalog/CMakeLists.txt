add_layer(catalog app/catalog USES analysis)

set(kernels ${PROJECT_SOURCE_DIR}/kernels)
set(shown common.cuh)
foreach(name IN LISTS experiments)
  string(REPLACE "-" "_" space ${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${kernels}
       ${kernels}/${name}/*.cu ${kernels}/${name}/*.cuh ${kernels}/${name}/cpu.cpp
       ${kernels}/${name}/vendor.cpp)
  list(APPEND shown ${files})
  file(GLOB descriptions CONFIGURE_DEPENDS ${kernels}/${name}/host/*description.cpp
       ${kernels}/${name}/host/tile_*.cpp)
  target_sources(roofline_catalog PRIVATE ${descriptions})
  string(APPEND declarations "DECLARE(${space})\n")
  string(APPEND described "named(\"${name}\", ${space}::describe()), ")
endforeach()

configure_file(experiments.cpp.in experiments.cpp)
target_sources(roofline_catalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/experiments.cpp)
embed_files(roofline_catalog embeddedSources ${kernels} ${shown})
