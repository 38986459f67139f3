#pragma once

#include "models/studies/burn/results.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QTimer>

#include <map>

namespace plumbline {
class JobRunner;
} // namespace plumbline

namespace plumbline::burn {

/// Images as a list. Thumbnails are stored in the study, so showing one never waits for its file.
/// They are drawn in the background when first asked for, and are blank or as before until then.
class ThumbnailModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, ToneRole };

    ThumbnailModel(JobRunner &jobs, QObject *parent);

    /// Resets only if the images shown so far are no longer the first, in the same order.
    void setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries);
    const std::vector<EntryPointer> &entries() const { return m_entries; }
    void setOverlayShown(bool shown);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    /// All that a thumbnail's picture depends on.
    struct Look {
        EntryPointer entry;
        bool hasOverlay = false;
        std::optional<int> threshold;

        bool operator==(const Look &) const = default;
        QImage drawn() const;
    };
    struct Drawn {
        Look look;
        QPixmap pixmap;
    };

    static QString detailOf(const Entry &entry, const Result &result);
    QPixmap pixmapOf(const EntryPointer &entry) const;
    void drawWanted();
    void redraw();

    JobRunner &m_jobs;
    std::shared_ptr<const BurnStudy> m_study;
    std::vector<EntryPointer> m_entries;
    bool m_isOverlayShown = true;
    QCache<qint64, Drawn> m_drawn{1000};
    /// Asked for since the last batch was begun.
    mutable std::map<qint64, Look> m_wanted;
    mutable QTimer m_nextBatch;
    bool m_isDrawing = false;
};

} // namespace plumbline::burn
