add_subdirectory(window)

add_library(language STATIC language.cpp)
target_link_libraries(language PRIVATE Qt6::Gui)
file(GLOB_RECURSE texts CONFIGURE_DEPENDS *.cpp *.h ../models/*.cpp ../models/*.h ../widgets/*.cpp ../widgets/*.h)
# Also adds the target update_translations.
qt_add_translations(language TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/plumbline_zh_CN.ts
  RESOURCE_PREFIX /translations SOURCES ${texts} INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
  LUPDATE_OPTIONS -locations none -no-obsolete)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(plumbline main.cpp ${commands})
target_link_libraries(plumbline PRIVATE language window)
plumbline_precompiled(plumbline core)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")
set_target_properties(plumbline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
