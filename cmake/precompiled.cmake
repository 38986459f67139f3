# Most of the time to compile a file goes on Qt's and Eigen's headers, so each layer shares a precompiled set of them.
# Compilers accept a set only where it was made with the same options, so the tests, which are not optimised, have theirs.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
foreach(set core numeric widgets tests)
  add_library(precompiled_${set} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(precompiled_${set} PRIVATE Qt6::Core Eigen3::Eigen)
  target_precompile_headers(precompiled_${set} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled/${set}.h)
endforeach()
foreach(set widgets tests)
  target_include_directories(precompiled_${set} SYSTEM PRIVATE ${Qt6Widgets_INCLUDE_DIRS})
endforeach()
target_compile_options(precompiled_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

function(plumbline_precompiled name set)
  target_precompile_headers(${name} REUSE_FROM precompiled_${set})
endfunction()
