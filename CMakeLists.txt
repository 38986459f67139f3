cmake_minimum_required(VERSION 4.4)
project(Plumbline VERSION 1.1.1 LANGUAGES CXX
        DESCRIPTION "Part sizes, grinding burn and control charts for quality engineers")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Plumbline needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and looking for them would preprocess each file once more.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Otherwise no file of a library is compiled until all the libraries that it uses are done.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Svg Network SerialBus Test LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(GNUInstallDirs)
include(cmake/opencv.cmake)
include(cmake/targets.cmake)
include(cmake/precompiled.cmake)
include(cmake/simd.cmake)

enable_testing()
add_subdirectory(models)
plumbline_subfolders(widgets)
add_subdirectory(app)
add_subdirectory(installer)
plumbline_subfolders(tests)
