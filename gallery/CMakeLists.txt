add_library(gallery-pages STATIC)
tactus_configure(gallery-pages)
tactus_sources(gallery-pages
    basics_page.cpp
    controls_page.cpp
    dialogs_page.cpp
    forms_page.cpp
    gallery.cpp gallery.h
    gallery_screen.cpp gallery_screen.h
    instruments_page.cpp
    lists_page.cpp
    pages.cpp pages.h
    pictures_page.cpp
    rich_text_page.cpp
    scrolling_page.cpp
    text_entry_page.cpp
    trends_page.cpp
)
target_include_directories(gallery-pages PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gallery-pages PUBLIC Tactus::Tactus PRIVATE Tactus::Svg)

qt_add_resources(gallery-pages fills PREFIX /gallery FILES fills/fills.json fills/ticket.png)
qt_add_resources(gallery-pages gallery_pictures PREFIX /gallery
    FILES pictures/evening.svg pictures/morning.svg pictures/night.svg)
tactus_translations(gallery-pages /gallery)

add_executable(tactus-gallery)
tactus_configure(tactus-gallery)
tactus_sources(tactus-gallery main.cpp)
target_link_libraries(tactus-gallery PRIVATE gallery-pages)
