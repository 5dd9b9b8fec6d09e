add_library(tactus-test-main OBJECT)
tactus_configure(tactus-test-main)
tactus_sources(tactus-test-main support/main.cpp support/suite.h)
target_include_directories(tactus-test-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tactus-test-main PUBLIC Tactus::Tactus Qt6::Test)

# Builds the files of the current folder into `test-<name>`. Each *_test.cpp holds one Qt Test
# class and is one CTest test.
function(tactus_add_tests name)
    add_executable(test-${name})
    tactus_configure(test-${name})
    tactus_sources(test-${name} ${ARGN})
    target_link_libraries(test-${name} PRIVATE tactus-test-main)
    set_target_properties(test-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    foreach(file IN LISTS ARGN)
        if(file MATCHES "^(.+)_test\\.cpp$")
            add_test(NAME ${name}/${CMAKE_MATCH_1} COMMAND test-${name} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

add_subdirectory(paint/text)
if(TACTUS_BUILD_PROGRAMS)
    add_subdirectory(app)
endif()
