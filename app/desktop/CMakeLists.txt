add_layer(desktop app/desktop USES ui WITHOUT main)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.png)
qt_add_resources(roofline_desktop resources PREFIX / BASE ${resources}
  FILES ${resources}/style.qss ${icons})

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
