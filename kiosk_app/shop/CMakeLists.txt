tactus_sources(kiosk-shop
    cart.cpp cart.h
    cell_text.cpp cell_text.h
    columns.cpp columns.h
    currency.cpp currency.h
    layouts.cpp layouts.h
    menu.h
    menu_builder.cpp menu_builder.h
    menu_reader.cpp menu_reader.h
    money.cpp money.h
    price_parser.cpp price_parser.h
    problem.cpp problem.h
    row_checks.cpp row_checks.h
    sheet.cpp sheet.h
    shop.cpp shop.h
)
