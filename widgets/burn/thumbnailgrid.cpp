#include "widgets/burn/thumbnailgrid.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace plumbline::burn {
namespace {

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        const int line = option.fontMetrics.height();
        const int longestDetail =
            std::max(option.fontMetrics.horizontalAdvance(ThumbnailModel::tr("%1 burnt").arg(u'<' + areaText(0.1))),
                     option.fontMetrics.horizontalAdvance(ThumbnailModel::tr("model: %1").arg(u"defect")));
        return {std::max(line * 13 / 2, longestDetail + 14), line * 15 / 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        const auto tone = Tone(index.data(ThumbnailModel::ToneRole).toInt());
        const bool isSelected = option.state & QStyle::State_Selected;
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(isSelected                              ? QPen(palette.highlight(), 3)
                        : option.state & QStyle::State_HasFocus ? QPen(palette.highlight(), 1, Qt::DashLine)
                                                                : QPen(Qt::NoPen));
        painter->setBrush(tone == Tone::Neutral ? palette.color(QPalette::Window) : toneTint(tone, palette));
        painter->drawRoundedRect(card, 4, 4);

        const int line = option.fontMetrics.height();
        const QRect inside = card.adjusted(4, 4, -4, -2);
        const QRect frame = inside.adjusted(0, 0, 0, -2 * line - 1);
        const auto pixmap = index.data(Qt::DecorationRole).value<QPixmap>();
        QRect picture({}, pixmap.size().scaled(frame.size(), Qt::KeepAspectRatio));
        picture.moveCenter(frame.center());
        painter->drawPixmap(picture, pixmap);

        QRect text(inside.left(), frame.bottom() + 2, inside.width(), line);
        const auto write = [&](const QString &words, const QColor &colour, const QRect &where) {
            painter->setPen(colour);
            painter->drawText(where, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(words, Qt::ElideRight, where.width()));
        };
        write(toneSymbol(tone), toneColor(tone, palette), text);
        write(index.data().toString(), palette.color(QPalette::Text),
              text.adjusted(tone == Tone::Neutral ? 0 : line, 0, 0, 0));
        write(index.data(ThumbnailModel::DetailRole).toString(), inkColor(Ink::Muted, palette),
              text.translated(0, line));
        painter->restore();
    }
};

} // namespace

ThumbnailGrid::ThumbnailGrid(JobRunner &jobs) : m_model(new ThumbnailModel(jobs, this))
{
    setModel(m_model);
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    describe(this, tr("Thumbnails"));
}

void ThumbnailGrid::setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries)
{
    const EntryPointer before = current();
    const int row = currentIndex().row();
    const QSignalBlocker quiet(this);
    m_model->setEntries(std::move(study), std::move(entries));
    // An image that has left the review queue hands its place to the next.
    if (!currentIndex().isValid() && !(before && select(before->number)))
        selectRow(row);
}

EntryPointer ThumbnailGrid::current() const
{
    return currentIndex().isValid() ? m_model->entries().at(currentIndex().row()) : nullptr;
}

Numbers ThumbnailGrid::selectedNumbers() const
{
    Numbers numbers;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            numbers.push_back(m_model->entries().at(row)->number);
    }
    return numbers;
}

bool ThumbnailGrid::select(qint64 number)
{
    const auto &entries = m_model->entries();
    const auto place =
        std::find_if(entries.begin(), entries.end(), [&](auto &entry) { return entry->number == number; });
    if (place != entries.end())
        selectRow(int(place - entries.begin()));
    return place != entries.end();
}

void ThumbnailGrid::step(int rows)
{
    selectRow(currentIndex().row() + rows);
}

void ThumbnailGrid::selectRow(int row)
{
    const QModelIndex index = m_model->index(std::max(std::min(row, m_model->rowCount() - 1), 0));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void ThumbnailGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit currentMoved();
}

/// The base class would visit each of 20,000 rows to learn which are in view.
void ThumbnailGrid::dataChanged(const QModelIndex &, const QModelIndex &, const QList<int> &)
{
    viewport()->update();
}

void ThumbnailGrid::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(inkColor(Ink::Muted, palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No image passes these filters."));
    }
}

} // namespace plumbline::burn
