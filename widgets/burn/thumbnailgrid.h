#pragma once

#include "widgets/burn/thumbnailmodel.h"

#include <QListView>

namespace plumbline::burn {

/// Cards of thumbnails that keep their selection while the list changes under them.
class ThumbnailGrid : public QListView {
    Q_OBJECT

public:
    explicit ThumbnailGrid(JobRunner &jobs);

    void setEntries(std::shared_ptr<const BurnStudy> study, std::vector<EntryPointer> entries);
    ThumbnailModel &thumbnails() const { return *m_model; }

    /// Null if the list is empty.
    EntryPointer current() const;
    Numbers selectedNumbers() const;
    /// False if it is not in the list.
    bool select(qint64 number);
    /// Or the nearest that there is.
    void selectRow(int row);
    void step(int rows);

signals:
    void currentMoved();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles) override;
    void paintEvent(QPaintEvent *event) override;
    void keyboardSearch(const QString &) override {}

private:
    ThumbnailModel *m_model;
};

} // namespace plumbline::burn
