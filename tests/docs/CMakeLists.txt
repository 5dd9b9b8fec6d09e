# The code that the docs show. It only has to compile.
add_library(tactus-doc-examples OBJECT)
tactus_configure(tactus-doc-examples)
target_link_libraries(tactus-doc-examples PRIVATE Tactus::Test)
file(GLOB examples CONFIGURE_DEPENDS *_examples.cpp)
tactus_sources(tactus-doc-examples ${examples})
