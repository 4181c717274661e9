#pragma once

#include "mazecore/base/error.h"

#include <algorithm>
#include <cctype>
#include <span>

namespace mazewright {

/// The `name` of each row of `table`, comma-separated, for messages and help.
template <typename Row>
std::string joinEntryNamesWithCommas(std::span<const Row> table) {
    std::string names;
    for (const Row& row : table) {
        names += (names.empty() ? "" : ", ") + std::string(row.name);
    }
    return names;
}

/// Case-insensitive lookup. Throws an `Error` that names `parameterName` if no row of `table` has
/// this `name`.
template <typename Row>
const Row& findEntryByNameOrThrow(std::span<const Row> table, std::string_view name,
                                  const char* parameterName = Row::parameterName) {
    const auto equalsIgnoringCase = [](unsigned char a, unsigned char b) {
        return a == std::tolower(b);
    };
    for (const Row& row : table) {
        if (std::ranges::equal(std::string_view(row.name), name, equalsIgnoringCase)) {
            return row;
        }
    }
    throw Error(translateNoop("core", "The value “%1” for “%2” is not one of: %3."), name,
                parameterName, joinEntryNamesWithCommas(table));
}

} // namespace mazewright
