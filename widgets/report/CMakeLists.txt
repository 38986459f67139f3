pkg_check_modules(XLSXWRITER REQUIRED IMPORTED_TARGET xlsxwriter)
plumbline_library(report_widgets charts)
target_link_libraries(report_widgets PRIVATE PkgConfig::XLSXWRITER)
qt_add_resources(report_widgets report_style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/report/report.css)
