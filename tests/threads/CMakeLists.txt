# The `threads` preset preloads this into each test.
add_library(qt-ordering MODULE qt_ordering.cpp)
tactus_configure(qt-ordering)
target_link_libraries(qt-ordering PRIVATE Qt6::Core ${CMAKE_DL_LIBS})
