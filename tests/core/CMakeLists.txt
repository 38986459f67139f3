plumbline_tests(core Eigen3::Eigen)
