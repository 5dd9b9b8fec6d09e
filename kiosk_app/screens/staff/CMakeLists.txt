tactus_sources(kiosk-screens
    alerts.cpp alerts.h
    day_page.cpp day_page.h
    log_page.cpp log_page.h
    order_page.cpp order_page.h
    orders_page.cpp orders_page.h
    outcome_panel.cpp outcome_panel.h
    payment_panel.cpp payment_panel.h
    question_panel.cpp question_panel.h
    report_page.cpp report_page.h
    sale_page.cpp sale_page.h
    sold_out_page.cpp sold_out_page.h
    staff_side.cpp staff_side.h
    staff_tabs.cpp staff_tabs.h
    staff_words.cpp staff_words.h
    time_dialog.cpp time_dialog.h
    tools_page.cpp tools_page.h
)
qt_add_resources(kiosk-screens staff-styles PREFIX /kiosk FILES staff.json)
