find_program(MOSQUITTO_PROGRAM mosquitto PATHS /usr/sbin)
plumbline_library(live_support live test_support)
target_compile_definitions(live_support PRIVATE MOSQUITTO_PROGRAM="${MOSQUITTO_PROGRAM}")
