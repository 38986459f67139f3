plumbline_tests(charts)
