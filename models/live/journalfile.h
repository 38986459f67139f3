#pragma once

#include "models/project/journal.h"

class QLockFile;

namespace plumbline {

/// A study's journal in one file, with the right to add to it, which only one program has at a time.
class JournalFile {
public:
    JournalFile(const QString &path, const QUuid &study);
    ~JournalFile();

    const QString &path() const { return m_path; }
    Journal journal() const { return {*m_database, m_study}; }

    /// Throws if another program has the right.
    void claim(const QString &studyName);
    void release();
    bool isClaimed() const;

private:
    QString m_path;
    QUuid m_study;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace plumbline
