add_executable(tactus-shop-bench)
tactus_configure(tactus-shop-bench)
tactus_sources(tactus-shop-bench main.cpp)
target_link_libraries(tactus-shop-bench PRIVATE kiosk-shop)
