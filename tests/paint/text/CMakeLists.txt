tactus_add_tests(text
    bidi_test.cpp
    drawing_test.cpp
    editing_test.cpp
    font_test.cpp
    layout_test.cpp
    samples.h
    reshaping_test.cpp
    shaping_test.cpp
)
target_link_libraries(test-text PRIVATE PkgConfig::HarfBuzz)
