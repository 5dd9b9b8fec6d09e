tactus_sources(Tactus
    blend.cpp blend.h
    blend_portable.cpp blend_portable.h
    boxes.cpp boxes.h
    color.cpp color.h
    coverage_mask.cpp coverage_mask.h
    gradient.cpp gradient.h
    outline.cpp outline.h
    painter.cpp painter.h
    painting.cpp painting.h
    placed_painter.cpp placed_painter.h
    pictures.cpp pictures.h
    pixels.h
    resampling.cpp resampling.h
    rotation.h
    saved_pixels.cpp saved_pixels.h
    scroll_ring.h
    shape.cpp shape.h
    sprite_cache.h
    style.cpp style.h
    style_painting.cpp
    surface.cpp surface.h
    tiles.h
)
add_subdirectory(text)
