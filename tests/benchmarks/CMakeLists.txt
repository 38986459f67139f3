add_library(benchmark_support STATIC benchmark.cpp)
target_link_libraries(benchmark_support PUBLIC gui_support numeric import_widgets)

# A program each, so that one's peak memory is not another's.
file(GLOB sources CONFIGURE_DEPENDS benchmark_*.cpp)
add_custom_target(benchmarks)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE benchmark_support)
  add_dependencies(${name} plumbline)
  add_dependencies(benchmarks ${name})
endforeach()
target_link_libraries(benchmark_live PRIVATE live_support)
