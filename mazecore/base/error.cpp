#include "mazecore/base/error.h"

namespace mazewright {

std::string substituteNumberedPlaceholders(std::string_view pattern,
                                           const std::vector<std::string>& arguments) {
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const bool isPlaceholder = pattern[i] == '%' && i + 1 < pattern.size();
        const size_t index = isPlaceholder ? size_t(pattern[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace mazewright
