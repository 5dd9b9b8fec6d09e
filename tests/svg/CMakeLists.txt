tactus_add_tests(svg svg_files_test.cpp svg_view_test.cpp)
target_link_libraries(test-svg PRIVATE Tactus::Svg)
target_compile_definitions(test-svg PRIVATE DRAWINGS="${PROJECT_SOURCE_DIR}/tests/fuzz/inputs/svg")
