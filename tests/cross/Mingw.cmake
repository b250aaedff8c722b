# A toolchain for Debian's MinGW, which has no packages of our libraries. The host's headers serve, linked into a
# folder of their own so that the rest of /usr/include stays out of sight.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

set(libraries ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(name fmt glm minizip squish.h stb utf8cpp)
    file(CREATE_LINK /usr/include/${name} ${libraries}/${name} SYMBOLIC)
endforeach()
foreach(name fmt glm)
    file(WRITE ${libraries}/${name}-config.cmake "add_library(${name}::${name} INTERFACE IMPORTED)")
    set(${name}_DIR ${libraries})
endforeach()
set(UTFCPP_INCLUDE_DIR ${libraries}/utf8cpp)
set(STB_INCLUDE_DIR ${libraries}/stb)
# Only static libraries are built, so nothing is linked against these.
foreach(name MINIZIP SQUISH)
    set(${name}_INCLUDE_DIR ${libraries})
    set(${name}_LIBRARY unused)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${libraries})
