#include "mazecore/book/book_file.h"

#include "mazecore/document/json_field.h"
#include "mazecore/document/parameters_json.h"
#include "mazecore/export/file_transaction.h"
#include "mazecore/file/input_file.h"
#include "mazecore/i18n/translate.h"
#include "mazecore/import/loader.h"
#include "mazecore/render/mask_sources.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

namespace {

constexpr QLatin1String formatName("mazewright-book");
constexpr int formatVersion = 1;

QJsonArray toJson(CellCoordinates coordinates) {
    return {coordinates.column, coordinates.row, coordinates.floor};
}

QString toRelativePath(const FilePath& path, const FilePath& directory) {
    const FilePath relative =
        std::filesystem::absolute(path).lexically_normal().lexically_proximate(directory);
    if (path.isStandardStream() || FilePath(relative.toQString()) != relative) {
        throw Error(
            translateNoop("core", "File paths in book settings must be valid UTF-8, got “%1”."),
            path.toQString());
    }
    return relative.toQString();
}

FilePath getParentDirectory(const FilePath& path) {
    return std::filesystem::absolute(path).lexically_normal().parent_path();
}

QJsonObject removeJsonObjectKeys(QJsonObject object, const QStringList& keys) {
    for (const QString& key : keys) {
        object.remove(key);
    }
    return object;
}

const char* getJsonKeyForMaskType(MaskSource::Type type) {
    using enum MaskSource::Type;
    return type == Outline ? "outline"
           : type == Text  ? "mask_text"
           : type == Image ? "mask"
                           : nullptr;
}

/// Precedence if `section` has several masks: "outline", "mask_text", "mask".
MaskSource readMaskSourceFromJson(const JsonField& section, const FilePath& directory) {
    if (const std::string name = section["outline"].toStringOr({}); !name.empty()) {
        return MaskSource::fromShapePresetName(name);
    }
    if (const std::string text = section["mask_text"].toStringOr({}); !text.empty()) {
        return createMaskSourceFromText(QString::fromStdString(text));
    }
    return section["mask"].exists()
               ? createMaskSourceFromImageFile(directory / section["mask"].toString())
               : MaskSource();
}

QJsonObject toJson(const BookSection& section, const FilePath& directory) {
    QJsonObject json = section.unknownKeys;
    json["title"] = section.title;
    if (!section.files.empty()) {
        QJsonArray files;
        for (const FilePath& path : section.files) {
            files.append(toRelativePath(path, directory));
        }
        json["files"] = files;
        return json;
    }
    const GridSpec& grid = section.spec.grid;
    json["count"] = section.puzzleCount;
    json["tiling"] = QString::fromStdString(grid.tiling);
    json["columns"] = qint64(grid.columnCount);
    json["rows"] = qint64(grid.rowCount);
    json["floors"] = grid.floorCount;
    if (const char* key = getJsonKeyForMaskType(grid.mask.type)) {
        json[key] = grid.mask.type == MaskSource::Type::Image
                        ? toRelativePath(grid.mask.value, directory)
                        : QString::fromStdString(grid.mask.value);
    }
    // "pick" is written even if it has the default value.
    json["pick"] = QString::fromStdString(section.spec.parameters.cellSelectionPolicy);
    for (const auto& [key, value] : listGeneratorParameterJsonPairs(section.spec.parameters)) {
        json[key] = value;
    }
    if (section.spec.endpointOverrides.start) {
        json["start"] = toJson(*section.spec.endpointOverrides.start);
    }
    QJsonArray exits;
    for (const CellCoordinates exit : section.spec.endpointOverrides.exits) {
        exits.append(toJson(exit));
    }
    json["exits"] = !exits.isEmpty() ? exits : QJsonValue(QJsonValue::Undefined);
    return json;
}

BookSection parseBookSection(const JsonField& json, const FilePath& directory) {
    BookSection section{QString::fromStdString(json["title"].toStringOr({}))};
    section.puzzleCount = json["count"].toIntOr(section.puzzleCount);
    GridSpec& grid = section.spec.grid;
    grid.tiling = json["tiling"].toStringOr(grid.tiling);
    grid.columnCount = json["columns"].toIntOr(int(grid.columnCount));
    grid.rowCount = json["rows"].toIntOr(int(grid.columnCount));
    grid.floorCount = json["floors"].toIntOr(1);
    grid.mask = readMaskSourceFromJson(json, directory);
    section.spec.parameters = readGeneratorParametersFromJson(json);
    if (json["start"].exists()) {
        section.spec.endpointOverrides.start = json["start"].toCellCoordinates();
    }
    json["exits"].forEachElement([&](const JsonField& exit) {
        section.spec.endpointOverrides.exits.push_back(exit.toCellCoordinates());
    });
    json["files"].forEachElement(
        [&](const JsonField& file) { section.files.emplace_back(directory / file.toString()); });
    section.unknownKeys = removeJsonObjectKeys(
        json.toObject(),
        listGeneratorParameterKeys() + QStringList{"title", "count", "tiling", "columns", "rows",
                                                   "floors", "start", "exits", "files",
                                                   getJsonKeyForMaskType(grid.mask.type)});
    return section;
}

} // namespace

