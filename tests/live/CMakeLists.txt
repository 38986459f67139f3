add_subdirectory(support)
plumbline_tests(live_support)
