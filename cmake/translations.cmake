# Compiles the .ts files of the current folder into `target`, as resources under `prefix`.
function(tactus_translations target prefix)
    find_program(TACTUS_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS *.ts)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${catalog} DEPENDS ${source}
            COMMAND ${TACTUS_LRELEASE} -silent ${source} -qm ${catalog})
        list(APPEND catalogs ${catalog})
    endforeach()
    add_library(${target}-translations OBJECT)
    target_link_libraries(${target}-translations PRIVATE Qt6::Core)
    qt_add_resources(${target}-translations ${target}-translations
        PREFIX ${prefix} BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})
    # Nothing refers to a resource, so a linker would leave it out of a static library's user.
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
        target_sources(${target} INTERFACE $<TARGET_OBJECTS:${target}-translations>)
    else()
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}-translations>)
    endif()
endfunction()
