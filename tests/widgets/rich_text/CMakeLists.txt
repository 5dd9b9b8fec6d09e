tactus_add_tests(rich-text markdown_test.cpp rich_label_test.cpp)
