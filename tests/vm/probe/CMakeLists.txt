add_library(tactus-vm-probe MODULE)
tactus_configure(tactus-vm-probe)
tactus_sources(tactus-vm-probe probe.cpp)
find_package(Qt6 REQUIRED COMPONENTS Network)
target_link_libraries(tactus-vm-probe PRIVATE Tactus::Tactus Qt6::Network)
set_target_properties(tactus-vm-probe PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins/generic SKIP_BUILD_RPATH ON)
