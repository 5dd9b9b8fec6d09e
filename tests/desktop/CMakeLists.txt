tactus_add_test_main(tactus-desktop-test-main Tactus::Desktop)
tactus_add_tests(desktop inspector_test.cpp scene_widget_test.cpp)

if(TACTUS_BUILD_PROGRAMS)
    add_test(NAME desktop/only_the_inspector_links_widgets
        COMMAND sh -c "ldd \"$0\" | grep Qt6Widgets && ! ldd \"$1\" | grep Qt6Widgets"
            $<TARGET_FILE:tactus-kiosk-inspect> $<TARGET_FILE:tactus-kiosk>)
endif()
