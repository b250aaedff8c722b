# Brings the translation TS up to date with the source, using the program LUPDATE.
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
execute_process(
    COMMAND ${LUPDATE} -silent -no-obsolete -locations none -source-language en -target-language ru
        -tr-function-alias tr+=trn -disable-heuristic sametext -disable-heuristic similartext app bsp viewer weather -ts ${TS}
    WORKING_DIRECTORY ${root}
    # It warns of every qualified name that it cannot resolve, which does not matter to Text::tr and Ui::tr.
    ERROR_QUIET
    COMMAND_ERROR_IS_FATAL ANY)
