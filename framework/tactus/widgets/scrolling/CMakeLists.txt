tactus_sources(Tactus
    axes.h
    cell_layout.cpp cell_layout.h
    drag_and_drop.cpp drag_and_drop.h
    gesture.cpp gesture.h
    grid_view.h
    item_map.cpp item_map.h
    item_view.cpp item_view.h item_view_model.cpp
    list_view.h
    pinch.cpp pinch.h
    row_pool.cpp row_pool.h
    scroll_axis.cpp scroll_axis.h
    scroll_indicator.cpp scroll_indicator.h
    scroll_keys.cpp scroll_keys.h
    scroll_view.cpp scroll_view.h
    scroller.cpp scroller.h scroller_pointers.cpp
    swipe.cpp swipe.h
    velocity_tracker.cpp velocity_tracker.h
    zoom_view.cpp zoom_view.h
)
