include(CMakePackageConfigHelpers)
set(app_id org.mazewright.Mazewright)
set(data_directory ${CMAKE_INSTALL_DATADIR})
set(binary_directory ${CMAKE_CURRENT_BINARY_DIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS mazewright mazewright-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data_directory}/doc/mazewright
        PATTERN *.sh EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${data_directory}/doc/mazewright)
add_custom_command(OUTPUT mazewright-cli.1.gz mazewright.1.gz
                   COMMAND mazewright-cli --man > mazewright-cli.1
                   COMMAND gzip -9nf mazewright-cli.1
                   COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/mazewright.1 > mazewright.1.gz
                   DEPENDS mazewright-cli mazewright.1)
add_custom_target(man-pages ALL DEPENDS mazewright-cli.1.gz mazewright.1.gz)
install(FILES ${binary_directory}/mazewright-cli.1.gz ${binary_directory}/mazewright.1.gz
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${app_id}.desktop DESTINATION ${data_directory}/applications)
install(FILES ${app_id}.xml DESTINATION ${data_directory}/mime/packages)
install(FILES ${app_id}.metainfo.xml DESTINATION ${data_directory}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/mazewright.svg RENAME ${app_id}.svg
        DESTINATION ${data_directory}/icons/hicolor/scalable/apps)
install(FILES completion.bash RENAME mazewright-cli
        DESTINATION ${data_directory}/bash-completion/completions)

set(CPACK_PACKAGE_CONTACT "Mazewright developers" CACHE STRING "The maintainer, as NAME <ADDRESS>")
set(maintainer ${CPACK_PACKAGE_CONTACT})
if(NOT maintainer MATCHES "<")
    string(APPEND maintainer " <>") # The changelog's syntax requires the brackets.
endif()
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf ${binary_directory}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${binary_directory}/changelog.gz DESTINATION ${data_directory}/doc/mazewright)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config_directory ${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright)
set(Core_libraries model algorithms geometry)
set(Files_libraries i18n document render import export book)
foreach(group Core Files)
    foreach(name ${${group}_libraries})
        set_target_properties(mazecore_${name} PROPERTIES EXPORT_NAME ${name})
        install(TARGETS mazecore_${name} EXPORT Mazewright${group})
    endforeach()
    install(EXPORT Mazewright${group} NAMESPACE Mazewright:: DESTINATION ${config_directory})
endforeach()
install(TARGETS mazecore EXPORT MazewrightFiles)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/mazecore TYPE INCLUDE FILES_MATCHING PATTERN *.h)
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES MazewrightConfig.cmake MazewrightCompilerCheck.cmake
              ${binary_directory}/MazewrightConfigVersion.cmake DESTINATION ${config_directory})
install(FILES ${binary_directory}/changelog.gz DESTINATION ${data_directory}/doc/libmazewright-dev)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze editor, generator and solver")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME mazewright)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "The editor and its command line.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# Runtime plugins and data, which dpkg-shlibdeps cannot detect.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "cups-client, fonts-noto-cjk, shared-mime-info")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libmazewright-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static libraries, headers and CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS
    "qt6-base-dev, libpng-dev, libcgif-dev, libopencv-imgproc-dev")
include(CPack)
