squall_add_module(resources)
target_link_libraries(resources PRIVATE Qt6::Core)

# Compiled into the program under ":/".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    demo/gfx/* demo/maps/* demo/models/* icons/*.png shaders/* sprites/*)
qt_add_resources(resources resources PREFIX / FILES ${files} OPTIONS --no-zstd)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual}
    OPTIONS --no-zstd)

# Drawings become pictures while building, so that the program needs no SVG library.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
function(squall_draw_svg svg size png)
    add_custom_command(OUTPUT ${png} COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${png} ${svg} DEPENDS ${svg} VERBATIM)
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons/symbols.svg)
file(STRINGS icons/symbols.svg opening REGEX "^<svg ")
file(STRINGS icons/symbols.svg groups REGEX "^<g id=")
string(REGEX REPLACE "viewBox=\"[^\"]*\"" "viewBox=\"0 0 24 24\"" opening ${opening})
foreach(group IN LISTS groups)
    string(REGEX MATCH "^<g id=\"([^\"]+)\"[^>]*>(.*)</g>$" group ${group})
    set(symbol ${CMAKE_CURRENT_BINARY_DIR}/symbols/${CMAKE_MATCH_1})
    file(CONFIGURE OUTPUT ${symbol}.svg CONTENT "${opening}${CMAKE_MATCH_2}</svg>")
    squall_draw_svg(${symbol}.svg 96 ${symbol}.png)
    list(APPEND symbols ${symbol}.png)
endforeach()
qt_add_resources(resources symbols PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${symbols} OPTIONS --no-zstd)

set(ts ${CMAKE_CURRENT_SOURCE_DIR}/translations/squall_ru.ts)
set(qm ${CMAKE_CURRENT_BINARY_DIR}/squall_ru.qm)
add_custom_command(OUTPUT ${qm} COMMAND Qt6::lrelease -silent ${ts} -qm ${qm} DEPENDS ${ts} VERBATIM)
qt_add_resources(resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm} OPTIONS --no-zstd)
add_custom_target(update-translations
    ${CMAKE_COMMAND} -D TS=${ts} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_SOURCE_DIR}/translations/Update.cmake
    VERBATIM)
