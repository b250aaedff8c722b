# How Qt is configured for Windows. Any change to this file builds Qt anew.
function(choose name value)
    set(${name} ${value} CACHE STRING "")
endfunction()

choose(CMAKE_BUILD_TYPE Release)
choose(CMAKE_SYSTEM_NAME Windows)
choose(CMAKE_SYSTEM_PROCESSOR AMD64)
choose(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
choose(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
choose(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
choose(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
    choose(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
choose(QT_HOST_PATH /usr)
choose(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake)
choose(QT_QMAKE_TARGET_MKSPEC win32-g++)
choose(INPUT_opengl dynamic)
choose(FEATURE_optimize_size ON)

# Debian's source lacks the bundled code of sql and tabletevent. Squall has no use for the others.
foreach(feature calendarwidget columnview concurrent datetimeedit dbus direct2d1_1 fontdialog freetype gif graphicsview
        lcdnumber mdiarea mimetype_database network pdf pkg_config printsupport sql system_zlib tabletevent
        textmarkdownwriter textodfwriter tuiotouch vulkan wizard xml)
    choose(FEATURE_${feature} OFF)
endforeach()
