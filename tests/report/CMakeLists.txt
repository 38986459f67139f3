plumbline_tests(gui_support numeric)
