squall_add_module(bsp)
squall_precompile_headers(bsp)
target_include_directories(bsp SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_include_directories(bsp SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR} ${MINIZIP_INCLUDE_DIR} ${SQUISH_INCLUDE_DIR})
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(bsp PRIVATE Iconv::Iconv)
endif()
target_link_libraries(bsp PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE ${MINIZIP_LIBRARY} ${SQUISH_LIBRARY})
# After a precompiled header, an unoptimised MinGW build cannot compile stb's SSE2 code.
set_source_files_properties(assets/StbImage.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(SQUALL_SANITIZE)
    # On a damaged picture stb overflows its sums and copies 0 bytes to null. Its use of memory is still checked.
    set_source_files_properties(assets/StbImage.cpp PROPERTIES COMPILE_OPTIONS
        -fno-sanitize=shift,signed-integer-overflow,nonnull-attribute)
endif()
