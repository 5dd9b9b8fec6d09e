tactus_sources(Tactus
    bidi.cpp bidi.h
    font.cpp font.h
    font_library.cpp font_library.h
    fribidi_input.cpp fribidi_input.h
    glyph_renderer.cpp glyph_renderer.h
    glyph_sprites.cpp glyph_sprites.h
    installed_fonts.cpp installed_fonts.h
    layout_cache.cpp layout_cache.h
    line_breaker.cpp line_breaker.h
    line_breaks.h
    line_painter.cpp line_painter.h
    lookup_table.cpp lookup_table.h
    pair_table.cpp pair_table.h
    plain_characters.cpp plain_characters.h
    shaped_line.cpp shaped_line.h
    styled_text.cpp styled_text.h
    text_layout.cpp text_layout.h
    typeface.cpp typeface.h
    utf16.h
)

find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=4.0)
pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig>=2.13)
# FreeType 2.10 calls itself 23.0 in pkg-config.
pkg_check_modules(FreeType REQUIRED IMPORTED_TARGET GLOBAL freetype2>=23.0)
pkg_check_modules(FriBidi REQUIRED IMPORTED_TARGET GLOBAL fribidi>=1.0.8)
target_link_libraries(Tactus PRIVATE
    PkgConfig::Fontconfig PkgConfig::FreeType PkgConfig::FriBidi PkgConfig::HarfBuzz)

# The fonts are not compressed, so they are read in place and only the pages in use take up memory.
set(fonts Inter-Regular.ttf Inter-SemiBold.ttf Inter-Bold.ttf MaterialIcons-Round.ttf
    NotoSansArabic-Regular.ttf NotoSansArabic-Bold.ttf)
list(TRANSFORM fonts PREPEND ${PROJECT_SOURCE_DIR}/themes/fonts/)
add_library(tactus-fonts OBJECT)
target_link_libraries(tactus-fonts PRIVATE Qt6::Core)
qt_add_resources(tactus-fonts tactus_fonts
    PREFIX /tactus/fonts BASE ${PROJECT_SOURCE_DIR}/themes/fonts OPTIONS --no-compress FILES ${fonts})
target_sources(Tactus PRIVATE $<TARGET_OBJECTS:tactus-fonts>)
