plumbline_tests(charts numeric)
