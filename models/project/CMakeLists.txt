find_package(SQLite3 REQUIRED)
plumbline_library(project catalogue Qt6::Gui)
target_link_libraries(project PRIVATE SQLite::SQLite3)
