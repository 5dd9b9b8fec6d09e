tactus_add_tests(app
    cart_test.cpp
    menu_check_test.cpp
    menu_reader_test.cpp
    money_test.cpp
    real_menus_test.cpp
    shop_test.cpp
)
target_link_libraries(test-app PRIVATE kiosk-shop)
add_dependencies(test-app tactus-kiosk)
target_compile_definitions(test-app PRIVATE
    KIOSK_PROGRAM="$<TARGET_FILE:tactus-kiosk>"
    REAL_MENUS="${PROJECT_SOURCE_DIR}/../shared/menus")
