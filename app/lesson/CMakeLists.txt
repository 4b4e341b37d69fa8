find_package(nlohmann_json 3.10 REQUIRED)

add_library(roofline_lesson STATIC lesson.cpp)
target_link_libraries(roofline_lesson PUBLIC roofline_kernels PRIVATE nlohmann_json::nlohmann_json)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/lessons/*.json)
embed_files(roofline_lesson embeddedCourse ${resources} cards.jsonl ${lessons})
