# Compiled into the library, so that a deployed program needs no files beside it.
file(GLOB themes CONFIGURE_DEPENDS *.json base/*.json keyboards/*.json keyboards/shared/*.json)
add_library(tactus-themes OBJECT)
target_link_libraries(tactus-themes PRIVATE Qt6::Core)
qt_add_resources(tactus-themes tactus_themes
    PREFIX /tactus/themes BASE ${CMAKE_CURRENT_SOURCE_DIR} OPTIONS --no-compress FILES ${themes})
target_sources(Tactus PRIVATE $<TARGET_OBJECTS:tactus-themes>)
