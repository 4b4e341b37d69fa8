# See docs/performance.md. They print figures, and are not part of the tests.
add_executable(window-benchmarks window_benchmarks.cpp memory_benchmarks.cpp)
target_link_libraries(window-benchmarks PRIVATE window_support)
add_dependencies(window-benchmarks roofline-lab)