QByteArray serializeBookSettings(const BookSettings& settings, const FilePath& directory) {
    QJsonArray sections;
    for (const BookSection& section : settings.sections) {
        sections.append(toJson(section, directory));
    }
    QJsonObject json{{"format", formatName},
                     {"version", formatVersion},
                     {"title", settings.title},
                     {"seed", QString::number(settings.seed)},
                     {"paper", QString::fromStdString(settings.paperName)},
                     {"margin", settings.marginMm},
                     {"per_page", settings.puzzlesPerPage},
                     {"style", QString::fromStdString(settings.styleName)},
                     {"answers", settings.includesAnswers},
                     {"rising", settings.sortsByDifficulty},
                     {"sections", sections}};
    for (const QString& key : settings.unknownKeys.keys()) {
        json[key] = settings.unknownKeys[key];
    }
    return QJsonDocument(json).toJson();
}

std::optional<BookSettings> parseBookSettings(const QByteArray& json, const FilePath& directory) {
    if (!json.contains(formatName.latin1())) {
        return std::nullopt;
    }
    const JsonField root(parseJsonOrThrow(json).object(), {});
    if (root.toObject().value("format") != formatName) {
        return std::nullopt;
    }
    if (root["version"].toInt() != formatVersion) {
        throw Error(translateNoop("core", "Unsupported book format version %1, expected %2."),
                    root["version"].toInt(), formatVersion);
    }
    BookSettings settings{QString::fromStdString(root["title"].toStringOr({})),
                          root["seed"].toSeed()};
    settings.paperName = root["paper"].toStringOr(settings.paperName);
    settings.marginMm = root["margin"].toDoubleOr(settings.marginMm);
    settings.puzzlesPerPage = root["per_page"].toIntOr(settings.puzzlesPerPage);
    settings.styleName = root["style"].toStringOr(settings.styleName);
    settings.includesAnswers = root["answers"].toBoolOr(true);
    settings.sortsByDifficulty = root["rising"].toBoolOr(true);
    root["sections"].forEachElement([&](const JsonField& section) {
        settings.sections.push_back(parseBookSection(section, directory));
    });
    settings.unknownKeys = removeJsonObjectKeys(
        root.toObject(), {"format", "version", "title", "seed", "paper", "margin", "per_page",
                          "style", "answers", "rising", "sections"});
    return settings;
}

std::optional<BookSettings> readBookSettings(const FilePath& path) {
    constexpr qint64 maxSize = 4'000'000;
    return readFileWithPathInErrors(path, [&](QIODevice& device) {
        return parseBookSettings(device.read(maxSize), getParentDirectory(path));
    });
}

void stageBookSettingsInTransaction(FileTransaction& transaction, const FilePath& path,
                                    const BookSettings& settings) {
    transaction.stage(path, [&](BufferedWriter& out) {
        out << serializeBookSettings(settings, getParentDirectory(path)).toStdString();
    });
}

Maze readMazeRejectingWarnings(const FilePath& path) {
    const ImportResult importResult =
        getRecognitionResultOrThrow(loadMazeFromFile(path), path).importResult;
    if (!importResult.warnings.empty()) {
        throw Error(translateNoop("core", "“%1” needs a review before it goes into a book. %2"),
                    path, translateMessage(importResult.warnings.front()));
    }
    return importResult.maze;
}

} // namespace mazewright
