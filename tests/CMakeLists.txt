find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test_support STATIC support/fixtures.cpp)
target_link_libraries(test_support PUBLIC roofline_lesson GTest::gtest)
target_compile_definitions(test_support PRIVATE ROOFLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE test_support ${ARGN})
  # GPU tests take turns, because some need most of the card's memory.
  set(lock "")
  if(folder STREQUAL gpu)
    set(lock RESOURCE_LOCK gpu)
  endif()
  gtest_discover_tests(${folder}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${folder} TIMEOUT 900 ${lock})
endfunction()

add_executable(fake-engine support/fake_engine.cpp)
target_link_libraries(fake-engine PRIVATE test_support)

add_suite(core GTest::gtest_main)
if(ROOFLINE_ENGINE)
  add_suite(engine roofline_engine GTest::gtest_main)
  add_suite(gpu roofline_engine GTest::gtest_main)
  add_dependencies(engine-tests roofline-engine fake-engine)
  add_dependencies(gpu-tests roofline-engine)
endif()
if(ROOFLINE_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Network Test)
  add_suite(window roofline_desktop Qt6::Network Qt6::Test)
  add_dependencies(window-tests roofline-lab fake-engine)
  target_precompile_headers(window-tests PRIVATE window/window_test.h)
endif()
