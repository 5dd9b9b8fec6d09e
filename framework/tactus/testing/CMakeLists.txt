tactus_add_library(Test Tactus::Tactus Qt6::Test)
tactus_sources(TactusTest
    audit.cpp audit.h
    devices.cpp devices.h
    diagnosis.cpp diagnosis.h
    drawn_scene.cpp drawn_scene.h
    failure.cpp failure.h
    fake_printer.cpp fake_printer.h
    finder.cpp finder.h
    invariants.cpp invariants.h
    meddler.cpp meddler.h
    monkey.cpp monkey.h
    monkey_steps.cpp monkey_steps.h
    printer_device.cpp printer_device.h
    printer_mechanism.cpp printer_mechanism.h
    replay.cpp replay.h
    screenshot.cpp screenshot.h
    stage.cpp stage.h
    stage_gestures.cpp
    target.cpp target.h
)
