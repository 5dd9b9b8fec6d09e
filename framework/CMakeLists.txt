add_library(Tactus SHARED)
add_library(Tactus::Tactus ALIAS Tactus)
tactus_configure(Tactus)
target_include_directories(Tactus PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(Tactus PUBLIC Qt6::Core Qt6::Gui)
target_link_options(Tactus PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(Tactus PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# A folder includes only those above it.
add_subdirectory(tactus/core)
add_subdirectory(tactus/paint)
add_subdirectory(tactus/theme)
add_subdirectory(tactus/scene)
add_subdirectory(tactus/events)
add_subdirectory(tactus/layout)
add_subdirectory(tactus/widgets)
add_subdirectory(tactus/platform)
add_subdirectory(tactus/kiosk)
add_subdirectory(tactus/testing)

add_subdirectory(translations)
add_subdirectory(../themes themes)
