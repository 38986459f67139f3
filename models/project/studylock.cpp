#include "models/project/studylock.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QSysInfo>

namespace plumbline {

StudyLock::StudyLock(const QString &projectPath, QUuid study) : m_projectPath(projectPath)
{
    const QFileInfo given(projectPath), file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    const QString name = QStringLiteral(".%1.%2.lock").arg(file.fileName(), study.toString(QUuid::Id128).left(8));
    m_lock = std::make_unique<QLockFile>(file.dir().filePath(name));
    // Qt removes a stale lock only if nothing holds the file open and locked. That is the true test, where the host
    // name and process id in it are not: a restarted container has another name, and may have the same id.
    m_lock->setStaleLockTime(1);
}

StudyLock::~StudyLock() = default;

void StudyLock::claim(const QString &studyName)
{
    // A window that looks whether the study is watched may hold the lock for an instant.
    constexpr int patience = 150;
    if (m_lock->isLocked() || m_lock->tryLock(patience))
        return;
    const QString shownPath = QDir::toNativeSeparators(m_projectPath);
    if (m_lock->error() == QLockFile::LockFailedError)
        throw Error(Text::tr("Another program is already watching “%1” in %2.").arg(studyName, shownPath));
    throw Error(Text::tr("Nothing can be stored in %1, because its folder is read-only or full.").arg(shownPath));
}

void StudyLock::release()
{
    m_lock->unlock();
}

bool StudyLock::isClaimed() const
{
    return m_lock->isLocked();
}

bool StudyLock::isTakenElsewhere()
{
    qint64 process = 0;
    QString host;
    if (!m_lock->getLockInfo(&process, &host, nullptr) ||
        (process == QCoreApplication::applicationPid() && host == QSysInfo::machineHostName()))
        return false;
    // A program that was killed has left its file behind.
    if (!m_lock->tryLock())
        return m_lock->error() == QLockFile::LockFailedError;
    m_lock->unlock();
    return false;
}

} // namespace plumbline
