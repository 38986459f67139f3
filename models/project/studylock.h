#pragma once

#include <QUuid>

#include <memory>

class QLockFile;

namespace plumbline {

/// The right to add to a study's journal, which only one program has at a time.
class StudyLock {
public:
    StudyLock(const QString &projectPath, QUuid study);
    ~StudyLock();

    /// Throws if another program has the right.
    void claim(const QString &studyName);
    void release();
    bool isClaimed() const;
    bool isTakenElsewhere();

private:
    QString m_projectPath;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace plumbline
