tactus_sources(Tactus
    blend.cpp blend.h
    blend_portable.cpp blend_portable.h
    boxes.cpp boxes.h
    color.cpp color.h
    painter.cpp painter.h
    pixels.h
    rotation.h
    scroll_ring.h
    shape.cpp shape.h
    sprite_cache.h
    sprites.cpp sprites.h
    style.cpp style.h
    surface.cpp surface.h
)
add_subdirectory(text)
