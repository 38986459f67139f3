find_package(Qt6 REQUIRED COMPONENTS DBus GLOBAL)
plumbline_library(live_widgets live common_widgets import_widgets Qt6::DBus)
