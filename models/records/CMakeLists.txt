plumbline_library(records table)
