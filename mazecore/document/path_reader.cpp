#include "mazecore/document/path_reader.h"

#include "mazecore/document/json_field.h"
#include "mazecore/file/input_file.h"

#include <QTextStream>

namespace mazewright {

std::vector<CellCoordinates> readCellPathFromJsonFile(const FilePath& path) {
    return readFileWithPathInErrors(path, [](QIODevice& device) {
        const QJsonDocument document = parseJsonOrThrow(QTextStream(&device).readAll().toUtf8());
        if (document["unit"] == "pixel") {
            throw Error(
                translateNoop("core", "The path is in pixels, but a path of cells is required."));
        }
        const JsonField field(document.isArray() ? document.array() : document["path"], "path");
        if (document["solved"].toBool(true)) {
            field.toArray();
        }
        std::vector<CellCoordinates> cells;
        field.forEachElement(
            [&](const JsonField& cell) { cells.push_back(cell.toCellCoordinates()); });
        return cells;
    });
}

} // namespace mazewright
