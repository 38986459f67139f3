plumbline_library(study records report)
plumbline_subfolders(.)
