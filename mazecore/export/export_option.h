#pragma once

#include <QColor>
#include <QVariant>

#include <map>
#include <optional>
#include <span>

namespace mazewright {

/// The values of export options, by option name.
class ExportOptionValues {
public:
    ExportOptionValues() = default;
    ExportOptionValues(std::initializer_list<std::pair<const std::string, QVariant>> values)
        : values_(values) {}

    void set(const std::string& name, const QVariant& value) { values_[name] = value; }
    /// A null QVariant if the option is not set.
    QVariant get(const std::string& name) const {
        const auto found = values_.find(name);
        return found != values_.end() ? found->second : QVariant();
    }
    bool contains(const std::string& name) const { return get(name).isValid(); }

    template <typename Value>
    std::optional<Value> find(const std::string& name) const {
        return contains(name) ? std::optional(get(name).value<Value>()) : std::nullopt;
    }

private:
    std::map<std::string, QVariant> values_;
};

/// Definition of an export option, from which the command-line option, its help text and the export
/// form field are built.
struct ExportOptionDefinition {
    enum class Type { Number, Flag, Choice, Color, Text };
    enum class Unit { None, Pixels, Millimeters, Meters, Seconds };
    /// Which formats share the value that the export form stores.
    enum class PersistenceScope { PerFamily, AllFormats, None };
    struct Choice {
        const char* name;
        const char* title;
    };

    /// The command line has `--NAME`, or `--no-NAME` for a flag whose default is true.
    const char* name;
    const char* label;
    const char* help;
    Type type = Type::Number;
    Unit unit = Unit::None;
    QVariant defaultValue{}; ///< Null if the format derives the value from the maze.
    double minimum = 0;
    double maximum = 1e6;
    double step = 1;
    int decimalCount = 0; ///< With 0, a length is rounded, and a count must be an integer.
    const char* minimumLabel = nullptr; ///< Shown instead of the minimum value in the form.
    std::vector<Choice> choices{};
    PersistenceScope persistence = PersistenceScope::PerFamily;
    /// Changing it in the form resets the options that have `deriveDefault`.
    bool isPreset = false;
    bool allowsTransparency = false;
    bool isCommandLineOnly = false;
    /// Both callbacks receive the values of the preceding options in the format's list.
    QVariant (*deriveDefault)(const ExportOptionValues&) = nullptr;
    bool (*isApplicable)(const ExportOptionValues&) = nullptr;

    const char* getUnitSymbol() const;
};

/// Returns a value for each applicable option in `specs`, from `givenValues` or else its default.
/// Throws if a number is out of range.
ExportOptionValues resolveOptionsWithDefaults(std::span<const ExportOptionDefinition> specs,
                                              const ExportOptionValues& givenValues);

template <typename Row>
std::vector<ExportOptionDefinition::Choice> makeOptionChoicesFromTable(std::span<const Row> table) {
    std::vector<ExportOptionDefinition::Choice> choices;
    for (const Row& row : table) {
        choices.push_back({row.name, row.title});
    }
    return choices;
}

} // namespace mazewright
