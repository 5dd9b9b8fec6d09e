tactus_add_tests(core files_test.cpp layers_test.cpp time_test.cpp)
target_compile_definitions(test-core PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
