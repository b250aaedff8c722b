squall_add_module(viewer)
squall_precompile_headers(viewer <QImage>)
target_link_libraries(viewer PUBLIC weather resources Qt6::Gui Qt6::OpenGL)
