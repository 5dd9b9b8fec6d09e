tactus_sources(Tactus
    gradient_reader.cpp gradient_reader.h
    part.h
    properties.cpp properties.h
    style_sheet.cpp style_sheet.h
    theme.cpp theme.h
    theme_data.cpp theme_data.h
    theme_reader.cpp theme_reader.h
    theme_value.cpp theme_value.h
    theme_watcher.cpp theme_watcher.h
)
