tactus_sources(Tactus
    surface.cpp surface.h
)
add_subdirectory(text)
