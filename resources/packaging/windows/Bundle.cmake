# Run by cpack on the staged files of a package for Windows. It adds Qt and the compiler's libraries, and the licence
# text of each Debian package that the code comes from.
cmake_policy(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../Licences.cmake)

foreach(name Qt6Core Qt6Gui Qt6OpenGL Qt6Widgets libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    file(COPY ${CPACK_SQUALL_QT_LIBRARIES}/${name}.dll DESTINATION ${prefix})
endforeach()
file(COPY ${CPACK_SQUALL_QT_PLUGINS}/platforms/qwindows.dll DESTINATION ${prefix}/plugins/platforms)
file(COPY ${CPACK_SQUALL_QT_PLUGINS}/imageformats/qjpeg.dll DESTINATION ${prefix}/plugins/imageformats)
file(COPY ${CPACK_SQUALL_QT_TRANSLATIONS}/qtbase_ru.qm DESTINATION ${prefix}/translations)
file(WRITE ${prefix}/qt.conf "[Paths]\nPrefix=.\n")

# Each file stands for its package.
foreach(original /usr/lib/qt6/libexec/moc /usr/share/qt6/translations/qtbase_ru.qm /usr/include/fmt/format.h
        /usr/include/minizip/unzip.h /usr/include/squish.h /usr/x86_64-w64-mingw32/lib/libz.a
        /usr/x86_64-w64-mingw32/lib/libwinpthread-1.dll /usr/bin/x86_64-w64-mingw32-g++-posix /usr/bin/makensis)
    credit(${original})
endforeach()
