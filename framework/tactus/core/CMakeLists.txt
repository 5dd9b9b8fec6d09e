tactus_sources(TactusCore
    amount_text.cpp amount_text.h
    cache.cpp cache.h
    cache_budget.h
    clock.cpp clock.h
    deferred_delete.cpp deferred_delete.h
    error.h
    export.h
    feed.cpp feed.h
    feed_hub.cpp feed_hub.h
    file_reading.cpp file_reading.h
    files.cpp files.h
    folding.cpp folding.h
    guarded_call.cpp guarded_call.h
    length.h
    locale_formats.h
    logging.cpp logging.h
    revision.h
    setting.cpp setting.h
    source.cpp source.h
    text.cpp text.h text_reader.h
    timer.cpp timer.h
    tracker.cpp tracker.h
    tween.cpp tween.h
    worker.cpp worker.h
)
# Every callback counts its depth in a thread-local variable. This makes that one instruction.
target_compile_options(TactusCore PRIVATE -ftls-model=initial-exec)
find_package(tomlplusplus 3.3 REQUIRED GLOBAL)
target_link_libraries(TactusCore PRIVATE tomlplusplus::tomlplusplus)

# A language also sets the layout direction, which needs Qt Gui.
tactus_sources(Tactus language.cpp language.h)
