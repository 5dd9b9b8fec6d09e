# What needs no GUI: time, files and text.
tactus_add_library(Core Qt6::Core)
target_include_directories(TactusCore PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(TactusCore PRIVATE LINKER:-Bsymbolic-functions)

add_library(Tactus SHARED)
add_library(Tactus::Tactus ALIAS Tactus)
tactus_configure(Tactus)
target_link_libraries(Tactus PUBLIC Tactus::Core Qt6::Gui)
target_link_options(Tactus PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(Tactus PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# What tactus_add_kiosk() reads. Programs run on any patch release of their minor version.
math(EXPR next_minor "${PROJECT_VERSION_MINOR} + 1")
set_target_properties(Tactus PROPERTIES
    TACTUS_DEFAULT_SETTINGS ${CMAKE_CURRENT_SOURCE_DIR}/tactus/kiosk/settings.toml
    TACTUS_KIOSK_TEMPLATES ${PROJECT_SOURCE_DIR}/deploy/kiosk
    TACTUS_RUNTIME_DEPENDENCY
        "libtactus0 (>= ${PROJECT_VERSION}), libtactus0 (<< ${PROJECT_VERSION_MAJOR}.${next_minor})"
    EXPORT_PROPERTIES TACTUS_RUNTIME_DEPENDENCY)

# A folder includes only those above it.
add_subdirectory(tactus/core)
add_subdirectory(tactus/paint)
add_subdirectory(tactus/theme)
add_subdirectory(tactus/scene)
add_subdirectory(tactus/events)
add_subdirectory(tactus/layout)
add_subdirectory(tactus/widgets)
add_subdirectory(tactus/platform)
add_subdirectory(tactus/panel)
add_subdirectory(tactus/kiosk)
add_subdirectory(tactus/pos)
add_subdirectory(tactus/printing)
add_subdirectory(tactus/svg)
add_subdirectory(tactus/testing)
if(TARGET Qt6::Widgets)
    add_subdirectory(tactus/desktop)
endif()

add_subdirectory(translations)
add_subdirectory(../themes themes)
