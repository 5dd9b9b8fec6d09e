tactus_add_tests(gallery audit_test.cpp monkey_test.cpp)
target_link_libraries(test-gallery PRIVATE gallery-pages)
