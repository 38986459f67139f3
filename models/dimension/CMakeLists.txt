plumbline_library(dimension numeric table)
target_link_libraries(dimension PRIVATE OpenCV::ml)
