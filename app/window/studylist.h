#pragma once

#include "models/project/document.h"

#include <QListWidget>

namespace plumbline {

class LiveHub;

/// The project's studies, which are picked, renamed, duplicated and deleted here.
class StudyList : public QListWidget {
    Q_OBJECT

public:
    explicit StudyList(LiveHub &liveHub);

    /// Null if the project has none.
    StudyPointer currentStudy() const;
    void setCurrentStudy(QUuid id);

signals:
    /// Another study was picked, or the picked one was edited.
    void currentStudyChanged();

private:
    void rebuild();
    void refresh(QUuid id);
    void rename(const QListWidgetItem *item);
    void duplicate();

    LiveHub &m_liveHub;
    Document &m_document;
};

} // namespace plumbline
