# For the scripts that cpack runs on the staged files.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(licences ${prefix}/${CPACK_SQUALL_DOC_DIR}/licences)

# Adds the licence text of the Debian package that a file comes from.
function(credit original)
    file(REAL_PATH ${original} real)
    # Debian 12 records some files under /lib, which is a link to /usr/lib.
    string(REGEX REPLACE "^/usr/lib/" "*/lib/" pattern ${real})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:,]+" package ${owner})
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}" ${package}
        OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    file(READ /usr/share/doc/${package}/copyright text)
    string(REGEX MATCH "^[^ ]+" name ${source})
    file(WRITE ${licences}/${name}.txt "From Debian's source package ${source}.\n\n${text}")
    # Debian keeps the full text of the common licences apart.
    file(GLOB commons /usr/share/common-licenses/*)
    foreach(common IN LISTS commons)
        string(FIND "${text}" ${common} at)
        if(at GREATER_EQUAL 0)
            cmake_path(GET common FILENAME name)
            file(COPY_FILE ${common} ${licences}/${name})
        endif()
    endforeach()
endfunction()

foreach(header IN LISTS CPACK_SQUALL_COMPILED_IN)
    credit(${header})
endforeach()
