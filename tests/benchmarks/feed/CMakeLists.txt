add_executable(tactus-feed-bench)
tactus_configure(tactus-feed-bench)
tactus_sources(tactus-feed-bench main.cpp)
target_link_libraries(tactus-feed-bench PRIVATE Tactus::Tactus)
