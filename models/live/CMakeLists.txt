pkg_check_modules(mosquitto REQUIRED IMPORTED_TARGET GLOBAL libmosquitto)
plumbline_library(live project PkgConfig::mosquitto Qt6::SerialBus)
