plumbline_library(table core)
