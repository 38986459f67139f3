plumbline_tests(project)
