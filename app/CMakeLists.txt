squall_add_module(app)
set_target_properties(app PROPERTIES AUTOMOC ON)
target_link_libraries(app PUBLIC viewer Qt6::Widgets PRIVATE Qt6::Svg)
target_compile_definitions(app PRIVATE SQUALL_VERSION="${PROJECT_VERSION}")

add_executable(squall main.cpp)
target_link_libraries(squall PRIVATE app)
