tactus_add_tests(scene damage_test.cpp hit_test.cpp node_test.cpp)
