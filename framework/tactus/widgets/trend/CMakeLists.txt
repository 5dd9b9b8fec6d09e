tactus_sources(Tactus
    line_outline.cpp line_outline.h
    sample_log.cpp sample_log.h
    time_ticks.cpp time_ticks.h
    trend.cpp trend.h trend_input.cpp trend_layout.cpp
    trend_plot.cpp trend_plot.h
    trend_series.cpp trend_series.h
    value_axis.cpp value_axis.h
)
