# Mazewright::algorithms and Mazewright::geometry need only C++20.
# The component "files" adds Mazewright::mazecore, which has every format and needs Qt Gui.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/MazewrightCore.cmake)
if("files" IN_LIST Mazewright_FIND_COMPONENTS)
    find_dependency(Qt6 6.4 COMPONENTS Gui)
    find_dependency(PNG)
    include(${CMAKE_CURRENT_LIST_DIR}/MazewrightFiles.cmake)
endif()
