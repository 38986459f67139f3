#include "widgets/burn/thumbnailmodel.h"

#include "models/core/format.h"
#include "models/studies/burn/overlay.h"
#include "widgets/common/controls.h"

namespace plumbline::burn {

void ThumbnailModel::setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries)
{
    if (m_study && m_study->limits.threshold != study->limits.threshold)
        m_drawn.clear();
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
    m_drawn.clear();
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

QPixmap ThumbnailModel::pixmapOf(const EntryPointer &entry) const
{
    if (const Drawn *drawn = m_drawn.object(entry->number); drawn && drawn->entry == entry)
        return drawn->pixmap;
    QImage image = QImage::fromData(entry->thumbnail, "jpeg");
    if (m_isOverlayShown && entry->finding && entry->finding->map)
        image = withOverlay(image, *entry->finding->map, outlineThreshold(*m_study, *entry));
    const QPixmap pixmap = QPixmap::fromImage(image);
    m_drawn.insert(entry->number, new Drawn{entry, pixmap});
    return pixmap;
}

QVariant ThumbnailModel::data(const QModelIndex &index, int role) const
{
    const EntryPointer &entry = m_entries.at(index.row());
    const Result result = resultOf(*m_study, *entry);
    switch (role) {
    case Qt::DisplayRole:
        return result.finalClass.isEmpty() ? tr("Unlabelled") : result.finalClass;
    case DetailRole:
        if (result.disagrees)
            return tr("model: %1").arg(result.modelClass);
        if (entry->isExample())
            return entry->mask.isEmpty() ? tr("label") : tr("label and mask");
        if (entry->decision)
            return tr("reviewed");
        if (const double area = result.areaPercent; area > 0)
            return tr("%1 burnt").arg(area < 10 ? areaText(area) : formatPercent(area / 100, 0));
        return entry->finding ? tr("%1 sure").arg(confidenceText(result.confidence)) : entry->file.section(u'/', -1);
    case ToneRole:
        return int(!entry->isExample() ? verdictTone(result.verdict)
                   : result.disagrees  ? Tone::Warning
                                       : Tone::Neutral);
    case Qt::DecorationRole:
        return pixmapOf(entry);
    case Qt::ToolTipRole:
        return plainToolTip(entry->file);
    case Qt::AccessibleTextRole:
        return QStringList{entry->file, result.finalClass, verdictName(result.verdict)}.join(QStringLiteral(", "));
    default:
        return {};
    }
}

} // namespace plumbline::burn
