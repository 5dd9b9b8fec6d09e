tactus_add_tests(events extension_test.cpp invariants_test.cpp pointer_test.cpp)
