tactus_add_tests(screens
    accessibility_test.cpp
    cafe.cpp cafe.h
    journey_test.cpp
    ordering_test.cpp
    program_test.cpp
    trouble_test.cpp
)
target_link_libraries(test-screens PRIVATE kiosk-screens)
add_dependencies(test-screens tactus-kiosk)
target_compile_definitions(test-screens PRIVATE
    KIOSK_PROGRAM="$<TARGET_FILE:tactus-kiosk>"
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
