tactus_sources(Tactus
    calibration.cpp calibration.h
    calibration_screen.cpp calibration_screen.h
    cleaning_screen.cpp cleaning_screen.h
    contact_log.cpp contact_log.h
    contact_map.h
    countdown.cpp countdown.h
    guards.cpp guards.h
    kiosk.cpp kiosk.h
    kiosk_log.h
    libinput_keeper.cpp libinput_keeper.h
    overflow_guard.cpp overflow_guard.h
    panel_platform.cpp panel_platform.h
    scanner.cpp scanner.h
    service_manager.cpp service_manager.h
    service_screen.cpp service_screen.h
    settings.cpp settings.h
    settings_store.cpp settings_store.h
    state_file.cpp state_file.h
    terminal.cpp terminal.h
    touch_test_screen.cpp touch_test_screen.h
    visit.cpp visit.h
)

find_package(tomlplusplus 3.3 REQUIRED GLOBAL)
target_link_libraries(Tactus PRIVATE tomlplusplus::tomlplusplus)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libsystemd QUIET libsystemd)
option(TACTUS_SYSTEMD "Report readiness and a heartbeat to systemd" ${libsystemd_FOUND})
if(TACTUS_SYSTEMD)
    pkg_check_modules(systemd REQUIRED IMPORTED_TARGET GLOBAL libsystemd)
    target_link_libraries(Tactus PRIVATE PkgConfig::systemd)
endif()
file(CONFIGURE OUTPUT tactus_systemd.h CONTENT "#cmakedefine01 TACTUS_SYSTEMD\n")
target_include_directories(Tactus PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
