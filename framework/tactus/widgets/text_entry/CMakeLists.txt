tactus_sources(Tactus
    accent_strip.cpp accent_strip.h
    edit_history.cpp edit_history.h
    edit_model.cpp edit_model.h
    graphemes.cpp graphemes.h
    input_mask.cpp input_mask.h
    key.cpp key.h
    key_panel.cpp key_panel.h
    keyboard_layout.cpp keyboard_layout.h
    keyboard_room.cpp keyboard_room.h
    keypad.cpp keypad.h
    money_pad.cpp money_pad.h
    number_pad.cpp number_pad.h
    number_text.cpp number_text.h
    number_validator.cpp number_validator.h
    on_screen_keyboard.cpp on_screen_keyboard.h
    pin_pad.cpp pin_pad.h
    pinyin_bar.cpp pinyin_bar.h
    pinyin_dictionary.cpp pinyin_dictionary.h
    text_area.cpp text_area.h
    text_change.h
    text_field.cpp text_field.h
    text_field_composing.cpp
    text_field_input.cpp
    text_field_painting.cpp
    text_lines.cpp text_lines.h
)

set(TACTUS_PINYIN_DICTIONARY /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/googlepinyin/data/dict_pinyin.dat
    CACHE STRING "Where libgooglepinyin keeps its dictionary on the kiosk")
set_source_files_properties(pinyin_dictionary.cpp TARGET_DIRECTORY Tactus PROPERTIES
    COMPILE_DEFINITIONS PINYIN_DICTIONARY="${TACTUS_PINYIN_DICTIONARY}")
