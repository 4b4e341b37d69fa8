# add_layer(NAME FOLDER USES...) makes the library roofline_NAME of the .cpp files in a folder and
# those under it. It may include headers only from itself and from the layers that it uses, directly
# or not. The build runs this file as a script to hold it to that.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(add_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "WITHOUT" "USES")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h *.cu *.cuh)
    set(sources ${files})
    list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
    if(layer_WITHOUT)
      list(FILTER sources EXCLUDE REGEX "/(${layer_WITHOUT})\\.cpp$")
    endif()
    add_library(roofline_${name} STATIC ${sources})

    set(folders ${folder})
    foreach(used IN LISTS layer_USES)
      target_link_libraries(roofline_${name} PUBLIC roofline_${used})
      get_target_property(more roofline_${used} LAYER_FOLDERS)
      list(APPEND folders ${more})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set_target_properties(roofline_${name} PROPERTIES LAYER_FOLDERS "${folders}")

    add_custom_command(OUTPUT includes.checked
      COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYER=${folder} "-DFOLDERS=${folders}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMAND ${CMAKE_COMMAND} -E touch includes.checked
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Checking the includes of ${folder}"
      VERBATIM)
    target_sources(roofline_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/includes.checked)
  endfunction()
  return()
endif()

# Each rule is the headers that it is about, then the only files that may include them.
set(rules
  "<QtCharts|<Q(Chart|[A-Za-z]*(Series|Axis))" "^ui/charts/"
  "<Q" "^(ui|app/session|app/desktop)/"
  "<Qt(Gui|Widgets)" "^(ui|app/desktop)/"
  "<(cuda|cublas|cupti|nvrtc|sanitizer)[a-z0-9_]*\\.h" "^app/(engine|report)/"
  "app/catalog/(catalog|planner|experiment)\\.h"
  "^(ui|app/(catalog|lessons|report|session|desktop|engine/(cli|service)))/")

list(JOIN FOLDERS "|" allowed)
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${LAYER}/*.cpp ${ROOT}/${LAYER}/*.h
     ${ROOT}/${LAYER}/*.cu ${ROOT}/${LAYER}/*.cuh)
foreach(file IN LISTS files)
  file(STRINGS ${ROOT}/${file} includes REGEX "^#include ")
  foreach(line IN LISTS includes)
    if(line MATCHES "^#include \"(app|ui)/" AND NOT line MATCHES "^#include \"(${allowed})/")
      message(SEND_ERROR "${file} has ${line}, but ${LAYER} may use only: ${FOLDERS}")
    endif()
    set(left ${rules})
    while(left)
      list(POP_FRONT left headers users)
      if(line MATCHES "${headers}" AND NOT file MATCHES "${users}")
        message(SEND_ERROR "${file} has ${line}, which is only for files that match ${users}")
      endif()
    endwhile()
  endforeach()
endforeach()
