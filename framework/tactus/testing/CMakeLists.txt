add_library(TactusTest SHARED)
add_library(Tactus::Test ALIAS TactusTest)
tactus_configure(TactusTest)
target_link_libraries(TactusTest PUBLIC Tactus::Tactus Qt6::Test)
set_target_properties(TactusTest PROPERTIES
    EXPORT_NAME Test VERSION ${PROJECT_VERSION} SOVERSION 0)

tactus_sources(TactusTest
    devices.cpp devices.h
    stage.cpp stage.h
    target.cpp target.h
)
