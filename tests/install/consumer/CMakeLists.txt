cmake_minimum_required(VERSION 3.25)
project(Tickets VERSION 1.0 LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Core)
include(FetchContent)
FetchContent_Declare(Tactus GIT_REPOSITORY ${TACTUS_URL} GIT_TAG ${TACTUS_TAG}
    FIND_PACKAGE_ARGS 0.1 COMPONENTS Test Desktop)
FetchContent_MakeAvailable(Tactus)

add_executable(tickets main.cpp)
target_link_libraries(tickets PRIVATE Tactus::Tactus)
tactus_add_kiosk(tickets DESCRIPTION "A ticket machine" MAINTAINER "The Tactus project")

add_executable(tickets-test ticket_screen_test.cpp)
target_link_libraries(tickets-test PRIVATE Tactus::Test)
set_target_properties(tickets-test PROPERTIES AUTOMOC ON)
