plumbline_library(common_widgets project Qt6::Widgets)
