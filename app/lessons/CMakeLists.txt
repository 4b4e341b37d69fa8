add_layer(lessons app/lessons USES catalog)
set(folder ${PROJECT_SOURCE_DIR}/resources/lessons)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.json)
embed_files(roofline_lessons embeddedLessons ${folder} ${lessons})
