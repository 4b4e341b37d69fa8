find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(roofline_core STATIC ${sources})
target_link_libraries(roofline_core PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(roofline_core PUBLIC ROOFLINE_VERSION="${PROJECT_VERSION}")
