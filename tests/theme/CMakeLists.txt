tactus_add_tests(theme theme_test.cpp)
