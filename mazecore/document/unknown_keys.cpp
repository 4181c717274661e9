#include "mazecore/document/unknown_keys.h"

#include "mazecore/document/json_field.h"
#include "mazecore/document/parameters_json.h"

#include <QJsonDocument>

namespace mazewright {
namespace {

/// Calls `visit(text)` with each member of a valid JSON object, or each element of an array.
template <typename Visitor>
void forEachRawJsonMemberOrElement(QByteArrayView container, Visitor visit) {
    int depth = 0;
    qsizetype itemStart = 0;
    for (qsizetype index = 0; index < container.size(); ++index) {
        const char character = container[index];
        if (character == '"') {
            while (container[++index] != '"') {
                index += container[index] == '\\' ? 1 : 0;
            }
        } else if (character == '{' || character == '[') {
            itemStart = depth++ == 0 ? index + 1 : itemStart;
        } else if (character == ',' ? depth == 1
                                    : (character == '}' || character == ']') && --depth == 0) {
            if (const auto item = container.sliced(itemStart, index - itemStart).trimmed();
                !item.isEmpty()) {
                visit(item);
            }
            itemStart = index + 1;
        }
    }
}

/// Splits `"key": value`.
std::pair<QString, QByteArrayView> splitJsonMemberKeyAndValue(QByteArrayView member) {
    qsizetype end = 1;
    while (member[end] != '"') {
        end += member[end] == '\\' ? 2 : 1;
    }
    const QByteArray key = '[' + member.first(end + 1).toByteArray() + ']';
    return {QJsonDocument::fromJson(key)[0].toString(),
            member.sliced(member.indexOf(':', end) + 1)};
}

} // namespace

UnknownKeys collectUnknownJsonMembers(const QByteArray& json, const QJsonObject& root) {
    static const QStringList rootKeys{"format",      "version",   "tiling", "columns", "rows",
                                      "floors",      "start",     "exits",  "recipe",  "stairs",
                                      "stair_locks", "crossings", "walls",  "locks"};
    static const QStringList parameterKeys = listGeneratorParameterKeys() << "seed";
    static const QStringList crossingKeys{"cell", "over", "under"};

    const auto hasUnknownKey = [](const QJsonObject& object, const QStringList& knownKeys) {
        return !std::ranges::all_of(object.keys(),
                                    [&](const QString& key) { return knownKeys.contains(key); });
    };
    const QJsonArray crossings = root["crossings"].toArray();
    const bool crossingsHaveUnknownKeys =
        std::ranges::any_of(crossings, [](const QJsonValue& crossing) {
            return crossing.toObject().size() > crossingKeys.size();
        });
    UnknownKeys unknownKeys;
    if (!hasUnknownKey(root, rootKeys) &&
        !hasUnknownKey(root["recipe"].toObject(), parameterKeys) && !crossingsHaveUnknownKeys) {
        return unknownKeys;
    }

    const auto collectUnknownMembers = [&](QByteArrayView object, const QString& owner,
                                           const QStringList& knownKeys) {
        forEachRawJsonMemberOrElement(object, [&](QByteArrayView member) {
            if (!knownKeys.contains(splitJsonMemberKeyAndValue(member).first)) {
                unknownKeys[owner].append(owner.isEmpty() ? ",\n  " : ", ").append(member);
            }
        });
    };
    collectUnknownMembers(json, {}, rootKeys);
    forEachRawJsonMemberOrElement(json, [&](QByteArrayView member) {
        const auto [key, value] = splitJsonMemberKeyAndValue(member);
        if (key == "recipe" && value.trimmed().startsWith('{')) {
            collectUnknownMembers(value, key, parameterKeys);
        } else if (key == "crossings" && crossingsHaveUnknownKeys &&
                   value.trimmed().startsWith('[')) {
            forEachRawJsonMemberOrElement(value, [&](QByteArrayView crossing) {
                const JsonField parsed(QJsonDocument::fromJson(crossing.toByteArray()).object(),
                                       key);
                collectUnknownMembers(
                    crossing, QString::fromStdString(cellName(parsed["cell"].toCellCoordinates())),
                    crossingKeys);
            });
        }
    });
    return unknownKeys;
}

} // namespace mazewright
