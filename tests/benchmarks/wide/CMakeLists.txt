tactus_sources(tactus-bench-wide
    drawing.cpp
    forms.cpp
    lists.cpp
    main.cpp
    meter.cpp meter.h
    pictures.cpp
    rich_text.cpp
    scaling.cpp scaling.h
    text_entry.cpp
    workloads.cpp workloads.h)
target_link_libraries(tactus-bench-wide PRIVATE Tactus::Test fake-frame-buffer)
