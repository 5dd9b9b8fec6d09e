find_package(Qt6 6.4 REQUIRED COMPONENTS Sql GLOBAL)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# A folder includes only those above it. The domain links no GUI.
add_library(kiosk-domain STATIC)
tactus_configure(kiosk-domain)
target_include_directories(kiosk-domain PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kiosk-domain PUBLIC Tactus::Pos Qt6::Sql)
add_subdirectory(catalog)
add_subdirectory(orders)
add_subdirectory(store)
add_subdirectory(shop)

add_library(kiosk-shop STATIC)
tactus_configure(kiosk-shop)
target_include_directories(kiosk-shop PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(kiosk-shop
    PUBLIC kiosk-domain Tactus::Tactus
    PRIVATE ${CSV_LIBRARY})
add_subdirectory(shop_files)

file(GLOB sample_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    sample/shop.toml sample/menu.csv sample/brand.json sample/pictures/*)
qt_add_resources(kiosk-shop sample PREFIX /kiosk FILES ${sample_files})

# The sources of the catalogs say which texts an owner can reword.
foreach(folder IN ITEMS ../framework screens tickets)
    cmake_path(GET folder FILENAME name)
    file(GLOB catalogs CONFIGURE_DEPENDS ${folder}/translations/*.ts)
    qt_add_resources(kiosk-shop ${name}_texts
        PREFIX /kiosk/texts BASE ${folder}/translations FILES ${catalogs})
endforeach()

add_subdirectory(tickets)
add_subdirectory(screens)

add_library(kiosk-program OBJECT)
tactus_configure(kiosk-program)
tactus_sources(kiosk-program main.cpp tools.h)
target_compile_definitions(kiosk-program PRIVATE KIOSK_VERSION="${PROJECT_VERSION}")
target_link_libraries(kiosk-program PUBLIC kiosk-screens)
add_subdirectory(commands)

add_executable(tactus-kiosk)
tactus_configure(tactus-kiosk)
tactus_sources(tactus-kiosk no_tools.cpp)
target_link_libraries(tactus-kiosk PRIVATE kiosk-program)
if(TARGET Tactus::Desktop)
    add_subdirectory(inspect)
endif()

tactus_add_kiosk(tactus-kiosk
    DESCRIPTION "A self-order kiosk for cafes"
    MAINTAINER ${TACTUS_MAINTAINER}
    NETWORK
    COMPONENTS Pos Printing
    GROUPS lp dialout
    DEPENDS libqt6sql6-sqlite tzdata
    LICENSES ../LICENSE sample/pictures/LICENSE)
