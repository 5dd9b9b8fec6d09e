tactus_sources(tactus-bench-wide drawing.cpp main.cpp meter.cpp meter.h workloads.cpp workloads.h
    scaling.cpp scaling.h)
target_link_libraries(tactus-bench-wide PRIVATE Tactus::Test fake-frame-buffer)
