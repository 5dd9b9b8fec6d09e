# What `cmake --install` installs. Each component is the Debian package of that name.

set(licenses LICENSE themes/fonts/README.md themes/fonts/Inter-LICENSE.txt
    themes/fonts/NotoSansArabic-LICENSE.txt themes/fonts/MaterialIcons-LICENSE.txt)

install(TARGETS TactusCore Tactus EXPORT Tactus
    LIBRARY COMPONENT libtactus0 NAMELINK_COMPONENT libtactus-dev)
_tactus_add_package(libtactus0
    TARGETS Tactus
    VERSION ${PROJECT_VERSION}
    DESCRIPTION "${PROJECT_DESCRIPTION}"
    MAINTAINER ${TACTUS_MAINTAINER}
    SECTION libs
    DEPENDS qt6-qpa-plugins qt6-image-formats-plugins libqt6svg6 xkb-data libx11-data
        libgooglepinyin0
    RECOMMENDS fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
    LICENSES ${licenses})

# The libraries that only some kiosks link. Each is a package of its own.
set(components "")
set(runtime_packages "libtactus0 (= ${PROJECT_VERSION})")
macro(add_runtime_component name description)
    string(TOLOWER libtactus-${name}0 package)
    install(TARGETS Tactus${name} EXPORT Tactus${name} OPTIONAL
        LIBRARY COMPONENT ${package} NAMELINK_COMPONENT libtactus-dev)
    _tactus_add_package(${package}
        TARGETS Tactus${name}
        VERSION ${PROJECT_VERSION}
        DESCRIPTION "${PROJECT_DESCRIPTION}: ${description}"
        MAINTAINER ${TACTUS_MAINTAINER}
        SECTION libs
        DEPENDS "libtactus0 (= ${PROJECT_VERSION})"
        LICENSES LICENSE)
    list(APPEND components Tactus${name})
    list(APPEND runtime_packages "${package} (= ${PROJECT_VERSION})")
endmacro()
add_runtime_component(Pos "money, tax and barcodes")
add_runtime_component(Printing "receipt printers and cash drawers")
add_runtime_component(Svg "drawings whose elements can be restyled and tapped")

set(tools TactusTest)
if(TARGET TactusDesktop)
    list(APPEND tools TactusDesktop)
endif()
list(APPEND components ${tools})
if(NOT TACTUS_INSTALL_DEVELOPMENT)
    # As part of another project, these are built only if it links them.
    set_target_properties(${components} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()

set(development COMPONENT libtactus-dev)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tactus)
foreach(library IN LISTS tools)
    install(TARGETS ${library} EXPORT ${library} LIBRARY ${development})
endforeach()
foreach(library IN ITEMS Tactus ${components})
    install(EXPORT ${library} NAMESPACE Tactus:: FILE ${library}Targets.cmake
        DESTINATION ${config_folder} ${development})
endforeach()
include(framework/public_headers.cmake)
foreach(header IN LISTS TACTUS_PUBLIC_HEADERS)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES framework/tactus/${header}
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tactus/${folder} ${development})
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(TactusConfigVersion.cmake COMPATIBILITY SameMinorVersion)
configure_file(cmake/TactusConfig.cmake.in TactusConfig.cmake @ONLY)
install(FILES
        ${PROJECT_BINARY_DIR}/TactusConfig.cmake ${PROJECT_BINARY_DIR}/TactusConfigVersion.cmake
        cmake/cpack.cmake.in cmake/kiosk.cmake cmake/package.cmake cmake/translations.cmake
        framework/tactus/kiosk/settings.toml
    DESTINATION ${config_folder} ${development})
install(DIRECTORY deploy/kiosk DESTINATION ${config_folder} ${development})

_tactus_add_package(libtactus-dev
    TARGETS Tactus ${components}
    VERSION ${PROJECT_VERSION}
    DESCRIPTION "${PROJECT_DESCRIPTION}: headers, test kit and desktop tools"
    MAINTAINER ${TACTUS_MAINTAINER}
    SECTION libdevel
    DEPENDS ${runtime_packages} qt6-base-dev qt6-l10n-tools dpkg-dev file
    LICENSES LICENSE)
