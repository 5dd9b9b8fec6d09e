add_executable(tactus-shop-bench)
tactus_configure(tactus-shop-bench)
tactus_sources(tactus-shop-bench main.cpp screens.cpp screens.h timings.h)
target_link_libraries(tactus-shop-bench PRIVATE kiosk-screens Tactus::Test)
