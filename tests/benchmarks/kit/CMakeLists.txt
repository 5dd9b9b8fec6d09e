add_executable(tactus-bench-kit)
tactus_configure(tactus-bench-kit)
tactus_sources(tactus-bench-kit main.cpp)
target_link_libraries(tactus-bench-kit PRIVATE Tactus::Test)
