add_executable(tactus-conformance)
tactus_configure(tactus-conformance)
tactus_sources(tactus-conformance main.cpp scenario.cpp scenario.h)
target_link_libraries(tactus-conformance PRIVATE Tactus::Tactus)

set(check ${CMAKE_CURRENT_SOURCE_DIR}/check)
add_test(NAME conformance/named
    COMMAND ${check} ${CMAKE_CURRENT_SOURCE_DIR}/named.jsonl -- $<TARGET_FILE:tactus-conformance>)

set(generated ${PROJECT_SOURCE_DIR}/../shared/conformance/generated.jsonl)
if(EXISTS ${generated})
    add_test(NAME conformance/generated
        COMMAND ${check} ${generated} -- $<TARGET_FILE:tactus-conformance>)
endif()
