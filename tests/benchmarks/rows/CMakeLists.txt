# widgets.cpp is the peer, which ../peers builds.
find_package(Freetype REQUIRED)

add_executable(tactus-bench-rows)
tactus_configure(tactus-bench-rows)
tactus_sources(tactus-bench-rows main.cpp)
qt_add_resources(tactus-bench-rows theme PREFIX /bench FILES theme.json)
target_link_libraries(tactus-bench-rows PRIVATE Tactus::Tactus Qt6::GuiPrivate Freetype::Freetype)
