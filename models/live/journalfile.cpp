#include "models/live/journalfile.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/database.h"

#include <QDir>
#include <QLockFile>

namespace plumbline {

JournalFile::JournalFile(const QString &path, const QUuid &study) : m_study(study), m_database(Database::open(path))
{
    const QFileInfo file(m_path = QFileInfo(path).canonicalFilePath());
    const QString name = QStringLiteral(".%1.%2.lock").arg(file.fileName(), study.toString(QUuid::Id128).left(8));
    m_lock = std::make_unique<QLockFile>(file.dir().filePath(name));
    // Qt removes a stale lock only if nothing holds the file open and locked. That is the true test, where the host
    // name and process id in it are not: a restarted container has another name, and may have the same id.
    m_lock->setStaleLockTime(1);
}

JournalFile::~JournalFile() = default;

void JournalFile::claim(const QString &studyName)
{
    if (m_lock->isLocked() || m_lock->tryLock())
        return;
    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (m_lock->error() == QLockFile::LockFailedError)
        throw Error(Text::tr("Another program is already watching “%1” in %2.").arg(studyName, shownPath));
    throw Error(Text::tr("Nothing can be stored in %1, because its folder is read-only or full.").arg(shownPath));
}

void JournalFile::release()
{
    m_lock->unlock();
}

bool JournalFile::isClaimed() const
{
    return m_lock->isLocked();
}

} // namespace plumbline
