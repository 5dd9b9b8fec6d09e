tactus_sources(Tactus
    abstract_slider.cpp abstract_slider.h
    axis.h
    badge.cpp badge.h
    check_box.cpp check_box.h
    hold_button.cpp hold_button.h
    icon.cpp icon.h
    marked_toggle.cpp marked_toggle.h
    progress_bar.cpp progress_bar.h
    radio_button.cpp radio_button.h
    segmented_control.cpp segmented_control.h
    slider.cpp slider.h
    spinner.cpp spinner.h
    stepper.cpp stepper.h
    switch.cpp switch.h
)
