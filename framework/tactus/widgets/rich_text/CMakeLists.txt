tactus_sources(Tactus
    markdown.h
    markdown_reader.cpp markdown_reader.h
    rich_label.cpp rich_label.h
    text_block.cpp text_block.h
    text_link.cpp text_link.h
)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET GLOBAL md4c>=0.4.8)
target_link_libraries(Tactus PRIVATE PkgConfig::Md4c)
