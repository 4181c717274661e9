#include "mazecore/document/json_field.h"

#include "mazecore/base/error.h"

namespace mazewright {

JsonField JsonField::operator[](const char* key) const {
    if (!value_.isObject()) {
        throwInvalidValue(translateNoop("core", "“%1” should be an object."));
    }
    return {value_[QLatin1String(key)], name_.isEmpty() ? QString(key) : name_ + "." + key};
}

int JsonField::toInt() const {
    if (value_.toInt(0) != value_.toInt(1)) {
        throwInvalidValue(translateNoop("core", "“%1” should be an integer."));
    }
    return value_.toInt();
}

std::string JsonField::toString() const {
    if (!value_.isString()) {
        throwInvalidValue(translateNoop("core", "“%1” should be a string."));
    }
    return value_.toString().toStdString();
}

uint64_t JsonField::toSeed() const {
    bool isValid = false;
    const uint64_t parsed = value_.toString().toULongLong(&isValid);
    if (!isValid) {
        throwInvalidValue(
            translateNoop("core", "“%1” should be an unsigned 64-bit integer in quotes."));
    }
    return parsed;
}

CellCoordinates JsonField::toCellCoordinates() const {
    const QJsonArray components = value_.toArray();
    if (components.size() != 2 && components.size() != 3) {
        throwInvalidValue(translateNoop(
            "core", "“%1” should name cells as [column, row] or [column, row, floor]."));
    }
    const auto getComponent = [&](int index) { return JsonField(components.at(index), name_); };
    return {getComponent(0).toInt(), getComponent(1).toInt(),
            components.size() == 3 ? getComponent(2).toInt() : 0};
}

QJsonArray JsonField::toArray() const {
    if (!value_.isArray()) {
        throwInvalidValue(translateNoop("core", "“%1” should be an array."));
    }
    return value_.toArray();
}

void JsonField::throwInvalidValue(const char* pattern) const {
    throw Error(value_.isUndefined() ? translateNoop("core", "“%1” is missing.") : pattern, name_);
}

double JsonField::toDoubleOr(double fallback) const {
    if (exists() && !value_.isDouble()) {
        throwInvalidValue(translateNoop("core", "“%1” should be a number."));
    }
    return value_.toDouble(fallback);
}

bool JsonField::toBoolOr(bool fallback) const {
    if (exists() && !value_.isBool()) {
        throwInvalidValue(translateNoop("core", "“%1” should be true or false."));
    }
    return value_.toBool(fallback);
}

std::string toJsonStringLiteral(const std::string& text) {
    const QByteArray array =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2).toStdString();
}

QJsonDocument parseJsonOrThrow(const QByteArray& json) {
    QJsonParseError parseError{};
    QJsonDocument document = QJsonDocument::fromJson(json, &parseError);
    if (!document.isNull()) {
        return document;
    }
    const QByteArrayView trimmed = QByteArrayView(json).trimmed();
    if ((trimmed.startsWith('{') && !trimmed.endsWith('}')) || parseError.offset >= json.size()) {
        throw Error(translateNoop("core", "The file is truncated: unexpected end of JSON."));
    }
    throw Error(translateNoop("core", "Invalid JSON at line %1: %2."),
                QByteArrayView(json).first(parseError.offset).count('\n') + 1,
                parseError.errorString());
}

} // namespace mazewright
