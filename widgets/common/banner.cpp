#include "widgets/common/banner.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace plumbline {
namespace {

constexpr int symbolWidth = 30;

} // namespace

Banner::Banner(QWidget *parent) : QWidget(parent), m_label(plainLabel()), m_layout(new QHBoxLayout(this))
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMargin(3);
    m_layout->setContentsMargins(symbolWidth, 3, 6, 3);
    m_layout->addWidget(m_label, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::setMessage(Tone tone, const QString &text)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
    m_label->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::addWidget(QWidget *widget)
{
    m_layout->addWidget(widget);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneTint(m_tone, palette()));
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setPen(toneColor(m_tone, palette()));
    painter.drawText(QRect(4, 0, symbolWidth - 4, height()), Qt::AlignCenter,
                     m_tone == Tone::Neutral ? QStringLiteral("ℹ") : toneSymbol(m_tone));
}

} // namespace plumbline
