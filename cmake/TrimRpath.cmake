# cmake -DPROGRAM=FILE -P TrimRpath.cmake, for a program that is copied out of the build.
# CMake pads its RPATH with empty entries, each of which means the current folder.
cmake_minimum_required(VERSION 3.22)
file(READ_ELF ${PROGRAM} RPATH folders)
list(FILTER folders INCLUDE REGEX ".")
list(JOIN folders ":" rpath)
file(RPATH_SET FILE ${PROGRAM} NEW_RPATH "${rpath}")
