squall_add_module(weather)
squall_precompile_headers(weather)
target_link_libraries(weather PUBLIC bsp)
