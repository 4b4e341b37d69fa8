# See docs/performance.md. They print figures, and are not part of the tests.
add_executable(window-benchmarks memory_benchmarks.cpp roofline_benchmarks.cpp window_benchmarks.cpp)
target_link_libraries(window-benchmarks PRIVATE window_support)
add_dependencies(window-benchmarks roofline-lab)

if(TARGET roofline_engine)
  find_package(CLI11 REQUIRED)
  add_executable(matmul-tuning tuning/fit.cpp tuning/main.cpp tuning/trials.cpp)
  target_link_libraries(matmul-tuning PRIVATE roofline_engine CLI11::CLI11)
endif()
