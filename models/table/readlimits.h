#pragma once

#include <QtGlobal>

/// What is refused rather than read. docs/importing.md states them.
namespace plumbline::limits {

inline constexpr qint64 columns = 16'384;
inline constexpr qint64 cells = 500'000'000;
inline constexpr qint64 lineBytes = 4'000'000;
/// For xlsx and Q-DAS files, which are held in memory whole: the file itself, and each unpacked part of it.
inline constexpr qint64 wholeFileBytes = 2'000'000'000;
/// Real sheets unpack to some tens of times their size; a zip bomb to a thousand times.
inline constexpr qint64 unpackingRatio = 200;
/// What an xlsx part has besides its rows or texts is held as a tree, which takes up to 16 times its size.
inline constexpr qint64 xmlTreeBytes = 100'000'000;

} // namespace plumbline::limits
