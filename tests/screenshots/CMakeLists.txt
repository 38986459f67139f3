add_executable(take_screenshots screenshots.cpp)
target_link_libraries(take_screenshots PRIVATE gui_support)

# `cmake --build build --target screenshots` renews the manual's pictures.
add_custom_target(screenshots
  COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen PLUMBLINE_SCREENSHOTS=${PROJECT_SOURCE_DIR}/docs/images
          $<TARGET_FILE:take_screenshots>)
