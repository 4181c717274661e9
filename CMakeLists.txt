cmake_minimum_required(VERSION 4.4)
project(Mazewright VERSION 0.2.0 LANGUAGES CXX)
include(app/package/MazewrightCompilerCheck.cmake)

option(MAZEWRIGHT_WERROR "Treat warnings as errors" OFF)
option(MAZEWRIGHT_TESTS "Build the tests and the benchmark" ON)
option(MAZEWRIGHT_FUZZ "Build the fuzzer, which needs Clang" OFF)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# No fused multiply-add: a seed gives the same maze on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
                    $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Debian 12's libstdc++ is older than GCC 16's. Qt and OpenCV load the system's copy, so the
    # static one is hidden from them.
    add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
    # The arithmetic helpers come from the static libgcc too. The unwinder must stay shared, for
    # exceptions that OpenCV throws.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
    add_compile_options(-mpopcnt) # Every x86 processor since 2008 has it.
endif()
add_compile_definitions(MAZEWRIGHT_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets PrintSupport Svg 3DCore 3DRender 3DExtras LinguistTools)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_library(CGIF cgif REQUIRED)
# Debian's OpenCVConfig.cmake comes only with every module of OpenCV, and two are needed.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

# Collects the sources and headers of some directories, so that a new file needs no entry anywhere.
function(collect_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(mazecore)
add_subdirectory(ui)
add_subdirectory(app)
if(MAZEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
