#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QFont;
class QPainter;

namespace plumbline {

/// What `paint` draws on white, as an SVG document.
QByteArray toSvg(QSize size, const QFont &font, const std::function<void(QPainter &)> &paint);

} // namespace plumbline
