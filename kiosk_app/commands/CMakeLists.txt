tactus_sources(tactus-kiosk
    command.cpp command.h
    menu_check.cpp menu_check.h
)
