# The code that the docs show. It only has to compile.
add_library(tactus-doc-examples OBJECT)
tactus_configure(tactus-doc-examples)
target_link_libraries(tactus-doc-examples PRIVATE Tactus::Pos Tactus::Printing Tactus::Svg Tactus::Test)
file(GLOB examples CONFIGURE_DEPENDS *_examples.cpp)
tactus_sources(tactus-doc-examples ${examples})

# The tutorial's example: its test, and the program that takes its picture.
set(example ${PROJECT_SOURCE_DIR}/examples/ticket_machine)
add_library(tactus-tutorial OBJECT ${example}/booking.h box_office.h)
tactus_configure(tactus-tutorial)
qt_add_resources(tactus-tutorial theatre PREFIX / BASE ${example} FILES ${example}/theatre.json)
target_include_directories(tactus-tutorial PUBLIC ${example})
target_link_libraries(tactus-tutorial PUBLIC Tactus::Test)

tactus_add_tests(tutorial ticket_machine_test.cpp)
target_link_libraries(test-tutorial PRIVATE tactus-tutorial)

add_executable(tactus-tutorial-picture EXCLUDE_FROM_ALL tutorial_picture.cpp)
tactus_configure(tactus-tutorial-picture)
target_link_libraries(tactus-tutorial-picture PRIVATE tactus-tutorial)

add_executable(tactus-machine-panel-picture EXCLUDE_FROM_ALL machine_panel_picture.cpp)
tactus_configure(tactus-machine-panel-picture)
target_include_directories(tactus-machine-panel-picture PRIVATE
    ${PROJECT_SOURCE_DIR}/examples/machine_panel)
target_link_libraries(tactus-machine-panel-picture PRIVATE oven-panel Tactus::Test)

tactus_add_tests(docs catalogs_test.cpp manual_test.cpp)
find_program(TACTUS_LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
target_compile_definitions(test-docs PRIVATE
    LUPDATE_PROGRAM="${TACTUS_LUPDATE}"
    SOURCE_DIR="${PROJECT_SOURCE_DIR}")
