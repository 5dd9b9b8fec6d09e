tactus_sources(Tactus
    clock.cpp clock.h
    files.cpp files.h
    language.cpp language.h
    length.h
    logging.cpp logging.h
    text.h
    timer.cpp timer.h
    tween.cpp tween.h
)
