tactus_sources(kiosk-screens
    attract_page.cpp attract_page.h
    customer_frame.cpp customer_frame.h
    customer_side.cpp customer_side.h
    menu_page.cpp menu_page.h
    message_pages.cpp message_pages.h
    order_flow.cpp order_flow.h
    preferences.cpp preferences.h
    review_page.cpp review_page.h
)
