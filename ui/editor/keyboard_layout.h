#pragma once

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace mazewright {

/// The key of `event`, or for a letter key that types no Latin letter, its letter on a US keyboard.
inline int getLayoutIndependentKey(const QKeyEvent& event) {
    // The three rows of letters, by the XKB key code of their first key.
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    if (event.key() < Qt::Key_A || event.key() > Qt::Key_Z) {
        for (const auto& [firstCode, letters] : rows) {
            if (const quint32 index = event.nativeScanCode() - firstCode; index < letters.size()) {
                return letters[index];
            }
        }
    }
    return event.key();
}

} // namespace mazewright
