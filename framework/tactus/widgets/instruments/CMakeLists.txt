tactus_sources(Tactus
    abstract_gauge.cpp abstract_gauge.h
    bar_chart.cpp bar_chart.h
    dial.cpp dial.h
    gauge.cpp gauge.h
    lamp.cpp lamp.h
    linear_gauge.cpp linear_gauge.h
    readout.cpp readout.h
    scale_ticks.h
    status.cpp status.h
)
