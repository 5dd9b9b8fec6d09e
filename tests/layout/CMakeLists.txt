tactus_add_tests(layout layout_test.cpp)
