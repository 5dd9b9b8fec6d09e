tactus_add_tests(trend
    chart.h
    sample_log_test.cpp
    trend_data_test.cpp
    trend_input_test.cpp
    trend_look_test.cpp
)
