cmake_minimum_required(VERSION 3.25)
project(MachinePanel LANGUAGES CXX)
set(CMAKE_AUTOMOC ON)
if(NOT TARGET Tactus::Tactus)
    find_package(Tactus REQUIRED COMPONENTS Svg Test)
endif()

add_library(oven-panel OBJECT loaf.h oven.cpp oven.h panel.cpp panel.h)
qt_add_resources(oven-panel art PREFIX / FILES oven.json oven.svg)
tactus_translations(oven-panel /words)
target_link_libraries(oven-panel PUBLIC Tactus::Tactus Tactus::Svg)

add_executable(machine-panel main.cpp)
target_link_libraries(machine-panel PRIVATE oven-panel)

enable_testing()
add_executable(machine-panel-test panel_test.cpp)
target_link_libraries(machine-panel-test PRIVATE oven-panel Tactus::Test)
add_test(NAME examples/machine_panel COMMAND machine-panel-test)
