find_package(Freetype REQUIRED)

add_library(bench-shop OBJECT)
tactus_configure(bench-shop)
tactus_sources(bench-shop shop_screen.cpp shop_screen.h)
target_include_directories(bench-shop PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench-shop PUBLIC Tactus::Tactus)

foreach(program IN ITEMS tactus-bench tactus-bench-wide)
    add_executable(${program})
    tactus_configure(${program})
    target_link_libraries(${program} PRIVATE bench-shop)
    qt_add_resources(${program} theme PREFIX /bench FILES theme.json)
endforeach()

tactus_sources(tactus-bench main.cpp)
target_link_libraries(tactus-bench PRIVATE Qt6::GuiPrivate Freetype::Freetype)
