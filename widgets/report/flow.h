#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

class QFont;
class QPainter;

// Typesetting: content becomes a column of strips, which is then cut into pages. Sizes are in pixels, at 96 to the
// inch.

namespace plumbline {

struct TextStyle {
    int size = 11;
    bool bold = false;
    QColor color = QColor(0x1b2129);

    QFont font() const;
    double lineHeight() const { return size * 1.45; }
    double widthOf(const QString &text) const;
    /// Breaks between words where it can. There is at least one line.
    QStringList wrap(const QString &text, double width) const;
};

inline constexpr QRgb mutedInk = 0x5d6673;
inline constexpr QRgb ruleInk = 0xd0d5dc;
inline constexpr QRgb groundInk = 0xf3f4f6;

/// What stays together on a page. It holds plain values, so any thread may paint it.
struct Strip {
    using Paint = std::function<void(QPainter &)>;

    double height = 0;
    /// Dropped at the top of a page.
    double spaceBefore = 0;
    bool keepWithNext = false;
    /// Put before this strip if it begins a page: a table's header.
    std::shared_ptr<const Strip> reminder;
    std::vector<Paint> parts;
    /// For a figure, which can give way: the same strip at a share of its height.
    std::function<Strip(double)> squeezed;

    /// Each makes the strip at least as tall as what it adds, and returns the bottom of that.
    double addLines(const QStringList &lines, const TextStyle &style, QPointF corner, double width,
                    Qt::Alignment alignment = Qt::AlignLeft);
    double addText(const QString &text, const TextStyle &style, QPointF corner, double width,
                   Qt::Alignment alignment = Qt::AlignLeft);
    /// Under all that has been added.
    void addGround(const QRectF &rect, const QColor &color);
    void addRule(double y, double width, const QColor &color = ruleInk, double thickness = 0.7);

    void paint(QPainter &painter, QPointF corner) const;
};

using Flow = std::vector<Strip>;

/// A strip for each line, so that long text can pass from page to page, though never one line alone.
void appendText(Flow &flow, const QString &text, const TextStyle &style, double width, double spaceBefore);
/// The same, kept with what follows.
void appendHeading(Flow &flow, const QString &text, const TextStyle &style, double width, double spaceBefore);

/// Cuts the flow into pages of this height. Figures are made a little lower if that saves a page.
std::vector<Flow> paginate(const Flow &flow, double height);

} // namespace plumbline
