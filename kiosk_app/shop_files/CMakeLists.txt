tactus_sources(kiosk-shop
    built_in_texts.cpp built_in_texts.h
    config_reader.cpp config_reader.h
    last_good_shop.cpp last_good_shop.h
    paths.cpp paths.h
    problem.cpp problem.h
    shop_loader.cpp shop_loader.h
    shop_watcher.cpp shop_watcher.h
    terms_reader.cpp terms_reader.h
    wording_reader.cpp wording_reader.h
)
add_subdirectory(menu_file)
