#pragma once

#include "models/report/section.h"

#include <QFont>

class QPainter;

// Plots, heat grids and pictures as every report format shows them. Sizes are in pixels, at 96 to the inch.

namespace plumbline {

inline constexpr QStringView chineseFontFamily = u"Noto Sans CJK SC";

/// Measures the same on every device.
QFont reportFont(int pixelSize, bool bold = false);

bool isFigure(const Block &block);
bool isBlankFigure(const Block &block);
QString figureTitle(const Block &figure);
/// Both are figures that read well at half the width, or the left one does and the two share a heading.
bool fitSideBySide(const Block &left, const Block &right);
/// `share` is of the usual height, as far as the labels allow.
QSize figureSize(const Block &figure, int width, double share = 1);
/// From the origin, in colours for paper.
void paintFigure(QPainter &painter, const Block &figure, QSize size);

/// No larger than a gallery shows it in print.
QImage galleryImage(const Picture &picture);
QByteArray encoded(const QImage &image, const char *format);

} // namespace plumbline
