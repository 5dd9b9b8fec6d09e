cmake_minimum_required(VERSION 3.25)
project(Tactus VERSION 0.1.0 DESCRIPTION "A framework for touch kiosks" LANGUAGES CXX)

option(TACTUS_BUILD_PROGRAMS "Build the kiosk and the gallery" ${PROJECT_IS_TOP_LEVEL})
option(TACTUS_BUILD_TESTS "Build the tests, benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(TACTUS_PRECOMPILE_QT "Precompile Qt's headers, for quick rebuilds" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Test)
include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(framework)
if(TACTUS_BUILD_PROGRAMS)
    add_subdirectory(kiosk_app)
endif()
if(TACTUS_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
