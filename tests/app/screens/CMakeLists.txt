tactus_add_tests(screens
    accessibility_test.cpp
    cafe.cpp cafe.h
    endurance_test.cpp
    journey_test.cpp
    list_model_test.cpp
    ordering_test.cpp
    program_test.cpp
    staff_lock_test.cpp
    staff_payment_test.cpp
    staff_test.cpp
    trouble_test.cpp
    two_windows_test.cpp
)
target_link_libraries(test-screens PRIVATE kiosk-screens Qt6::GuiPrivate)
add_dependencies(test-screens tactus-kiosk)
target_compile_definitions(test-screens PRIVATE
    KIOSK_PROGRAM="$<TARGET_FILE:tactus-kiosk>")
