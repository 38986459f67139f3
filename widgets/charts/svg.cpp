#include "widgets/charts/svg.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace plumbline {

QByteArray toSvg(QSize size, const QFont &font, const std::function<void(QPainter &)> &paint)
{
    QBuffer device;
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    // Empty, as Qt writes these two unescaped and browsers show them as tool tips.
    generator.setTitle(QStringLiteral(""));
    generator.setDescription(QStringLiteral(""));
    QPainter painter(&generator);
    painter.fillRect(QRect({}, size), Qt::white);
    painter.setFont(font);
    paint(painter);
    painter.end();
    // The reader's computer may lack our font.
    const QRegularExpression family(QStringLiteral("(font-family=\"[^\"]*)\""));
    QByteArray svg = QString::fromUtf8(device.data()).replace(family, QStringLiteral("\\1, sans-serif\"")).toUtf8();
    // XML has no way to hold the control characters that a name from a machine's file may have.
    return svg.removeIf([](char byte) { return uchar(byte) < ' ' && byte != '\n'; });
}

} // namespace plumbline
