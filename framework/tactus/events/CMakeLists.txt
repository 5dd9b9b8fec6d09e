tactus_sources(Tactus
    drag_arena.cpp drag_arena.h
    event.cpp event.h
    event_system.cpp event_system.h
    event_trigger.cpp event_trigger.h
    focus.cpp focus.h
    focus_keys.cpp
    focus_scope.cpp focus_scope.h
    handlers.cpp handlers.h
    input_method.cpp input_method.h
    input_module.cpp input_module.h
    input_source.cpp input_source.h
    item_raycaster.cpp item_raycaster.h
    key_navigator.cpp key_navigator.h
    navigation_search.cpp navigation_search.h
    pointer.cpp pointer.h
    pointer_hover.cpp
    raycaster.cpp raycaster.h
    standard_input_module.cpp standard_input_module.h
    tap_guards.cpp tap_guards.h
)
