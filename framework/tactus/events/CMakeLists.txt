tactus_sources(Tactus
    event.cpp event.h
    event_system.cpp event_system.h
    event_trigger.cpp event_trigger.h
    handlers.cpp handlers.h
    input_module.cpp input_module.h
    input_source.cpp input_source.h
    item_raycaster.cpp item_raycaster.h
    key_navigator.cpp key_navigator.h
    pointer.cpp pointer.h
    pointer_hover.cpp
    raycaster.cpp raycaster.h
    standard_input_module.cpp standard_input_module.h
)
