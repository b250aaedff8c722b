squall_add_module(app)
squall_precompile_headers(app <QApplication> <QBoxLayout> <QDialog> <QJsonObject> <QLabel> <QMenu> <QPainter> <QPushButton>)
set_target_properties(app PROPERTIES AUTOMOC ON)
target_link_libraries(app PUBLIC viewer Qt6::Widgets)
target_compile_definitions(app PRIVATE SQUALL_VERSION="${PROJECT_VERSION}")

# For PointerLock.cpp. The protocols' code is made while configuring, since clang-tidy reads it before any build.
if(LINUX)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate) # A package of its own from Qt 6.9 on.
    find_path(WAYLAND_INCLUDE_DIR wayland-client.h PATH_SUFFIXES wayland REQUIRED)
    find_library(WAYLAND_LIBRARY wayland-client REQUIRED)
    find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
    find_path(WAYLAND_PROTOCOLS_DIR unstable/relative-pointer PATH_SUFFIXES share/wayland-protocols REQUIRED)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/wayland)
    foreach(protocol pointer-constraints relative-pointer)
        set(xml ${WAYLAND_PROTOCOLS_DIR}/unstable/${protocol}/${protocol}-unstable-v1.xml)
        execute_process(COMMAND ${WAYLAND_SCANNER} client-header INPUT_FILE ${xml} OUTPUT_VARIABLE header
            COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND ${WAYLAND_SCANNER} private-code INPUT_FILE ${xml} OUTPUT_VARIABLE code
            COMMAND_ERROR_IS_FATAL ANY)
        # This leaves an unchanged file alone, so that nothing is compiled again.
        file(CONFIGURE OUTPUT ${generated}/${protocol}.h CONTENT "@header@" @ONLY)
        file(CONFIGURE OUTPUT ${generated}/${protocol}.inc CONTENT "@code@" @ONLY)
    endforeach()
    target_include_directories(app SYSTEM PRIVATE ${generated} ${WAYLAND_INCLUDE_DIR})
    target_link_libraries(app PRIVATE Qt6::GuiPrivate ${WAYLAND_LIBRARY})
endif()

add_executable(squall main.cpp)
target_link_libraries(squall PRIVATE app)
if(WIN32)
    include(${PROJECT_SOURCE_DIR}/resources/packaging/windows/Program.cmake)
endif()
