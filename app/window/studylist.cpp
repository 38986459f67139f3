#include "app/window/studylist.h"

#include "app/window/workspaces.h"
#include "models/live/livehub.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/statustext.h"

#include <QAction>
#include <QPainter>
#include <QStyledItemDelegate>

namespace plumbline {
namespace {

enum Role { IdRole = Qt::UserRole, ToneRole };

/// The name, and under it the kind and the state.
class StudyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(palette.highlight(), 1) : QPen(Qt::NoPen));
            painter->setBrush(blend(palette.color(QPalette::Highlight), palette.color(QPalette::Base), 0.2));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        const int line = option.fontMetrics.height();
        const QRect inner = option.rect.adjusted(6, 6, -2, -6);
        const int iconSize = line * 3 / 2;
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, inner.left(), inner.top(), iconSize, inner.height());

        const QRect text = inner.adjusted(iconSize + 7, 0, 0, 0);
        const auto drawLine = [&](int role, Qt::Alignment place, const QColor &colour) {
            painter->setPen(colour);
            painter->drawText(text, int(place) | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, text.width()));
        };
        const auto tone = Tone(index.data(ToneRole).toInt());
        drawLine(Qt::DisplayRole, Qt::AlignTop, palette.color(QPalette::Text));
        drawLine(Qt::AccessibleDescriptionRole, Qt::AlignBottom,
                 tone == Tone::Neutral ? palette.color(QPalette::PlaceholderText) : toneColor(tone, palette));
        painter->restore();
    }
};

/// What most needs the user's eye.
std::pair<Tone, QString> stateOf(const Study &study, const LiveStatus &live, const Project &project)
{
    // A control chart's verdict is about now; the others' are about all parts so far.
    const Tone now = study.kind().watchesProcess ? study.status().tone : Tone::Neutral;
    if (live.alarmCount > 0 || now == Tone::Alarm)
        return {Tone::Alarm, live.isActive() ? StudyList::tr("Alarm, live") : StudyList::tr("Alarm")};
    if (live.isActive() || !live.failure.isEmpty())
        return {phaseTone(live), phaseText(live)};
    if (study.isStale())
        return {Tone::Warning, StudyList::tr("Stale")};
    if (!study.isFitted())
        return {Tone::Neutral, study.itemCount() == 0 ? StudyList::tr("No data yet") : StudyList::tr("No model yet")};
    const StudyPointer followed = study.connection.link ? project.find(study.connection.link->study) : nullptr;
    if (!(followed ? *followed : study).connection.source.isEmpty())
        return {Tone::Warning, StudyList::tr("Not connected")};
    if (now == Tone::Warning && !study.simulated)
        return {Tone::Warning, StudyList::tr("Needs attention")};
    return {Tone::Neutral, study.simulated ? StudyList::tr("Simulated") : StudyList::tr("Up to date")};
}

} // namespace

StudyList::StudyList(LiveHub &liveHub) : m_liveHub(liveHub), m_document(liveHub.document())
{
    describe(this, tr("Studies"));
    setItemDelegate(new StudyDelegate(this));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    addAction(tr("&Rename"), Qt::Key_F2, this, [this] { editItem(currentItem()); });
    addAction(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, this, &StudyList::duplicate);
    addAction(tr("&Delete"), QKeySequence::Delete, this, [this] {
        m_document.removeStudy(currentStudy()->id);
    })->setShortcutContext(Qt::WidgetShortcut);

    connect(this, &QListWidget::currentRowChanged, this, &StudyList::currentStudyChanged);
    connect(this, &QListWidget::itemChanged, this, &StudyList::rename);
    connect(&m_document, &Document::projectChanged, this, &StudyList::rebuild);
    connect(&m_document, &Document::projectReplaced, this, &QListWidget::clear);
    connect(&m_document, &Document::studyChanged, this, [this](QUuid id, Document::Change change) {
        refresh(id);
        if (change == Document::Change::Edited)
            emit currentStudyChanged();
    });
    // A linked chart has the connection of the study that it follows.
    connect(&liveHub, &LiveHub::statusChanged, this, [this] {
        for (const StudyPointer &study : m_document.project().studies)
            refresh(study->id);
    });
    rebuild();
}

StudyPointer StudyList::currentStudy() const
{
    return currentItem() ? m_document.project().find(currentItem()->data(IdRole).toUuid()) : nullptr;
}

void StudyList::setCurrentStudy(QUuid id)
{
    setCurrentRow(int(m_document.project().positionOf(id)));
}

void StudyList::rebuild()
{
    const StudyPointer current = currentStudy();
    const int row = current ? int(m_document.project().positionOf(current->id)) : currentRow();
    {
        const QSignalBlocker quiet(this);
        clear();
        for (const StudyPointer &study : m_document.project().studies) {
            auto *item = new QListWidgetItem(iconOf(study->kind()), study->name, this);
            item->setData(IdRole, study->id);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            refresh(study->id);
        }
        setCurrentRow(std::min(std::max(row, 0), count() - 1));
    }
    for (QAction *action : actions())
        action->setEnabled(count() > 0);
    emit currentStudyChanged();
}

void StudyList::refresh(QUuid id)
{
    const QSignalBlocker quiet(this);
    QListWidgetItem *entry = item(int(m_document.project().positionOf(id)));
    // The hub may hear of a change to the project before the list does.
    if (!entry || entry->data(IdRole).toUuid() != id)
        return;
    const Study &study = *m_document.project().find(id);
    const auto [tone, state] = stateOf(study, m_liveHub.status(id), m_document.project());
    entry->setText(study.name);
    entry->setToolTip(plainToolTip(study.name));
    entry->setData(Qt::AccessibleDescriptionRole, (toneSymbol(tone) + u' ' + state).trimmed());
    entry->setData(ToneRole, int(tone));
}

void StudyList::rename(const QListWidgetItem *item)
{
    const QUuid id = item->data(IdRole).toUuid();
    const QString name = m_document.project().freeName(item->text().simplified(), id);
    if (name.isEmpty() || name == m_document.project().find(id)->name)
        refresh(id);
    else
        m_document.edit(id, tr("Rename study"), [name](Study &study) { study.name = name; });
}

void StudyList::duplicate()
{
    const std::shared_ptr<Study> twin = currentStudy()->duplicate(m_document.project().trailOf(*currentStudy()));
    m_document.addStudy(twin, tr("Duplicate “%1”").arg(twin->name));
    setCurrentStudy(twin->id);
}

} // namespace plumbline
