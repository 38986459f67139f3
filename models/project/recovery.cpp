#include "models/project/recovery.h"

#include "models/core/archive.h"
#include "models/core/files.h"
#include "models/project/document.h"
#include "models/project/projectfile.h"

#include <QDir>
#include <QLockFile>

#include <atomic>

namespace plumbline {
namespace {

/// The file that the work belongs to, and what that held: saving there later must still notice others' changes.
struct Home {
    QString path;
    Revisions revisions;

    template <class A>
    void fields(A &a)
    {
        a("path", path);
        a("revisions", revisions);
    }
};

} // namespace

/// A locked folder. Jobs share it, so it is removed only after the last write has ended.
class Recovery::Copy {
public:
    explicit Copy(const QString &path)
        : m_folder(path), m_lock(m_folder.filePath(QStringLiteral("lock"))),
          m_file(m_folder.filePath(QStringLiteral("unsaved.plumb")))
    {
        m_lock.setStaleLockTime(0);
    }

    ~Copy()
    {
        m_lock.unlock();
        if (m_isDiscarded)
            m_folder.removeRecursively();
    }
    Q_DISABLE_COPY_MOVE(Copy)

    bool lock() { return m_lock.tryLock(); }
    void discard() { m_isDiscarded = true; }
    ProjectFile &file() { return m_file; }

    Home home() const
    {
        QFile file(homePath());
        return file.open(QIODevice::ReadOnly) ? fromBytes<Home>(file.readAll()) : Home();
    }

    void write(Project project, const Home &home, const Progress &progress)
    {
        replaceFile(homePath(), [&](QIODevice &file) { file.write(toBytes(home)); });
        project.settleTrail(tr("None was given: the change was recovered after a crash."), userName());
        m_file.save(project, progress, ProjectFile::Purpose::Backup);
    }

private:
    QString homePath() const { return m_folder.filePath(QStringLiteral("home")); }

    QDir m_folder;
    QLockFile m_lock;
    ProjectFile m_file;
    std::atomic<bool> m_isDiscarded = false;
};

Recovery::Recovery(Document &document, QString folder) : m_document(document), m_folder(std::move(folder))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1500);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::follow);
    connect(&document, &Document::fileStateChanged, this, &Recovery::follow);
    connect(&document, &Document::projectReplaced, this, &Recovery::drop);
}

Recovery::~Recovery()
{
    drop();
}

std::vector<Recovery::Abandoned> Recovery::abandoned() const
{
    std::vector<Abandoned> found;
    for (const QFileInfo &folder : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto copy = std::make_shared<Copy>(folder.filePath());
        if (!copy->lock())
            continue;
        if (const QFileInfo file(copy->file().path()); file.exists())
            found.push_back({copy->home().path, file.lastModified(), copy});
        else
            copy->discard();
    }
    return found;
}

void Recovery::restore(const Abandoned &work)
{
    const Home home = work.copy->home();
    const auto load = [copy = work.copy](const Progress &progress) { return copy->file().load(progress); };
    const auto adopt = [this, copy = work.copy] {
        m_document.undoStack().resetClean();
        m_copy = copy;
    };
    m_document.replaceWith(tr("Recovering unsaved work"), load,
                           home.path.isEmpty() ? nullptr : std::make_shared<ProjectFile>(home.path, home.revisions),
                           adopt);
}

void Recovery::discard(const Abandoned &work)
{
    work.copy->discard();
}

void Recovery::follow()
{
    if (!m_document.isModified())
        drop();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::write()
{
    if (!m_copy) {
        const QString path = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128));
        QDir().mkpath(path);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_copy = std::make_shared<Copy>(path);
        m_copy->lock();
    }
    // Cancelling the last write instead would starve a large project that is edited without a pause.
    if (std::exchange(m_isWriting, true)) {
        m_delay.start();
        return;
    }
    const Home home{m_document.path(), m_document.file() ? m_document.file()->revisions() : Revisions()};
    const auto warn = [this](const QString &message) {
        emit m_document.failed(tr("Unsaved work is not protected against a crash, so save it soon. %1").arg(message));
    };
    m_document.jobs().run(
        {.owner = this, .onError = warn, .onEnd = [this] { m_isWriting = false; }},
        [copy = m_copy, project = m_document.project(), home](const Progress &progress) {
            copy->write(project, home, progress);
        },
        [this] { emit written(); });
}

void Recovery::drop()
{
    m_delay.stop();
    if (m_copy)
        std::exchange(m_copy, nullptr)->discard();
}

} // namespace plumbline
