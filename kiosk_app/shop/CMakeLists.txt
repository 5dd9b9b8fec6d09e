tactus_sources(kiosk-shop
    background.cpp background.h
    cart.cpp cart.h
    cart_line.cpp cart_line.h
    currency.cpp currency.h
    menu.h
    menu_index.cpp menu_index.h
    money.cpp money.h
    places.cpp places.h
    problem.cpp problem.h
    shop.cpp shop.h
    shop_watcher.cpp shop_watcher.h
    tax.cpp tax.h
    terms.h
    translations.cpp translations.h
)
add_subdirectory(menu_file)
add_subdirectory(orders)
add_subdirectory(settings)
add_subdirectory(store)
