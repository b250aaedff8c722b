# What "cmake --install" installs, and the packages that cpack makes of it: a .deb and an archive on Linux, a zip
# on Windows.
include(GNUInstallDirs)

install(TARGETS squall)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(WIN32)
    install(FILES $<TARGET_RUNTIME_DLLS:squall> TYPE BIN)
    qt_generate_deploy_app_script(TARGET squall FILENAME_VARIABLE deploy_qt)
    install(SCRIPT ${deploy_qt})
    include(InstallRequiredSystemLibraries)
    set(CPACK_GENERATOR ZIP)
else()
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/squall.desktop DESTINATION ${share}/applications)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/squall.xml DESTINATION ${share}/mime/packages)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/squall.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES resources/icons/squall.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES resources/icons/squall.png DESTINATION ${share}/icons/hicolor/256x256/apps)
    set(CPACK_GENERATOR DEB TXZ)
    set(CPACK_PACKAGE_FILE_NAME squall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_ARCHIVE_THREADS 0)

    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake)
    set(CPACK_SQUALL_BUNDLE_DIR lib/squall)
    set(CPACK_SQUALL_DOC_DIR ${CMAKE_INSTALL_DOCDIR})
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE CPACK_SQUALL_QT_PLUGINS)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
        OUTPUT_VARIABLE CPACK_SQUALL_QT_TRANSLATIONS)
    set(CPACK_SQUALL_COMPILED_IN ${glm_DIR}/glmConfig.cmake ${STB_INCLUDE_DIR}/stb_image.h ${UTFCPP_INCLUDE_DIR}/utf8.h
        ${WAYLAND_PROTOCOLS_DIR}/unstable/relative-pointer)
    # Unlike a RUNPATH, an RPATH also holds for Qt's libraries and plugins, so they need no patching.
    set_target_properties(squall PROPERTIES INSTALL_RPATH $ORIGIN/../${CPACK_SQUALL_BUNDLE_DIR}/lib)
    target_link_options(squall PRIVATE LINKER:--disable-new-dtags)
endif()

set(CPACK_PACKAGE_NAME squall)
set(CPACK_PACKAGE_CONTACT "The Squall project")
set(CPACK_PACKAGE_DESCRIPTION "Squall opens a compiled map, shows the rain or snow that the game will show,
says what is wrong with it, and writes the .pcs file, the entities and the FGD.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libegl1, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, fonts-inter, qt6-wayland")
include(CPack)
