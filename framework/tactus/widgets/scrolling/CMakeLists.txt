tactus_sources(Tactus
    axes.h
    scroll_axis.cpp scroll_axis.h
    scroll_indicator.cpp scroll_indicator.h
    scroll_keys.cpp scroll_keys.h
    scroll_view.cpp scroll_view.h
    scroller.cpp scroller.h scroller_pointers.cpp
    velocity_tracker.cpp velocity_tracker.h
)
