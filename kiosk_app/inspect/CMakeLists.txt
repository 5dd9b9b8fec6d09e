add_executable(tactus-kiosk-inspect)
tactus_configure(tactus-kiosk-inspect)
tactus_sources(tactus-kiosk-inspect tools.cpp)
target_link_libraries(tactus-kiosk-inspect PRIVATE kiosk-program Tactus::Desktop)
