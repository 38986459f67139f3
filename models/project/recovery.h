#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include <memory>

namespace plumbline {

class Document;

/// Keeps a copy of a document's unsaved work in a private folder. The copy goes when the work is saved or discarded, so
/// one that no running program holds was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    class Copy;
    struct Abandoned {
        QString projectPath; ///< Empty if the project was never saved.
        QDateTime written;
        std::shared_ptr<Copy> copy;
    };

    Recovery(Document &document, QString folder);
    ~Recovery() override;

    /// Newest first. While one is held, no other program offers it.
    std::vector<Abandoned> abandoned() const;
    /// Opens the work in the document, as modified.
    void restore(const Abandoned &work);
    static void discard(const Abandoned &work);

signals:
    void written();

private:
    void follow();
    void write();
    void drop();

    Document &m_document;
    QString m_folder;
    std::shared_ptr<Copy> m_copy;
    QTimer m_delay;
    bool m_isWriting = false;
};

} // namespace plumbline
