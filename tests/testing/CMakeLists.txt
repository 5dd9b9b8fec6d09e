tactus_add_tests(testing
    audit_test.cpp
    failure_test.cpp
    gestures_test.cpp
    monkey_test.cpp
    replay_test.cpp
    screenshot_test.cpp
    secrets_test.cpp
)

# A newcomer's program, as the docs show it.
add_executable(test-first-steps first_steps.cpp)
tactus_configure(test-first-steps)
target_link_libraries(test-first-steps PRIVATE Tactus::Test)
add_test(NAME testing/first_steps COMMAND test-first-steps)

# Fails on purpose; failure_test.cpp reads what it prints.
add_executable(failing-on-purpose failing_on_purpose.cpp)
tactus_configure(failing-on-purpose)
target_link_libraries(failing-on-purpose PRIVATE Tactus::Test)
add_dependencies(test-testing failing-on-purpose)
set_target_properties(test-first-steps failing-on-purpose PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
