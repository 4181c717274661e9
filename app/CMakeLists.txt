collect_sources(cli_sources cli)
add_executable(mazewright-cli ${cli_sources})
target_link_libraries(mazewright-cli PRIVATE mazecore)
target_precompile_headers(mazewright-cli REUSE_FROM mazecore_render)

add_executable(mazewright editor/main.cpp)
target_link_libraries(mazewright PRIVATE ui)

add_subdirectory(package)
