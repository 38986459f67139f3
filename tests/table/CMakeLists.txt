add_library(table_samples STATIC samples.cpp)
target_link_libraries(table_samples PUBLIC table PRIVATE PkgConfig::libzip)

plumbline_tests(table_samples numeric)
add_dependencies(tst_tablecommand plumbline)
