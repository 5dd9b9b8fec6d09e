tactus_sources(Tactus
    calendar.cpp calendar.h
    date_field.cpp date_field.h
    date_text.cpp date_text.h
    dates.cpp dates.h
    day_grid.cpp day_grid.h
    form.cpp form.h
    form_row.cpp form_row.h
    input_facts.cpp input_facts.h
    node_locale.h
    number_field.cpp number_field.h
    time_field.cpp time_field.h
    wheel_panel.cpp wheel_panel.h
    wheel_picker.cpp wheel_picker.h wheel_picker_input.cpp
)
