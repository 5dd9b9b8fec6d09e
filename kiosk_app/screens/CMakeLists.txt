add_library(kiosk-screens STATIC)
tactus_configure(kiosk-screens)
target_link_libraries(kiosk-screens PUBLIC kiosk-shop kiosk-tickets)
tactus_sources(kiosk-screens
    kiosk_app.cpp kiosk_app.h
    screen_style.cpp screen_style.h
    screen_wording.cpp screen_wording.h
    services.cpp services.h
)
qt_add_resources(kiosk-screens styles PREFIX /kiosk FILES styles.json high-contrast.json)

add_subdirectory(ordering)
add_subdirectory(customer)
add_subdirectory(staff)
add_subdirectory(translations)
