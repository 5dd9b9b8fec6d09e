tactus_sources(Tactus
    axis.h
    badge.cpp badge.h
    icon.cpp icon.h
    picture_loader.cpp picture_loader.h
    stepper.cpp stepper.h
)
