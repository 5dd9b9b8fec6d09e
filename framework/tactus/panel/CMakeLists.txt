tactus_sources(Tactus
    backlight.cpp backlight.h
    linux_hooks.cpp
    owned.h
    panel.cpp panel.h
    panel_log.h
    service_manager.cpp service_manager.h
)
target_link_libraries(Tactus PRIVATE ${CMAKE_DL_LIBS})

# This goes into Tactus::Core, so that code with no GUI can write its files safely too.
tactus_sources(TactusCore draft_file.cpp draft_file.h)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libsystemd QUIET libsystemd)
option(TACTUS_SYSTEMD "Report readiness and a heartbeat to systemd" ${libsystemd_FOUND})
if(TACTUS_SYSTEMD)
    pkg_check_modules(systemd REQUIRED IMPORTED_TARGET GLOBAL libsystemd)
    target_link_libraries(Tactus PRIVATE PkgConfig::systemd)
endif()
file(CONFIGURE OUTPUT tactus_systemd.h CONTENT "#cmakedefine01 TACTUS_SYSTEMD\n")
target_include_directories(Tactus PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The display and the input devices are Qt plugins. Only a panel loads them and their libraries, and
# only they use Qt's private platform API.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate GLOBAL)
endif()
pkg_check_modules(udev REQUIRED IMPORTED_TARGET GLOBAL libudev)

# Makes the plugin `name` from the current folder's plugin.cpp, in the folder where Qt looks for its
# `kind`. The rest of its code goes into the library `name`-parts, which tests link too.
function(tactus_add_plugin name kind)
    add_library(${name}-parts STATIC)
    add_library(${name} MODULE)
    foreach(target IN ITEMS ${name}-parts ${name})
        tactus_configure(${target})
        set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
    endforeach()
    target_include_directories(${name}-parts PUBLIC ${PROJECT_SOURCE_DIR}/framework)
    target_link_libraries(${name}-parts PUBLIC Qt6::GuiPrivate PkgConfig::udev)
    tactus_sources(${name} plugin.cpp)
    target_link_libraries(${name} PRIVATE ${name}-parts)
    set_target_properties(${name} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/tactus/${kind})
    add_dependencies(Tactus ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/tactus/${kind}
        COMPONENT libtactus0)
endfunction()

add_subdirectory(display)
add_subdirectory(input)
