#pragma once

#include "models/report/plot.h"
#include "models/report/status.h"

#include <QPalette>

namespace plumbline {

enum class Theme { System, Light, Dark };

QPalette lightPalette();
QPalette darkPalette();
void applyTheme(Theme theme);
bool isDark(const QPalette &palette);

QColor inkColor(Ink ink, const QPalette &palette);
QColor toneColor(Tone tone, const QPalette &palette);
/// A pale ground for text in the palette's own colour.
QColor toneTint(Tone tone, const QPalette &palette);
/// Goes with the colour, which is never the only signal; empty for Neutral.
QString toneSymbol(Tone tone);
/// `share` of the first colour, and the rest of the second.
QColor blend(const QColor &first, const QColor &second, double share);

} // namespace plumbline
