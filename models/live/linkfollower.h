#pragma once

#include "models/live/livestatus.h"

#include <QObject>
#include <QSet>

namespace plumbline {

class Document;

/// Keeps each linked Control study up to date with the study that it charts.
class LinkFollower : public QObject {
    Q_OBJECT

public:
    explicit LinkFollower(Document &document);

signals:
    void received(QUuid chart, const plumbline::LiveUpdate &update);

private:
    void follow(QUuid chart);

    Document &m_document;
    QSet<QUuid> m_busy;
    QSet<QUuid> m_changedMeanwhile;
    /// Said once, not for each row, until the chart is edited.
    QSet<QUuid> m_failed;
};

} // namespace plumbline
