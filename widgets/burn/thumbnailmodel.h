#pragma once

#include "models/studies/burn/results.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace plumbline::burn {

/// Images as a list. Thumbnails are stored in the study, so showing one never waits for its file.
class ThumbnailModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, ToneRole };

    using QAbstractListModel::QAbstractListModel;

    /// Resets only if the images shown so far are no longer the first, in the same order.
    void setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries);
    const std::vector<EntryPointer> &entries() const { return m_entries; }
    void setOverlayShown(bool shown);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Drawn {
        EntryPointer entry;
        QPixmap pixmap;
    };

    QPixmap pixmapOf(const EntryPointer &entry) const;
    void redraw();

    std::shared_ptr<const BurnStudy> m_study;
    std::vector<EntryPointer> m_entries;
    bool m_isOverlayShown = true;
    mutable QCache<qint64, Drawn> m_drawn{600};
};

} // namespace plumbline::burn
