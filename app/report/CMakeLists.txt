add_layer(report app/report USES lessons)
embed_files(roofline_report embeddedHarness ${CMAKE_CURRENT_SOURCE_DIR} harness.cuh launcher.cuh)
embed_files(roofline_report embeddedTemplates ${CMAKE_CURRENT_SOURCE_DIR} device-query.cu.in)
