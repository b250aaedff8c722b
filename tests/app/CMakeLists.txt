squall_add_tests(app)
add_dependencies(app_test_helpers squall)
target_compile_definitions(LanguageTest PRIVATE SQUALL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# Qt or Mesa leaves a few Wayland proxies behind, as many for one window as for six.
file(CONFIGURE OUTPUT wayland-leaks.txt CONTENT "leak:libwayland-client.so\n")
set_property(TEST app/WaylandTest APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=suppressions=wayland-leaks.txt)
if(NOT LINUX)
    set_target_properties(WaylandTest PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(app/WaylandTest PROPERTIES DISABLED ON)
endif()

# These run again under conditions that must be set before Qt starts.
foreach(scale 1.25 2)
    add_test(NAME app/MapViewTest-scale-${scale} COMMAND MapViewTest picksWhatIsUnderTheCursor fillsTheViewWithThePicture)
    set_tests_properties(app/MapViewTest-scale-${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
add_test(NAME app/EditActionsTest-without-opengl COMMAND EditActionsTest doesTheMainJob drawsWithTheRendererThatItCanGet)
set_tests_properties(app/EditActionsTest-without-opengl PROPERTIES ENVIRONMENT
    "QT_XCB_GL_INTEGRATION=none;QT_OPENGL_DLL=none")

# Windows on one screen would take each other's focus.
get_directory_property(window_tests TESTS)
list(FILTER window_tests EXCLUDE REGEX "CommandLineTest|ManualTest")
set_tests_properties(${window_tests} PROPERTIES RESOURCE_LOCK screen)
