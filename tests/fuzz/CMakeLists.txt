# Needs Clang's libFuzzer, so only tests/fuzz/run builds it.
add_executable(fuzz_table EXCLUDE_FROM_ALL fuzz_table.cpp)
target_link_libraries(fuzz_table PRIVATE table_samples)
target_link_options(fuzz_table PRIVATE -fsanitize=fuzzer)
