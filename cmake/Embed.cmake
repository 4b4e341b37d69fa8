# embed_files(TARGET FUNCTION BASE FILE...) adds roofline::FUNCTION() to the target: a map from each
# file's path under BASE to its bytes. The build runs this file as a script to write that source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files target function base)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE inputs)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DBASE=${base}
              "-DFILES=${ARGN}" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${inputs} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}"
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  endfunction()
  return()
endif()

foreach(file IN LISTS FILES)
  file(READ ${BASE}/${file} hex HEX)
  file(SIZE ${BASE}/${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${file}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <map>
#include <string>
#include <string_view>

namespace roofline {
const std::map<std::string, std::string_view>& ${FUNCTION}() {
  static const std::map<std::string, std::string_view> files{
${entries}  };
  return files;
}
}
")
