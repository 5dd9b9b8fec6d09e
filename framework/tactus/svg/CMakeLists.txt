find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

tactus_add_library(Svg Tactus::Tactus)
target_link_libraries(TactusSvg PRIVATE Qt6::Svg)
tactus_sources(TactusSvg
    artwork.cpp artwork.h
    artwork_marks.cpp
    artwork_reader.cpp artwork_reader.h
    illustration.cpp illustration.h
    outline.cpp outline.h
    paint_markup.cpp paint_markup.h
    svg_element.cpp svg_element.h
    svg_view.cpp svg_view.h
    tag.cpp tag.h
    tag_styles.cpp
)
