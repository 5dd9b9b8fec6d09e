# widgets.cpp is the peer, which ../peers builds.
find_package(Freetype REQUIRED)

add_executable(tactus-bench-instruments)
tactus_configure(tactus-bench-instruments)
tactus_sources(tactus-bench-instruments main.cpp)
qt_add_resources(tactus-bench-instruments theme PREFIX /bench FILES theme.json)
target_link_libraries(tactus-bench-instruments
    PRIVATE Tactus::Tactus Qt6::GuiPrivate Freetype::Freetype)
