plumbline_library(study records report)
target_link_libraries(study PRIVATE numeric)
plumbline_subfolders(.)
