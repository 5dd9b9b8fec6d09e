tactus_add_tests(instruments
    bar_chart_test.cpp
    dial_test.cpp
    gauge_test.cpp
    lamp_test.cpp
    looks_test.cpp
    painted_words.h
)
