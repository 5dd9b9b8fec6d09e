tactus_sources(kiosk-program
    command.cpp command.h
    export.cpp
    invocation.cpp invocation.h
    menu_check.cpp
    report.cpp
    shop_commands.cpp
    state_commands.cpp
    wording.cpp
)
