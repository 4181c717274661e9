# One library for each group of layers. tests/check_layers.cmake checks the includes.

# add_layer_library(NAME DIRECTORIES... LINKS libraries...) builds mazecore_NAME.
function(add_layer_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINKS)
    collect_sources(files ${arg_UNPARSED_ARGUMENTS})
    add_library(mazecore_${name} STATIC ${files})
    target_link_libraries(mazecore_${name} PUBLIC ${arg_LINKS})
endfunction()

add_layer_library(model base grid model trace graph LINKS Threads::Threads)
add_layer_library(algorithms solve analyze edit generate LINKS mazecore_model)
add_layer_library(geometry geometry play LINKS mazecore_model)
add_layer_library(i18n i18n LINKS mazecore_model Qt6::Core)
add_layer_library(document file document LINKS mazecore_i18n)
add_layer_library(render render LINKS mazecore_geometry mazecore_document Qt6::Gui)
add_layer_library(import import LINKS mazecore_algorithms mazecore_render)
add_layer_library(export export LINKS mazecore_import)
add_layer_library(book book LINKS mazecore_export)
add_library(mazecore INTERFACE)
target_link_libraries(mazecore INTERFACE mazecore_book)

target_include_directories(mazecore_model PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(mazecore_model PUBLIC cxx_std_23)
target_link_libraries(mazecore_render PRIVATE ZLIB::ZLIB)
target_include_directories(mazecore_import SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(mazecore_import PRIVATE ${OPENCV_IMGPROC} ${OPENCV_CORE})
target_link_libraries(mazecore_export PRIVATE PNG::PNG ZLIB::ZLIB ${CGIF})

set(standard_headers <algorithm> <array> <cmath> <format> <functional> <map> <memory> <mutex>
                     <numeric> <optional> <ranges> <span> <string> <vector>)
set(qt_core_headers ${standard_headers} <filesystem> <QFile> <QJsonObject>)
target_precompile_headers(mazecore_model PRIVATE ${standard_headers})
target_precompile_headers(mazecore_document PRIVATE ${qt_core_headers})
target_precompile_headers(mazecore_render PRIVATE ${qt_core_headers} <QCoreApplication> <QImage> <QPainter>)
foreach(name algorithms geometry)
    target_precompile_headers(mazecore_${name} REUSE_FROM mazecore_model)
endforeach()
foreach(name import export book)
    target_precompile_headers(mazecore_${name} REUSE_FROM mazecore_render)
endforeach()

if(MAZEWRIGHT_FUZZ)
    foreach(name model document import book)
        target_compile_options(mazecore_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endif()
