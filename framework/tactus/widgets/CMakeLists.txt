tactus_sources(Tactus
    button.cpp button.h
    clickable.cpp clickable.h
    image.cpp image.h
    label.cpp label.h
    navigation.h
    painted.cpp painted.h
    panel.h
    selectable.cpp selectable.h
    state_transition.cpp state_transition.h
    toggle.cpp toggle.h
)
add_subdirectory(controls)
add_subdirectory(instruments)
add_subdirectory(rich_text)
add_subdirectory(scrolling)
add_subdirectory(pages)
add_subdirectory(pictures)
add_subdirectory(text_entry)
add_subdirectory(forms)
add_subdirectory(trend)
