plumbline_tests(numeric)
