find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_layer(base app/base WITHOUT "child_process|job")
target_link_libraries(roofline_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv)
target_compile_definitions(roofline_base PUBLIC ROOFLINE_VERSION="${PROJECT_VERSION}")
# These are for Linux, and only the engine needs them.
if(ROOFLINE_ENGINE)
  target_sources(roofline_base PRIVATE child_process.cpp job.cpp)
endif()
