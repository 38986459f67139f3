include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH EIGEN_DONT_PARALLELIZE)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()

# Adds each subfolder of `folder` that has a CMakeLists.txt.
function(plumbline_subfolders folder)
  file(GLOB lists CONFIGURE_DEPENDS ${folder}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH subfolder)
    add_subdirectory(${subfolder})
  endforeach()
endfunction()

# A library of the current folder's sources; the other arguments are what it may use.
function(plumbline_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A test program for each tst_*.cpp of the current folder; the arguments are what they may use.
function(plumbline_tests)
  file(GLOB sources CONFIGURE_DEPENDS tst_*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    # Optimising the tests' own code would double the time to build them.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
  endforeach()
endfunction()
