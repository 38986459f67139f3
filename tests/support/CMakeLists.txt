plumbline_library(test_support core Qt6::Test)
target_compile_definitions(test_support PRIVATE
  PLUMBLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLUMBLINE_PROGRAM="${PROJECT_BINARY_DIR}/plumbline")
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
  target_sources(test_support INTERFACE ${PROJECT_SOURCE_DIR}/tests/thread-sanitizer.cpp)
endif()
add_subdirectory(gui)
