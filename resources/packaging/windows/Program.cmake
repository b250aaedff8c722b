# Makes squall a Windows program. squall.exe has no console, and squall.com is the same program with one: cmd and
# PowerShell take the .com for a bare "squall", and wait only for a program of that kind.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/squall.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/squall.ico)
foreach(size 16 20 24 32 40 48 64 256)
    squall_draw_svg(${drawing} ${size} ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png)
    list(APPEND sizes icon-${size}.png)
endforeach()
# The largest size stays a PNG inside the icon.
list(TRANSFORM sizes PREPEND --raw= AT -1 OUTPUT_VARIABLE arguments)
add_custom_command(OUTPUT ${icon} COMMAND ${ICOTOOL} --create --output ${icon} ${arguments} DEPENDS ${sizes} VERBATIM)

configure_file(${CMAKE_CURRENT_LIST_DIR}/squall.manifest squall.manifest @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/squall.rc squall.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/squall.rc ${icon})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/squall.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_BINARY_DIR}/squall.manifest")

add_executable(squall_console main.cpp)
set_target_properties(squall_console PROPERTIES OUTPUT_NAME squall SUFFIX .com)
set_target_properties(squall PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(squall_console PRIVATE app windows_resources)
target_link_libraries(squall PRIVATE windows_resources)
add_executable(squall_launcher ${CMAKE_CURRENT_LIST_DIR}/launcher/main.cpp)
set_target_properties(squall_launcher PROPERTIES OUTPUT_NAME squall RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/command)
target_link_options(squall_launcher PRIVATE -static)
add_dependencies(squall squall_console squall_launcher)
# Stripping while packaging would stamp the zip's and the installer's copies with different times.
set_property(TARGET squall squall_console squall_launcher APPEND PROPERTY LINK_OPTIONS $<$<CONFIG:Release>:-s>)
