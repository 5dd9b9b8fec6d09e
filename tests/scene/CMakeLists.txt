tactus_add_tests(scene
    cache_budget_test.cpp damage_test.cpp hit_test.cpp layers_test.cpp node_test.cpp shapes_test.cpp)
