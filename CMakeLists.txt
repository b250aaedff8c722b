cmake_minimum_required(VERSION 3.25)
project(squall VERSION 0.1.0 DESCRIPTION "Rain, snow and fog editor for Half-Life maps" LANGUAGES CXX)

option(SQUALL_CORE_ONLY "Build only bsp and weather, which need neither Qt nor OpenGL" OFF)
option(SQUALL_TESTS "Build the tests and benchmarks" OFF)
option(SQUALL_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(SQUALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# -O3 only lengthens the build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE)
    # Without these settings ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # Fused multiply-adds would change lightmap sizes and make pixels differ between processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(MINGW)
    # GCC does not align the stack for AVX on Windows, so no move may count on it.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(SQUALL_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()
if(SQUALL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A module is a static library of every source file in its folder, included as "module/File.h".
function(squall_add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# Parsing library headers is half of the build, so a large target parses the common ones, and those named, only once.
function(squall_precompile_headers target)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory>
        <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp> ${ARGN})
endfunction()

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_path(SQUISH_INCLUDE_DIR squish.h PATH_SUFFIXES squish REQUIRED)
find_library(SQUISH_LIBRARY squish REQUIRED)

add_subdirectory(bsp)
add_subdirectory(weather)
if(SQUALL_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui LinguistTools OpenGL Widgets)
add_subdirectory(resources)
add_subdirectory(viewer)
add_subdirectory(app)
include(resources/packaging/Package.cmake)

if(SQUALL_TESTS OR SQUALL_FUZZ)
    enable_testing()
    add_subdirectory(tests)
endif()
