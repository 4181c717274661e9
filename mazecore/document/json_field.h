#pragma once

#include "mazecore/grid/cell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

/// A JSON value with its key path. The typed conversions throw an `Error` that names that path.
class JsonField {
public:
    JsonField(QJsonValue value, QString name) : value_(std::move(value)), name_(std::move(name)) {}

    bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    JsonField operator[](const char* key) const;

    int toInt() const;
    int toIntOr(int fallback) const { return exists() ? toInt() : fallback; }
    double toDoubleOr(double fallback) const;
    bool toBoolOr(bool fallback) const;
    std::string toString() const;
    std::string toStringOr(const std::string& fallback) const {
        return exists() ? toString() : fallback;
    }
    /// Parses an unsigned 64-bit integer from a string; JSON numbers lose precision above 2^53.
    uint64_t toSeed() const;
    CellCoordinates toCellCoordinates() const;
    QJsonArray toArray() const;
    QJsonObject toObject() const { return value_.toObject(); }

    /// Calls `visit(field)` for each array element. Does nothing if the value is missing or null.
    template <typename Visitor>
    void forEachElement(Visitor visit) const {
        for (const auto& item : exists() ? toArray() : QJsonArray()) {
            visit(JsonField(item, name_));
        }
    }

    /// Throws `Error(pattern, name)`, or a missing-key error if the value is undefined.
    [[noreturn]] void throwInvalidValue(const char* pattern) const;

private:
    QJsonValue value_;
    QString name_;
};

/// `text` as a JSON string literal.
std::string toJsonStringLiteral(const std::string& text);

/// Throws `Error` if `json` is truncated, or with the line number if it has a syntax error.
QJsonDocument parseJsonOrThrow(const QByteArray& json);

} // namespace mazewright
