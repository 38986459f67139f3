#pragma once

#include <QString>

#include <optional>
#include <vector>

// Numbers as people type them into a field. The readers throw, naming the field, at any other text.

namespace plumbline {

/// With a decimal point or a decimal comma; nothing if the text is empty.
std::optional<double> numberIn(const QString &text, const QString &field);
/// What numberIn() reads back.
QString limitText(const std::optional<double> &limit);
/// With decimal points, parted by commas, semicolons or spaces.
std::vector<double> numbersIn(const QString &text, const QString &field);

} // namespace plumbline
