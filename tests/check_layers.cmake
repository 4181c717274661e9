# Fails if a source file includes a header of a later layer, or Qt 3D outside ui/view3d.
# Usage: cmake -P tests/check_layers.cmake
cmake_minimum_required(VERSION 4.4)

set(core base grid model trace graph solve analyze edit generate geometry play i18n file document
         render import export book)
set(ui jobs widgets document editor view2d view3d generate style analysis replay file export import
       play book help window)
list(TRANSFORM core PREPEND mazecore/)
list(TRANSFORM ui PREPEND ui/)
set(layers ${core} app/cli ${ui} app/editor)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/mazecore/*.[ch]* ${root}/ui/*.[ch]* ${root}/app/*.[ch]*)
list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
foreach(source ${sources})
    string(REGEX MATCH "^[^/]+/[^/]+" layer ${source})
    list(FIND layers ${layer} layer_index)
    if(layer_index LESS 0)
        message(SEND_ERROR "${source}: ${layer} is not in the list of layers.")
    endif()
    file(STRINGS ${root}/${source} includes REGEX "^ *# *include *(\"|<(mazecore|ui|app|tests)/|<Qt3D)")
    foreach(line ${includes})
        string(REGEX MATCH "[\"<]([^/]+/[^/]+)/" match ${line})
        list(FIND layers "${CMAKE_MATCH_1}" included_index)
        if(line MATCHES "<Qt3D")
            if(NOT layer STREQUAL ui/view3d)
                message(SEND_ERROR "${source}: only ui/view3d may have ${line}")
            endif()
        elseif(NOT match OR included_index LESS 0 OR included_index GREATER layer_index)
            message(SEND_ERROR "${source}: ${line} is not in ${layer} or an earlier layer.")
        endif()
    endforeach()
endforeach()
