squall_add_module(test_support)
target_link_libraries(test_support PUBLIC bsp Qt6::Gui PRIVATE Qt6::Test)
if(CMAKE_CROSSCOMPILING)
    set(drive Z:) # Wine's name for the host's root.
endif()
set_source_files_properties(TestPaths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${drive}${PROJECT_SOURCE_DIR}\";PROGRAM_DIR=\"${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
