# Two components. "window" becomes a Debian package, and "engine" an archive that runs from anywhere.
include(GNUInstallDirs)
add_custom_target(programs)

if(ROOFLINE_WINDOW)
  add_dependencies(programs roofline-lab)
  set_target_properties(roofline-lab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS roofline-lab COMPONENT window)
  install(FILES packaging/roofline-lab.desktop COMPONENT window
          DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES resources/icons/roofline-lab.png COMPONENT window
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

if(ROOFLINE_ENGINE)
  add_dependencies(programs roofline-engine)
  # The engine takes every library but glibc along, since a server may have only the driver. An
  # RPATH, unlike a RUNPATH, also serves the libraries that those load.
  set(private lib/roofline-lab)
  set_target_properties(roofline-engine PROPERTIES INSTALL_RPATH "$ORIGIN/../${private}")
  target_link_options(roofline-engine PRIVATE LINKER:--disable-new-dtags)
  install(TARGETS roofline-engine COMPONENT engine RUNTIME DESTINATION bin)
  # Our steps include these, and are compiled where the engine runs.
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include)
  foreach(header cuda_fp16.h cuda_fp16.hpp cuda_bf16.h cuda_bf16.hpp mma.h crt/mma.h crt/mma.hpp)
    get_filename_component(folder ${header} DIRECTORY)
    file(REAL_PATH ${cuda_include}/${header} file)
    install(FILES ${file} COMPONENT engine DESTINATION ${private}/include/${folder})
  endforeach()
  get_filename_component(cupti_dir ${CUPTI_LIBRARY} REALPATH)
  get_filename_component(cupti_dir ${cupti_dir} DIRECTORY)
  configure_file(cmake/InstallLibraries.cmake.in InstallLibraries.cmake @ONLY)
  install(CODE "set(engine_program \"$<TARGET_FILE:roofline-engine>\")" COMPONENT engine)
  install(SCRIPT ${PROJECT_BINARY_DIR}/InstallLibraries.cmake COMPONENT engine)
endif()

set(CPACK_PACKAGE_NAME roofline-lab)
set(CPACK_PACKAGE_CONTACT "Roofline Lab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Learn why a GPU kernel is as fast as it is")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageByFormat.cmake)
set(CPACK_GENERATOR "")
if(ROOFLINE_WINDOW)
  list(APPEND CPACK_GENERATOR DEB)
endif()
if(ROOFLINE_ENGINE)
  list(APPEND CPACK_GENERATOR TGZ)
endif()
include(CPack)
