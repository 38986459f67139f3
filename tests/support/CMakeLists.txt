plumbline_library(test_support core Qt6::Test)
target_compile_definitions(test_support PRIVATE
  PLUMBLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLUMBLINE_PROGRAM="${PROJECT_BINARY_DIR}/plumbline")
add_subdirectory(gui)
