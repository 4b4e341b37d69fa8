# Chooses the GPUs that get machine code. Only the libraries' calls and the checks are built ahead;
# steps are compiled at run time for the card at hand. Machine code also serves later cards of the
# same major version, and the PTX of the last entry serves cards newer than these.
set(ROOFLINE_GPUS local CACHE STRING "local, for this machine's GPUs, or all")

execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-code OUTPUT_VARIABLE known_gpus
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "7[0-9]|8[0-9]|9[0-9]|1[0-9][0-9]" known_gpus "${known_gpus}")

if(ROOFLINE_GPUS STREQUAL all)
  # Jetson Orin, 8.7, cannot run the machine code of 8.0.
  set(wanted 70 75 80 87 90 100 110 120)
elseif(ROOFLINE_GPUS STREQUAL local)
  execute_process(COMMAND bash ${PROJECT_SOURCE_DIR}/tools/list-gpus OUTPUT_VARIABLE wanted)
  string(REGEX MATCHALL "card [0-9]+\\.[0-9]" wanted "${wanted}")
  list(TRANSFORM wanted REPLACE "[^0-9]" "")
else()
  message(FATAL_ERROR "ROOFLINE_GPUS is local or all, not ${ROOFLINE_GPUS}")
endif()

function(keep_known list)
  list(JOIN known_gpus "|" known)
  list(FILTER ${list} INCLUDE REGEX "^(${known})$")
  list(REMOVE_DUPLICATES ${list})
  list(SORT ${list} COMPARE NATURAL)
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

keep_known(wanted)
if(NOT wanted)
  # No GPU here, as on a cluster's login node: these serve every card up to Hopper.
  set(wanted 70 75 80 90)
  keep_known(wanted)
endif()
list(POP_BACK wanted newest)
list(TRANSFORM wanted APPEND -real)
set(CMAKE_CUDA_ARCHITECTURES ${wanted} ${newest})
