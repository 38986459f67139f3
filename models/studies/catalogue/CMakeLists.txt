plumbline_library(catalogue study
  dimension_study burn_study control_study)
