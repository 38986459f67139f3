#include "widgets/common/ticklist.h"

#include "widgets/common/controls.h"

namespace plumbline {

TickList::TickList(const QString &name, const QString &help, int mostLines) : m_mostLines(mostLines)
{
    describe(this, name, help);
    setSpacing(1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        emit ticked(changed->text(), changed->checkState() == Qt::Checked);
    });
}

void TickList::setNames(const QStringList &names, const std::function<bool(const QString &)> &isTicked)
{
    const QSignalBlocker quiet(this);
    const QString current = currentItem() ? currentItem()->text() : QString();
    // Items are reused, because this runs within the signal of the one that the user has just ticked.
    for (int row = 0; row < names.size(); ++row) {
        QListWidgetItem *entry = row < count() ? item(row) : new QListWidgetItem(this);
        if (entry->text() != names[row]) {
            entry->setText(names[row]);
            entry->setToolTip(plainToolTip(names[row]));
        }
        entry->setCheckState(isTicked(names[row]) ? Qt::Checked : Qt::Unchecked);
    }
    while (count() > names.size())
        delete takeItem(count() - 1);
    if (const int row = int(names.indexOf(current)); row >= 0 && row != currentRow())
        setCurrentRow(row);
    const int line = std::max(sizeHintForRow(0), fontMetrics().height()) + 2 * spacing();
    setFixedHeight(std::clamp(count(), 2, m_mostLines) * line + 2 * frameWidth() + 2);
}

} // namespace plumbline
