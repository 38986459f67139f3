#pragma once

#include <QWidget>

class QMenu;
class QPlainTextEdit;

namespace plumbline {

class Banner;
class Document;
class LiveHub;
class StudyList;

/// The window's left column: the studies, the picked one's notes, and the main actions.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(LiveHub &liveHub, QMenu *newStudyMenu, const QList<QAction *> &mainActions);

    StudyList &studies() const { return *m_studies; }

private:
    void showStudy();
    void storeNotes();

    Document &m_document;
    StudyList *m_studies;
    Banner *m_simulatedMark;
    QPlainTextEdit *m_notes;
};

} // namespace plumbline
