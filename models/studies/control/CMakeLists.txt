plumbline_library(control_study study control)
