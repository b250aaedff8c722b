# Run by cpack on the staged files: makes the installer of squall.nsi.
cmake_policy(VERSION 3.25)
find_program(MAKENSIS makensis REQUIRED)

# The uninstaller names each file, so that it leaves whatever else the user has put into the folder.
set(staged ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staged} ${staged}/*)
list(SORT entries ORDER DESCENDING)
set(removals "")
foreach(entry IN LISTS entries)
    set(command Delete)
    if(IS_DIRECTORY ${staged}/${entry})
        set(command RMDir)
    endif()
    string(REPLACE / \\ entry ${entry})
    string(APPEND removals "${command} \"$INSTDIR\\${entry}\"\n")
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh ${removals})

set(CPACK_EXTERNAL_BUILT_PACKAGES ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}.exe)
execute_process(COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${CPACK_PACKAGE_VERSION} -DSTAGED=${staged}
    -DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh -DICON=${CPACK_SQUALL_ICON}
    -DOUTPUT=${CPACK_EXTERNAL_BUILT_PACKAGES} ${CMAKE_CURRENT_LIST_DIR}/squall.nsi COMMAND_ERROR_IS_FATAL ANY)
