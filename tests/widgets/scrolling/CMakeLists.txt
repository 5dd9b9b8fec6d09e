tactus_add_tests(scrolling
    scenes.h
    scroll_view_test.cpp
)
