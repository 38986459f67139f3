plumbline_library(control numeric)
