add_layer(report app/report USES catalog)
embed_files(roofline_report embeddedHarness ${CMAKE_CURRENT_SOURCE_DIR} harness.cuh launcher.cuh)
