tactus_add_tests(robustness lifetime_test.cpp meddling_test.cpp mistakes_test.cpp
    nested_loop_test.cpp noise_test.cpp states_test.cpp)
tactus_sources(test-robustness motor.h)
target_link_libraries(test-robustness PRIVATE Tactus::Svg)
