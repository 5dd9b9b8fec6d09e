add_library(TactusDesktop SHARED)
add_library(Tactus::Desktop ALIAS TactusDesktop)
tactus_configure(TactusDesktop)
target_link_libraries(TactusDesktop PUBLIC Tactus::Tactus Qt6::Widgets)
set_target_properties(TactusDesktop PROPERTIES
    EXPORT_NAME Desktop VERSION ${PROJECT_VERSION} SOVERSION 0)

tactus_sources(TactusDesktop
    facts.cpp facts.h
    inspector.cpp inspector.h
    inspector_views.cpp inspector_views.h
    probe.cpp probe.h
    scene_widget.cpp scene_widget.h
)
