plumbline_library(study report)
plumbline_subfolders(.)
