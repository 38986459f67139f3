#include "widgets/live/overviewtile.h"

#include "widgets/common/theme.h"
#include "widgets/live/statustext.h"

#include <QPainter>

namespace plumbline {
namespace {

/// In the largest letters, up to `height`, that fit the box.
void drawFitted(QPainter &painter, const QRectF &box, const QString &text, double height, bool isBold)
{
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QFont font = painter.font();
    font.setBold(isBold);
    for (int size = int(height); size > 6; size = size * 9 / 10) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (box.contains(painter.boundingRect(box, flags, text)))
            break;
    }
    painter.drawText(box, flags, text);
}

} // namespace

OverviewTile::OverviewTile()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 110);
    setCursor(Qt::PointingHandCursor);
}

void OverviewTile::showStudy(const Study &study, const LiveStatus &status)
{
    const Status verdict = study.status();
    // A study that hears nothing must never look all right.
    if (status.alarmCount > 0) {
        std::tie(m_tone, m_word, m_sentence) = std::tuple(Tone::Alarm, tr("ALARM"), status.alarm);
    } else if (!status.isActive()) {
        std::tie(m_tone, m_word, m_sentence) = std::tuple(Tone::Alarm, tr("STOPPED"), status.failure);
    } else if (status.phase == Phase::Waiting || !status.lastSample.isValid() || status.isOverdue()) {
        std::tie(m_tone, m_word, m_sentence) = std::tuple(Tone::Warning, tr("NO DATA"), status.obstacle);
    } else {
        // A control chart's verdict is about now; the others' are about all parts so far.
        m_tone = study.kind().watchesProcess ? verdict.tone : Tone::Good;
        m_word = m_tone == Tone::Alarm ? tr("ALARM") : m_tone == Tone::Warning ? tr("CHECK") : tr("OK");
        m_sentence = verdict.verdict;
    }
    m_name = study.name;
    QStringList footer{phaseText(status), ageText(status), incidentsText(study.connection)};
    footer.removeAll(QString());
    m_footer = footer.join(u"  ·  ");
    setAccessibleName(m_name);
    setAccessibleDescription(QStringList{m_word, m_sentence, m_footer}.join(u'\n'));
    update();
}

void OverviewTile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = toneColor(m_tone, palette());
    const bool isFilled = m_tone == Tone::Alarm;
    painter.setPen(QPen(hasFocus() ? palette().text().color() : colour, 3));
    painter.setBrush(isFilled ? colour : toneTint(m_tone, palette()));
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 10, 10);

    const double unit = height() / 100.0;
    const auto band = [&](double top, double size) {
        return QRectF(0.04 * width(), top * unit, 0.92 * width(), size * unit);
    };
    const QColor text = palette().color(isFilled ? QPalette::Base : QPalette::Text);
    painter.setPen(text);
    drawFitted(painter, band(4, 19), m_name, 13 * unit, true);
    drawFitted(painter, band(62, 23), m_sentence, 7 * unit, false);
    drawFitted(painter, band(87, 9), m_footer, 6 * unit, false);
    painter.setPen(isFilled ? text : colour);
    drawFitted(painter, band(24, 37), (toneSymbol(m_tone) + QChar::Nbsp + QString(m_word).replace(u' ', QChar::Nbsp)),
               30 * unit, true);
}

} // namespace plumbline
