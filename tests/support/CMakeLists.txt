squall_add_module(test_support)
target_link_libraries(test_support PUBLIC bsp Qt6::Gui PRIVATE Qt6::Test)
set_source_files_properties(TestPaths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
