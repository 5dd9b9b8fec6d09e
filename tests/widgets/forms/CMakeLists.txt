tactus_add_tests(forms
    calendar_test.cpp
    desk.h
    form_test.cpp
    number_field_test.cpp
    picker_fields_test.cpp
    wheel_test.cpp
)
