tactus_sources(Tactus
    axes.h
    cell_layout.cpp cell_layout.h
    drag_and_drop.cpp drag_and_drop.h
    gesture.cpp gesture.h
    grid_view.h
    item_look.cpp item_look.h
    item_map.cpp item_map.h
    item_view.cpp item_view.h item_view_layout.cpp item_view_model.cpp
    list_view.cpp list_view.h
    pinch.cpp pinch.h
    row_frame.cpp row_frame.h
    row_heights.cpp row_heights.h
    row_mover.cpp row_mover.h
    row_pool.cpp row_pool.h
    scroll_axis.cpp scroll_axis.h
    scroll_indicator.cpp scroll_indicator.h
    scroll_keys.cpp scroll_keys.h
    scroll_view.cpp scroll_view.h
    scroller.cpp scroller.h scroller_pointers.cpp
    swipe.cpp swipe.h
    table_cells.cpp table_cells.h
    table_sorter.cpp table_sorter.h
    table_view.cpp table_view.h table_view_columns.cpp
    velocity_tracker.cpp velocity_tracker.h
    zoom_view.cpp zoom_view.h
)
