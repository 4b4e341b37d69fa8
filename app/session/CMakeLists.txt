add_layer(session app/session USES lessons)
set_target_properties(roofline_session PROPERTIES AUTOMOC ON)
target_link_libraries(roofline_session PUBLIC Qt6::Core)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB recordings CONFIGURE_DEPENDS ${resources}/recordings/*/*.jsonl)
qt_add_resources(roofline_session recordings PREFIX / BASE ${resources} FILES ${recordings})

include(${PROJECT_SOURCE_DIR}/cmake/SourceArchive.cmake)
embed_engine_source(roofline_session)
