tactus_add_tests(theme small_panel_test.cpp theme_test.cpp)
