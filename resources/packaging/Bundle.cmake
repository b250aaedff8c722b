# Run by cpack on the staged files of a Linux package. It adds the libraries that the system cannot be relied on for,
# and the licence text of each Debian package that they come from.
cmake_policy(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

set(bundled ${prefix}/${CPACK_SQUALL_BUNDLE_DIR})

# The graphics driver and the font system are the user's, and so is all that they load: an older copy would break them.
set(from_the_system
    "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|uuid|udev|dbus-1|z|zstd|expat|ffi)\\.so"
    "^lib(EGL|GL|GLX|GLdispatch|X11|X11-xcb|xcb|xcb-(glx|randr|shm|sync|xfixes)|wayland-[a-z]+)\\.so"
    "^lib(fontconfig|freetype|harfbuzz|png16|glib-2\\.0|gobject-2\\.0)\\.so")
set(plugins
    imageformats/libqjpeg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqeglfs.so
    platforms/libqoffscreen.so
    platforms/libqwayland-egl.so
    platforms/libqwayland-generic.so
    platforms/libqxcb.so
    wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    wayland-shell-integration/libxdg-shell.so
    xcbglintegrations/libqxcb-egl-integration.so
    xcbglintegrations/libqxcb-glx-integration.so)

function(bundle original name)
    cmake_path(GET name PARENT_PATH folder)
    file(MAKE_DIRECTORY ${bundled}/${folder})
    file(COPY_FILE ${original} ${bundled}/${name})
    credit(${original})
endfunction()

if(CPACK_GENERATOR STREQUAL DEB)
    # Each release of Debian has only its own version of this one.
    set(choice PRE_INCLUDE_REGEXES "^libfmt\\." PRE_EXCLUDE_REGEXES ".")
else()
    foreach(plugin IN LISTS plugins)
        bundle(${CPACK_SQUALL_QT_PLUGINS}/${plugin} plugins/${plugin})
    endforeach()
    bundle(${CPACK_SQUALL_QT_TRANSLATIONS}/qtbase_ru.qm translations/qtbase_ru.qm)
    file(WRITE ${prefix}/bin/qt.conf "[Paths]\nPrefix=../${CPACK_SQUALL_BUNDLE_DIR}\n")
    list(TRANSFORM plugins PREPEND ${CPACK_SQUALL_QT_PLUGINS}/)
    set(choice MODULES ${plugins} PRE_EXCLUDE_REGEXES ${from_the_system})
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${prefix}/bin/squall ${choice} RESOLVED_DEPENDENCIES_VAR needed)
foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    bundle(${library} lib/${name})
endforeach()
