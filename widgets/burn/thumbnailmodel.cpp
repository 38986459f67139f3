#include "widgets/burn/thumbnailmodel.h"

#include "models/core/format.h"
#include "models/project/jobrunner.h"
#include "models/studies/burn/overlay.h"
#include "widgets/common/controls.h"

namespace plumbline::burn {

ThumbnailModel::ThumbnailModel(JobRunner &jobs, QObject *parent) : QAbstractListModel(parent), m_jobs(jobs)
{
    m_nextBatch.setSingleShot(true);
    connect(&m_nextBatch, &QTimer::timeout, this, &ThumbnailModel::drawWanted);
}

void ThumbnailModel::setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries)
{
    const int before = rowCount();
    const int after = int(entries.size());
    const bool continues = after >= before && std::equal(m_entries.begin(), m_entries.end(), entries.begin(),
                                                         [](auto &a, auto &b) { return a->number == b->number; });
    if (!continues)
        beginResetModel();
    else if (after > before)
        beginInsertRows({}, before, after - 1);
    m_study = std::move(study);
    m_entries = std::move(entries);
    if (!continues)
        endResetModel();
    else if (after > before)
        endInsertRows();
    redraw();
}

void ThumbnailModel::setOverlayShown(bool shown)
{
    m_isOverlayShown = shown;
    redraw();
}

void ThumbnailModel::redraw()
{
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

int ThumbnailModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QImage ThumbnailModel::Look::drawn() const
{
    const QImage image = QImage::fromData(entry->thumbnail, "jpeg");
    return hasOverlay ? withOverlay(image, *entry->finding->map, threshold) : image;
}

QPixmap ThumbnailModel::pixmapOf(const EntryPointer &entry) const
{
    const Look look{entry, m_isOverlayShown && entry->finding && entry->finding->map,
                    outlineThreshold(*m_study, *entry)};
    const Drawn *drawn = m_drawn.object(entry->number);
    if (!drawn || drawn->look != look) {
        m_wanted[entry->number] = look;
        m_nextBatch.start();
    }
    // Undo frees an image's number for another.
    return drawn && drawn->look.entry->checksum == entry->checksum ? drawn->pixmap : QPixmap();
}

/// One batch at a time. The view then asks again for what it shows by then, so none is drawn that has scrolled by.
void ThumbnailModel::drawWanted()
{
    if (m_wanted.empty() || std::exchange(m_isDrawing, true))
        return;
    const auto ended = [this] {
        m_isDrawing = false;
        m_wanted.clear();
        redraw();
    };
    using Batch = std::vector<std::pair<Look, QImage>>;
    m_jobs.run(
        {.owner = this, .onEnd = ended},
        [wanted = m_wanted](const Progress &progress) {
            Batch batch;
            for (const auto &[number, look] : wanted) {
                progress.check();
                batch.emplace_back(look, look.drawn());
            }
            return batch;
        },
        [this](const Batch &batch) {
            for (const auto &[look, image] : batch)
                m_drawn.insert(look.entry->number, new Drawn{look, QPixmap::fromImage(image)});
        });
}

QString ThumbnailModel::detailOf(const Entry &entry, const Result &result)
{
    if (result.disagrees)
        return tr("model: %1").arg(result.modelClass);
    if (entry.isExample())
        return entry.mask.isEmpty() ? tr("label") : tr("with mask");
    if (entry.decision)
        return tr("reviewed");
    if (const double area = result.areaPercent; area > 0)
        return tr("%1 burnt").arg(area < 0.1 ? u'<' + areaText(0.1) : formatPercent(area / 100, area < 10 ? 1 : 0));
    return entry.finding ? tr("%1 sure").arg(confidenceText(result.confidence)) : entry.file.section(u'/', -1);
}

QVariant ThumbnailModel::data(const QModelIndex &index, int role) const
{
    const EntryPointer &entry = m_entries.at(index.row());
    const Result result = resultOf(*m_study, *entry);
    switch (role) {
    case Qt::DisplayRole:
        return result.finalClass.isEmpty() ? tr("Unlabelled") : result.finalClass;
    case DetailRole:
        return detailOf(*entry, result);
    case ToneRole:
        return int(!entry->isExample() ? verdictTone(result.verdict)
                   : result.disagrees  ? Tone::Warning
                                       : Tone::Neutral);
    case Qt::DecorationRole:
        return pixmapOf(entry);
    case Qt::ToolTipRole:
        return plainToolTip(
            QStringList{entry->file, data(index, Qt::DisplayRole).toString(), detailOf(*entry, result)}.join(u'\n'));
    case Qt::AccessibleTextRole:
        return QStringList{entry->file, result.finalClass, verdictName(result.verdict)}.join(QStringLiteral(", "));
    default:
        return {};
    }
}

} // namespace plumbline::burn
