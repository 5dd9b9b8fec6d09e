tactus_sources(Tactus
    accessibility.cpp accessibility.h
    accessible_node.cpp accessible_node.h
    contact_tracker.cpp contact_tracker.h
    device_claim.cpp device_claim.h
    direct_output.h
    frame_pacer.cpp frame_pacer.h
    input_event.h
    input_filter.cpp input_filter.h
    input_router.cpp input_router.h
    presenter.cpp presenter.h
    qt_input.cpp qt_input.h
    recorder.cpp recorder.h
    recording.cpp recording.h
    replayer.cpp replayer.h
    stall_watch.cpp stall_watch.h
    system_hooks.cpp system_hooks.h
    touch_settings.h
    window.cpp window.h
    window_private.cpp window_private.h
    window_size.cpp window_size.h
)
