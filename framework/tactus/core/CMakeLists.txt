tactus_sources(Tactus
    logging.cpp logging.h
)
