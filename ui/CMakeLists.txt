add_layer(ui ui USES session report)
set_target_properties(roofline_ui PROPERTIES AUTOMOC ON)
target_link_libraries(roofline_ui PUBLIC Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
