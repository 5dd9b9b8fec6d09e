tactus_sources(Tactus
    container.cpp container.h
    grid.cpp grid.h
    linear_layout.cpp linear_layout.h
)
