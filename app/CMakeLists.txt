add_subdirectory(window)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(plumbline main.cpp language.cpp ${commands})
target_link_libraries(plumbline PRIVATE window)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")
set_target_properties(plumbline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
