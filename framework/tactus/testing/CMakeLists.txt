add_library(TactusTest SHARED)
add_library(Tactus::Test ALIAS TactusTest)
tactus_configure(TactusTest)
target_link_libraries(TactusTest PUBLIC Tactus::Tactus Qt6::Test)
set_target_properties(TactusTest PROPERTIES
    EXPORT_NAME Test VERSION ${PROJECT_VERSION} SOVERSION 0)

tactus_sources(TactusTest
    audit.cpp audit.h
    devices.cpp devices.h
    diagnosis.cpp diagnosis.h
    drawn_scene.cpp drawn_scene.h
    failure.cpp failure.h
    finder.cpp finder.h
    invariants.cpp invariants.h
    monkey.cpp monkey.h
    monkey_steps.cpp monkey_steps.h
    replay.cpp replay.h
    screenshot.cpp screenshot.h
    stage.cpp stage.h
    stage_gestures.cpp
    target.cpp target.h
)
