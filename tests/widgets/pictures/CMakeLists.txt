tactus_add_tests(pictures
    carousel_test.cpp
    image_files_test.cpp
    qr_code_test.cpp
    signature_pad_test.cpp
    tab_pages_test.cpp
    video_view_test.cpp
)
target_link_libraries(test-pictures PRIVATE Tactus::Printing)
