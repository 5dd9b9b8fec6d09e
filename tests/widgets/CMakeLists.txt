tactus_add_tests(widgets button_test.cpp keys_test.cpp painted_test.cpp transition_test.cpp)

add_subdirectory(controls)
add_subdirectory(forms)
add_subdirectory(instruments)
add_subdirectory(pages)
add_subdirectory(scrolling)
add_subdirectory(text_entry)
add_subdirectory(trend)
