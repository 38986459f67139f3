plumbline_library(burn_study study burn)
