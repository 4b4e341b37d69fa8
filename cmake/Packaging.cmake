# Two components. "window" becomes a Debian package, and "engine" an archive that runs from anywhere.
include(GNUInstallDirs)
add_custom_target(programs)

# Installs the notices of the component's libraries, and of these files, whose code is in the program.
function(install_licences program component)
  list(JOIN ARGN "\" \"" built_in)
  set(built_in "\"${built_in}\"")
  configure_file(cmake/InstallLicences.cmake.in ${program}-licences.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/${program}-licences.cmake COMPONENT ${component})
endfunction()
find_file(JSON_HEADER nlohmann/json.hpp HINTS ${nlohmann_json_DIR}/../../../include)
find_file(FMT_HEADER fmt/format.h HINTS ${fmt_DIR}/../../../include)

if(ROOFLINE_WINDOW)
  add_dependencies(programs roofline-lab)
  set_target_properties(roofline-lab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS roofline-lab COMPONENT window)
  install(FILES packaging/roofline-lab.desktop COMPONENT window
          DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES resources/icons/roofline-lab.png COMPONENT window
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
  install(FILES packaging/NOTICE COMPONENT window DESTINATION share/doc/roofline-lab)
  install_licences(roofline-lab window ${JSON_HEADER} ${FMT_HEADER})
endif()

if(ROOFLINE_ENGINE)
  add_dependencies(programs roofline-engine)
  # The engine takes every library but glibc along, since a server may have only the driver. An
  # RPATH, unlike a RUNPATH, also serves the libraries that those load, and goes before another
  # toolkit in LD_LIBRARY_PATH. cuBLAS has a RUNPATH, so the engine must name cuBLASLt itself.
  set(private lib/roofline-lab)
  set_target_properties(roofline-engine PROPERTIES INSTALL_RPATH "$ORIGIN/../${private}")
  target_link_options(roofline-engine PRIVATE LINKER:--disable-new-dtags
                      LINKER:--push-state,--no-as-needed,${CUDA_cublasLt_LIBRARY},--pop-state)
  install(TARGETS roofline-engine COMPONENT engine RUNTIME DESTINATION bin)
  # Our steps include these, and are compiled where the engine runs. We may not distribute mma.h.
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include)
  foreach(header cuda_fp16.h cuda_fp16.hpp cuda_bf16.h cuda_bf16.hpp)
    file(REAL_PATH ${cuda_include}/${header} file)
    install(FILES ${file} COMPONENT engine DESTINATION ${private}/include)
  endforeach()
  configure_file(cmake/InstallLibraries.cmake.in InstallLibraries.cmake @ONLY)
  install(CODE "set(engine_program \"$<TARGET_FILE:roofline-engine>\")" COMPONENT engine)
  install(SCRIPT ${PROJECT_BINARY_DIR}/InstallLibraries.cmake COMPONENT engine)
  install(FILES packaging/NOTICE COMPONENT engine DESTINATION share/doc/roofline-engine)
  find_file(CLI11_HEADER CLI/CLI.hpp HINTS ${CLI11_DIR}/../../../include)
  find_file(CUB_HEADER cub/cub.cuh HINTS ${cuda_include} ${cuda_include}/cccl)
  install_licences(roofline-engine engine ${JSON_HEADER} ${FMT_HEADER} ${CLI11_HEADER} ${CUB_HEADER}
                   ${CUDA_cudart_static_LIBRARY} ${cuda_include}/cuda_fp16.h)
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
