# The hot loops in models/*/simd form one shared library, built once for each level of x86-64.
# glibc's loader picks the best one that the processor runs from the glibc-hwcaps folders.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(PLUMBLINE_SIMD_LEVELS x86-64-v3 x86-64-v4 CACHE STRING "Levels to build beside the baseline")
endif()
file(GLOB simd_sources CONFIGURE_DEPENDS models/*/simd/*.cpp)

function(plumbline_simd_library name folder)
  add_library(${name} SHARED ${simd_sources})
  target_link_libraries(${name} PRIVATE Eigen3::Eigen)
  # Hidden, so that the program's own copies of Eigen's templates never stand in for these.
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME plumbline_simd DEFINE_SYMBOL PLUMBLINE_SIMD_BUILD LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${name} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-O3 -fno-math-errno -fno-trapping-math -fopenmp-simd -ffp-contract=fast>)
  install(TARGETS ${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/plumbline/${folder})
endfunction()

plumbline_simd_library(simd "")
foreach(level IN LISTS PLUMBLINE_SIMD_LEVELS)
  plumbline_simd_library(simd_${level} glibc-hwcaps/${level})
  # GCC 12 warns about its own AVX-512 headers.
  target_compile_options(simd_${level} PRIVATE
    -march=${level} -mprefer-vector-width=512 -Wno-maybe-uninitialized -Wno-uninitialized)
  set_target_properties(simd_${level} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(simd simd_${level})
endforeach()
