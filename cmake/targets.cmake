# Settings that all of our targets share, and that none of them passes on to its users.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR} $ORIGIN)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)

function(tactus_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
        -fno-semantic-interposition)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(TACTUS_PRECOMPILE_QT)
        target_precompile_headers(${target} REUSE_FROM tactus-qt-headers)
        # The header is compiled once for all targets, so each has to see the same macros.
        target_link_libraries(${target} PRIVATE Qt6::Gui)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
endfunction()

# Adds the shared library Tactus<name>, which its users link as Tactus::<name>.
function(tactus_add_library name)
    set(target Tactus${name})
    add_library(${target} SHARED)
    add_library(Tactus::${name} ALIAS ${target})
    tactus_configure(${target})
    target_link_libraries(${target} PUBLIC ${ARGN})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION 0
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Adds files of the current folder. A unity build compiles each folder as one file, so names in
# anonymous namespaces have to differ within a folder.
function(tactus_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
endfunction()

if(TACTUS_PRECOMPILE_QT)
    file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
    add_library(tactus-qt-headers OBJECT ${PROJECT_BINARY_DIR}/qt_headers.cpp)
    target_compile_features(tactus-qt-headers PRIVATE cxx_std_20)
    target_compile_options(tactus-qt-headers PRIVATE -Wpedantic)
    target_link_libraries(tactus-qt-headers PRIVATE Qt6::Gui)
    target_precompile_headers(tactus-qt-headers PRIVATE
        <QAbstractItemModel> <QAccessible> <QCache> <QDateTime> <QDir> <QGuiApplication> <QImage>
        <QJsonObject> <QKeyEvent> <QLoggingCategory> <QPainter> <QPointer> <QWindow>
        <algorithm> <chrono> <functional> <map> <memory> <random> <span> <unordered_map>)
endif()
