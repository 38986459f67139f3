plumbline_library(charts common_widgets)
target_link_libraries(charts PRIVATE Qt6::Charts Qt6::Svg)
