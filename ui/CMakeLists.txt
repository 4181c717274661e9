set(CMAKE_AUTOMOC ON)
# Widget code gains nothing from the heaviest optimisation, and builds faster without it.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

collect_sources(files jobs)
add_library(ui_jobs STATIC ${files})
target_link_libraries(ui_jobs PUBLIC mazecore_i18n)

collect_sources(files document editor)
add_library(ui_editor STATIC ${files})
target_link_libraries(ui_editor PUBLIC ui_jobs mazecore)
target_precompile_headers(ui_editor PRIVATE <QtCore> <QColor> <QImage> <QKeySequence> <format>)

collect_sources(files view3d)
add_library(ui_view3d STATIC ${files})
target_link_libraries(ui_view3d PUBLIC ui_editor Qt6::Widgets
                      PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
target_precompile_headers(ui_view3d PRIVATE <QtWidgets> <format>)

collect_sources(files widgets view2d generate style analysis replay file export import play book help
                window)
add_library(ui STATIC ${files})
target_link_libraries(ui PUBLIC ui_view3d PRIVATE Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(ui PRIVATE <QtWidgets> <format>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${resources}/*)
qt_add_resources(ui resources PREFIX / BASE ${resources} FILES ${resource_files})

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(ui TS_FILES ${catalogs} QM_FILES_OUTPUT_VARIABLE compiled_catalogs OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogs})

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB manual_files CONFIGURE_DEPENDS ${docs}/*.md ${docs}/*.json ${docs}/images/*)
list(FILTER manual_files EXCLUDE REGEX "(architecture|performance|library)\\.md$")
qt_add_resources(ui manual PREFIX /docs BASE ${docs} FILES ${manual_files})
