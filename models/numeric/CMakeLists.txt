plumbline_library(numeric core simd Eigen3::Eigen)
