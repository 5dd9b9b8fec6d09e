add_executable(test-cashier)
tactus_configure(test-cashier)
target_sources(test-cashier PRIVATE cashier.cpp)
target_link_libraries(test-cashier PRIVATE kiosk-shop)
set_target_properties(test-cashier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

tactus_add_tests(app
    backup_test.cpp
    cart_test.cpp
    commands_test.cpp
    fixtures.cpp fixtures.h
    menu_check_test.cpp
    menu_meaning_test.cpp
    menu_reader_test.cpp
    order_book_test.cpp
    order_lines_test.cpp
    paths_test.cpp
    products_test.cpp
    real_menus_test.cpp
    settings_test.cpp
    shop_clock_test.cpp
    shop_test.cpp
    store_test.cpp
    tickets_test.cpp
    upgrade_test.cpp
    wording_test.cpp
)
target_link_libraries(test-app PRIVATE kiosk-shop kiosk-tickets)
add_dependencies(test-app tactus-kiosk test-cashier)
target_compile_definitions(test-app PRIVATE
    CASHIER_PROGRAM="$<TARGET_FILE:test-cashier>"
    KIOSK_PROGRAM="$<TARGET_FILE:tactus-kiosk>"
    VERSION_1="${CMAKE_CURRENT_SOURCE_DIR}/version1"
    REAL_MENUS="${PROJECT_SOURCE_DIR}/../shared/menus")
add_subdirectory(screens)
