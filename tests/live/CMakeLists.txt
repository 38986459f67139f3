add_subdirectory(support)
add_subdirectory(window)
plumbline_tests(live_support)
