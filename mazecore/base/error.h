#pragma once

#include <format>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace mazewright {

/// Marks `text` for translation without depending on Qt; `translateMessage()` looks it up for
/// display.
constexpr const char* translateNoop(const char* /*context*/, const char* text) {
    return text;
}

/// Replaces %1 to %9 in one pass, so an argument that contains "%2" stays as it is.
std::string substituteNumberedPlaceholders(std::string_view pattern,
                                           const std::vector<std::string>& arguments);

/// An error that the user can act on. The pattern and its arguments are stored separately so that
/// the pattern can be translated.
class Error : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Error(const char* pattern, const Arguments&... arguments)
        : std::runtime_error(substituteNumberedPlaceholders(pattern, {toString(arguments)...})),
          pattern_(pattern), arguments_{toString(arguments)...} {}

    const char* messageTemplate() const { return pattern_; }
    const std::vector<std::string>& arguments() const { return arguments_; }

private:
    template <typename Value>
    static std::string toString(const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            return std::to_string(value);
        } else if constexpr (std::is_floating_point_v<Value>) {
            return std::format("{:.10g}", value);
        } else if constexpr (requires { value.toStdString(); }) {
            return value.toStdString();
        } else {
            return std::string(value);
        }
    }

    const char* pattern_;
    std::vector<std::string> arguments_;
};

} // namespace mazewright
