#pragma once

#include "models/project/jobrunner.h"
#include "models/project/projectfile.h"

#include <QTimer>

namespace plumbline {

class Document;

/// Looks a few times a second at what other programs do to a document's file.
class FileFollower : public QObject {
    Q_OBJECT

public:
    explicit FileFollower(Document &document);

signals:
    /// The study's journal has entries that its value lacks.
    void fellBehind(QUuid study);
    /// Another program has begun or ceased to watch it.
    void watcherChanged(QUuid study);

private:
    void look();
    void take(const ProjectFile::Activity &activity);

    Document &m_document;
    QTimer m_timer;
    /// Apart from the document's, whose jobs the user waits for.
    JobRunner m_jobs;
};

} // namespace plumbline
