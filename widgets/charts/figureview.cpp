#include "widgets/charts/figureview.h"

#include "models/core/files.h"
#include "models/project/jobrunner.h"
#include "widgets/charts/plotpainter.h"
#include "widgets/charts/svg.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>

namespace plumbline {

using namespace Qt::StringLiterals;

FigureView::FigureView(QWidget *parent) : QWidget(parent), m_placeholder(tr("Nothing to show yet"))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    update();
}

QImage FigureView::toImage() const
{
    QImage image(size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setFont(figureFont());
    paintFigure(painter, figureBounds(), lightPalette());
    return image;
}

void FigureView::copy() const
{
    QGuiApplication::clipboard()->setImage(toImage());
}

void FigureView::save(const QString &path) const
{
    replaceFile(path, [&](QIODevice &file) {
        if (!path.endsWith(u".svg", Qt::CaseInsensitive)) {
            toImage().save(&file, "PNG");
            return;
        }
        file.write(toSvg(size(), figureFont(),
                         [&](QPainter &painter) { paintFigure(painter, figureBounds(), lightPalette()); }));
    });
}

QRectF FigureView::figureBounds() const
{
    return rect().adjusted(8, 6, -8, -6);
}

QFont FigureView::figureFont() const
{
    // In pixels, to measure the same on a screen, in a picture and in an SVG.
    QFont result = font();
    result.setPixelSize(std::max(fontInfo().pixelSize() - 1, 11));
    return result;
}

void FigureView::paintPlaceholder(QPainter &painter) const
{
    painter.fillRect(rect(), palette().base());
    painter.setPen(shade(palette(), 0.6));
    painter.drawText(figureBounds(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void FigureView::paintFocusFrame(QPainter &painter) const
{
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void FigureView::paintReadout(QPainter &painter, QPointF anchor, const QStringList &lines) const
{
    constexpr double padding = 7;
    constexpr double offset = 14;
    const QFontMetricsF metrics(boldFont(figureFont()));
    double textWidth = 0;
    for (const QString &line : lines) {
        const QFontMetricsF own = textWidth == 0 ? metrics : QFontMetricsF(figureFont());
        textWidth = std::clamp(own.horizontalAdvance(line) + 2, textWidth, std::max(width() - 4 * padding, textWidth));
    }
    const double lineHeight = std::ceil(metrics.height()) + 1;
    QRectF box(0, 0, std::ceil(textWidth) + 2 * padding, double(lines.size()) * lineHeight + padding);
    const bool fitsRight = anchor.x() + offset + box.width() < width();
    box.moveLeft(std::round(std::max(fitsRight ? anchor.x() + offset : anchor.x() - offset - box.width(), 2.0)));
    box.moveTop(std::round(std::max(std::min(anchor.y() + offset, height() - box.height() - 2), 2.0)));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(shade(palette(), 0.3));
    painter.setBrush(shade(palette(), 0.03));
    painter.drawRoundedRect(box.translated(0.5, 0.5), 4, 4);
    painter.setPen(palette().color(QPalette::Text));
    painter.setFont(boldFont(figureFont()));
    QRectF row(box.left() + padding, box.top() + padding / 2, textWidth, lineHeight);
    for (const QString &line : lines) {
        paintLabel(painter, row, Qt::AlignLeft, line);
        painter.setFont(figureFont());
        row.translate(0, lineHeight);
    }
}

void FigureView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addMenuActions(*menu);
    menu->addAction(tr("&Copy chart"), QKeySequence::Copy, this, &FigureView::copy);
    menu->addAction(tr("Save as &PNG…"), this, [this] { askToSave(u"png"_s, tr("PNG picture (*.png)")); });
    menu->addAction(tr("Save as &SVG…"), this, [this] { askToSave(u"svg"_s, tr("SVG drawing (*.svg)")); });
    menu->popup(event->globalPos());
}

void FigureView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QWidget::keyPressEvent(event);
}

void FigureView::askToSave(const QString &suffix, const QString &filter)
{
    const QString name = title().isEmpty() ? tr("Chart") : title().left(60);
    const QString path = askWhereToSave(this, tr("Save chart"), name + u'.' + suffix, filter);
    const QString error = path.isEmpty() ? QString() : messageOf([&] { save(path); });
    if (error.isEmpty())
        return;
    QMessageBox box(QMessageBox::Warning, tr("Save chart"), error, QMessageBox::Ok, this);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace plumbline
