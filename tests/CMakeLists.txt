find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

collect_sources(files support)
add_library(test_support STATIC ${files})
target_link_libraries(test_support PUBLIC ui Qt6::PrintSupport Qt6::Svg Qt6::Test)
target_compile_definitions(test_support PUBLIC CLI_PATH="$<TARGET_FILE:mazewright-cli>"
                           DATA_PATH="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(test_support PRIVATE <QtWidgets> <QTest> <format>)
add_dependencies(test_support mazewright-cli)

function(add_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
endfunction()

# With as little as it needs, which keeps the thread sanitizer's build short.
add_executable(jobs_test jobs/jobs_test.cpp)
target_link_libraries(jobs_test PRIVATE ui_jobs mazecore_algorithms Qt6::Test ${OPENCV_IMGPROC} ${OPENCV_CORE})
target_include_directories(jobs_test SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})

add_library(failing_rename MODULE app/failing_rename.cpp)
target_compile_definitions(test_support PUBLIC FAILING_RENAME_PATH="$<TARGET_FILE:failing_rename>")
add_dependencies(test_support failing_rename)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source ${test_sources})
    get_filename_component(name ${source} NAME_WE)
    if(NOT TARGET ${name})
        add_test_program(${name} ${source})
    endif()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 200)
    if(source MATCHES /tests/ui/)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK keyboard_focus)
    endif()
endforeach()
set_tests_properties(no_opengl_test PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none)

# The system's Python first: it is the one that sees the distribution's modules.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
foreach(path io/readers_test io/makers_test app/install_test)
    get_filename_component(name ${path} NAME)
    add_test(NAME ${name} COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${path}.py)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT MAZEWRIGHT_CLI=$<TARGET_FILE:mazewright-cli>)
endforeach()

collect_sources(files bench)
add_executable(mazewright-bench ${files})
# Its plain mesh, to compare frame times with, needs Qt 3D itself.
find_package(Qt6 REQUIRED COMPONENTS 3DExtras 3DLogic)
target_link_libraries(mazewright-bench PRIVATE test_support Qt6::3DExtras Qt6::3DLogic)
collect_sources(files screenshots)
add_test_program(mazewright-screenshots ${files})

# Built with every compiler, so that they are kept up and linted.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/level.cpp)
target_link_libraries(example PRIVATE mazecore_algorithms)
add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PUBLIC mazecore)
if(MAZEWRIGHT_FUZZ)
    add_executable(mazewright-fuzz)
    target_link_libraries(mazewright-fuzz PRIVATE fuzz_parsers -fsanitize=fuzzer)
endif()
