add_library(kiosk-screens STATIC)
tactus_configure(kiosk-screens)
target_link_libraries(kiosk-screens PUBLIC kiosk-shop)
tactus_sources(kiosk-screens
    outlet.h
    screen_style.cpp screen_style.h
    storefront.cpp storefront.h
)
qt_add_resources(kiosk-screens styles PREFIX /kiosk FILES styles.json high-contrast.json)

add_subdirectory(ordering)
add_subdirectory(customer)
add_subdirectory(staff)
add_subdirectory(translations)
