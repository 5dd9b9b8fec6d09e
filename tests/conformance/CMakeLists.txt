add_executable(tactus-conformance)
tactus_configure(tactus-conformance)
tactus_sources(tactus-conformance main.cpp scenario.cpp scenario.h)
target_link_libraries(tactus-conformance PRIVATE Tactus::Tactus)

foreach(scenarios IN ITEMS named generated)
    add_test(NAME conformance/${scenarios}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${CMAKE_CURRENT_SOURCE_DIR}/${scenarios}.jsonl
            -- $<TARGET_FILE:tactus-conformance>)
endforeach()
