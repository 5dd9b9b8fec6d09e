cmake_minimum_required(VERSION 3.25)
project(HotelCheckIn LANGUAGES CXX)
set(CMAKE_AUTOMOC ON)
if(NOT TARGET Tactus::Tactus)
    find_package(Tactus REQUIRED COMPONENTS Printing Test)
endif()

add_library(check-in-screens OBJECT attract.cpp bookings.h check_in.cpp check_in.h)
qt_add_resources(check-in-screens art PREFIX / FILES hotel.json)
tactus_translations(check-in-screens /words)
target_link_libraries(check-in-screens PUBLIC Tactus::Tactus Tactus::Printing)

add_executable(check-in main.cpp)
target_link_libraries(check-in PRIVATE check-in-screens)

enable_testing()
add_executable(check-in-test check_in_test.cpp)
target_link_libraries(check-in-test PRIVATE check-in-screens Tactus::Test)
add_test(NAME examples/check_in COMMAND check-in-test)
