# Adds the target `<name>-package`, which builds TARGETS and packs the install component `name` into
# packages/<name>_<version>_<architecture>.deb. The libraries that it links are added to DEPENDS.
#
# Each package has a CPack file of its own, so a project's own use of CPack is left alone.
function(_tactus_add_package name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;DESCRIPTION;MAINTAINER;SECTION;EXCLUSIVE"
        "TARGETS;DEPENDS;RECOMMENDS;CONTROL;LICENSES")
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}-package)

    set(copyright "")
    foreach(license IN LISTS arg_LICENSES)
        cmake_path(ABSOLUTE_PATH license NORMALIZE)
        file(RELATIVE_PATH title ${PROJECT_SOURCE_DIR} ${license})
        file(READ ${license} text)
        string(APPEND copyright "==> ${title} <==\n\n${text}\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${license})
    endforeach()
    if(arg_LICENSES)
        file(WRITE ${folder}/copyright "${copyright}")
        install(FILES ${folder}/copyright DESTINATION share/doc/${name} COMPONENT ${name})
    endif()

    list(JOIN arg_DEPENDS ", " depends)
    list(JOIN arg_RECOMMENDS ", " recommends)
    file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cpack.cmake.in template)
    string(CONFIGURE "${template}" settings @ONLY)
    file(GENERATE OUTPUT ${folder}/cpack-$<CONFIG>.cmake CONTENT "${settings}")
    add_custom_target(${name}-package
        COMMAND ${CMAKE_CPACK_COMMAND} -C $<CONFIG> --config ${folder}/cpack-$<CONFIG>.cmake
        VERBATIM)
    add_dependencies(${name}-package ${arg_TARGETS})
endfunction()
