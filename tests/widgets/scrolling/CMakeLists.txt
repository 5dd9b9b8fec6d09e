tactus_add_tests(scrolling
    item_model_test.cpp
    item_view_test.cpp
    models.h
    scenes.h
    scroll_view_test.cpp
)
