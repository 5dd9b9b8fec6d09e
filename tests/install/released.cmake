# The project with which `run released` builds the last release's own files against today's install.
cmake_minimum_required(VERSION 3.25)
project(Released LANGUAGES CXX)
set(CMAKE_AUTOMOC ON)
find_package(Tactus REQUIRED COMPONENTS Test Desktop)
enable_testing()

add_subdirectory(examples/ticket_machine)
add_subdirectory(tests/install/consumer)
add_test(NAME consumer COMMAND tickets-test)

file(GLOB snippets tests/docs/*_examples.cpp)
add_library(manual OBJECT ${snippets})
target_link_libraries(manual PRIVATE Tactus::Test)

set(example examples/ticket_machine)
add_executable(tutorial-test tests/docs/ticket_machine_test.cpp tests/docs/box_office.h
    tests/support/main.cpp ${example}/booking.h)
qt_add_resources(tutorial-test theatre PREFIX / BASE ${example} FILES ${example}/theatre.json)
target_include_directories(tutorial-test PRIVATE tests ${example})
target_link_libraries(tutorial-test PRIVATE Tactus::Test)
add_test(NAME tutorial COMMAND tutorial-test)
