plumbline_tests(records numeric table_samples)
