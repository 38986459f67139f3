plumbline_library(report table Qt6::Gui)
