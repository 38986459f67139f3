plumbline_library(window common_widgets Qt6::Svg
  dimension_widgets burn_widgets control_widgets contrast_widgets
  report_widgets live_widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
