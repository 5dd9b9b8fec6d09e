# What both a customer and a cashier use to fill a cart.
tactus_sources(kiosk-screens
    cart_list.cpp cart_list.h
    dining_switch.cpp dining_switch.h
    dish_picture.h
    item_page.cpp item_page.h
    list_model.h
    menu_browser.cpp menu_browser.h
    pickers.cpp pickers.h
    product_grid.cpp product_grid.h
    quick_add.cpp quick_add.h
    shop_words.cpp shop_words.h
    totals.cpp totals.h
)
