tactus_sources(kiosk-shop
    setting.cpp setting.h
    settings.cpp settings.h
    terms_reader.cpp terms_reader.h
)
