tactus_add_tests(live-data binding_test.cpp feed_test.cpp inputs_test.cpp properties_test.cpp
    text_test.cpp)
