find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(roofline_desktop STATIC ${sources})
set_target_properties(roofline_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(roofline_desktop PUBLIC roofline_ui Threads::Threads)
target_precompile_headers(roofline_desktop PRIVATE <QtWidgets> <fmt/format.h> <deque> <future> <set>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.png)
qt_add_resources(roofline_desktop resources PREFIX / BASE ${resources}
  FILES ${resources}/style.qss ${resources}/recordings/h100.jsonl ${icons})

# Each pattern given to phrase() or say() is a Qt Linguist id.
set(chinese ${resources}/translations/zh_CN.ts)
add_custom_command(OUTPUT zh_CN.qm
  COMMAND Qt6::lrelease -silent -idbased ${chinese} -qm zh_CN.qm
  DEPENDS ${chinese} VERBATIM)
qt_add_resources(roofline_desktop translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
add_custom_target(update-translations
  COMMAND Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h
          -tr-function-alias qtTrId+=phrase,qtTrId+=say app kernels ui -ts ${chinese}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

add_executable(roofline-lab main.cpp)
target_link_libraries(roofline-lab PRIVATE roofline_desktop)
