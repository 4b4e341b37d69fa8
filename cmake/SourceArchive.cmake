# embed_engine_source(TARGET) adds the resource :/engine-source.tar.gz, with all that `./run engine`
# reads. The window sends it to a server, so a window from a package needs no checkout.
function(embed_engine_source target)
  set(root ${PROJECT_SOURCE_DIR})
  set(folders app cmake kernels packaging resources tools)
  list(TRANSFORM folders REPLACE "(.+)" "${root}/\\1/*")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${folders})
  # The window's own code, and what editors leave behind.
  list(FILTER files EXCLUDE REGEX "^app/(session|desktop)/|^resources/translations/|/[.#]|~$")
  list(APPEND files CMakeLists.txt environment.yml run)
  list(TRANSFORM files PREPEND ${root}/ OUTPUT_VARIABLE inputs)

  set(archive ${CMAKE_CURRENT_BINARY_DIR}/engine-source.tar.gz)
  add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -E tar czf ${archive} --format=gnutar -- ${files}
    DEPENDS ${inputs} WORKING_DIRECTORY ${root}
    COMMENT "Packing the engine's source" VERBATIM)
  qt_add_resources(${target} engine_source PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}
                   OPTIONS --no-compress FILES ${archive})
endfunction()
