#include "widgets/common/figurestrip.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace plumbline {

class FigureStrip::Card : public QWidget {
public:
    Card() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); }

    void setFigure(const Figure &figure)
    {
        m_figure = figure;
        const QString symbol = toneSymbol(figure.tone);
        m_value = symbol.isEmpty() ? figure.value : symbol + u' ' + figure.value;
        describe(this, QStringLiteral("%1: %2 %3").arg(figure.label, figure.value, figure.detail).trimmed(),
                 figure.help);
        setToolTip(plainToolTip((accessibleName() + u'\n' + figure.help).trimmed()));
        update();
    }

    /// The width that shows all three lines whole.
    int neededWidth() const
    {
        const QFontMetrics small = fontMetrics();
        return 2 * padding +
               std::max({small.horizontalAdvance(m_figure.label), small.horizontalAdvance(m_figure.detail),
                         QFontMetrics(valueFont()).horizontalAdvance(m_value)});
    }

    QSize sizeHint() const override
    {
        return {0, 2 * fontMetrics().height() + QFontMetrics(valueFont()).height() + padding};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        int top = padding / 2;
        const auto drawLine = [&](const QString &text, const QFont &lineFont, const QColor &colour) {
            const QFontMetrics metrics(lineFont);
            painter.setFont(lineFont);
            painter.setPen(colour);
            painter.drawText(padding, top + metrics.ascent(),
                             metrics.elidedText(text, Qt::ElideRight, width() - padding - 2));
            top += metrics.height();
        };
        drawLine(m_figure.label, font(), palette().color(QPalette::PlaceholderText));
        drawLine(m_value, valueFont(), toneColor(m_figure.tone, palette()));
        drawLine(m_figure.detail, font(), palette().color(QPalette::PlaceholderText));
    }

private:
    static constexpr int padding = 10;

    QFont valueFont() const
    {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.45);
        large.setBold(true);
        return large;
    }

    Figure m_figure;
    QString m_value;
};

FigureStrip::FigureStrip(QWidget *parent) : QWidget(parent), m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins({});
    hide();
}

void FigureStrip::setFigures(const std::vector<Figure> &figures)
{
    for (; m_cards.size() > figures.size(); m_cards.pop_back())
        delete m_cards.back();
    while (m_cards.size() < figures.size())
        m_layout->addWidget(m_cards.emplace_back(new Card));
    for (std::size_t i = 0; i < figures.size(); ++i) {
        m_cards[i]->setFigure(figures[i]);
        // In coarse steps, so that the cards hold still while live figures tick.
        m_layout->setStretch(int(i), m_cards[i]->neededWidth() / 24 + 1);
    }
    setVisible(!figures.empty());
}

} // namespace plumbline
