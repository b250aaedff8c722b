squall_add_module(resources)
target_link_libraries(resources PRIVATE Qt6::Core)

# Compiled into the program under ":/".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    demo/gfx/* demo/maps/* demo/models/* icons/* shaders/* sprites/*)
qt_add_resources(resources resources PREFIX / FILES ${files} OPTIONS --no-zstd)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual}
    OPTIONS --no-zstd)

set(ts ${CMAKE_CURRENT_SOURCE_DIR}/translations/squall_ru.ts)
set(qm ${CMAKE_CURRENT_BINARY_DIR}/squall_ru.qm)
add_custom_command(OUTPUT ${qm} COMMAND Qt6::lrelease -silent ${ts} -qm ${qm} DEPENDS ${ts} VERBATIM)
qt_add_resources(resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm} OPTIONS --no-zstd)
add_custom_target(update-translations
    ${CMAKE_COMMAND} -D TS=${ts} -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_SOURCE_DIR}/translations/Update.cmake
    VERBATIM)
