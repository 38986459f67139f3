plumbline_library(catalogue study
  $<TARGET_NAME_IF_EXISTS:dimension_study> $<TARGET_NAME_IF_EXISTS:burn_study> $<TARGET_NAME_IF_EXISTS:control_study>)
