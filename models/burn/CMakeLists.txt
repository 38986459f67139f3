plumbline_library(burn numeric Qt6::Gui)
target_link_libraries(burn PRIVATE OpenCV::imgproc)
