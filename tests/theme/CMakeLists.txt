tactus_add_tests(theme fills_test.cpp small_panel_test.cpp theme_test.cpp)
