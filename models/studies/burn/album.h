#pragma once

#include "models/core/linkedpath.h"
#include "models/core/progress.h"
#include "models/core/rows.h"
#include "models/records/shelves.h"
#include "models/studies/burn/entry.h"

#include <functional>

namespace plumbline::burn {

/// Numbers of entries.
using Numbers = std::vector<qint64>;

/// A study's images, and where their files are.
class Album {
public:
    /// By rising number.
    const Series<EntryPointer> &entries() const { return m_entries; }
    /// Ranges count from 1.
    std::span<const EntryPointer> entriesIn(RowRange range) const;
    /// Null if it has been removed, or is on a shelf.
    EntryPointer find(qint64 number) const;
    qint64 nextNumber() const { return m_nextNumber; }

    /// The position of a folder, which is added if it is new.
    int folderAt(const QString &path);
    QString folderPath(int folder) const { return m_folders.at(folder).absolute; }
    QString pathOf(const Entry &entry) const;

    /// Throws if the file is missing, or has changed since it was added.
    QByteArray bytesOf(const Entry &entry) const;
    QImage photoOf(const Entry &entry) const;

    /// Gives it the next number.
    void append(Entry entry);
    /// Each takes the place of the entry that has its number.
    void replace(std::span<const EntryPointer> changed);
    void change(const Numbers &numbers, const std::function<void(Entry &)> &edit);
    void removeIf(const std::function<bool(const Entry &)> &unwanted);

    /// Images that were removed although their issued verdict was not Accept, without their pictures. They still count,
    /// until the same image is added again.
    std::vector<EntryPointer> removedIn(RowRange range) const;
    void keepVerdictOf(Entry entry);
    /// The removed ones too, by rising number.
    std::vector<EntryPointer> inspectedIn(RowRange range) const;
    /// For a selection: drops the shelves, and all but these of the entries followed by the removed ones.
    void keepOnly(const Rows &rows);

    /// Moves these entries out of memory.
    void shelve(const std::function<bool(const Entry &)> &isOld);
    void recall(RowRange range, const Progress &progress);
    const Shelves &shelves() const { return m_shelves; }
    Shelves &shelves() { return m_shelves; }
    /// The name under which a shelf counts its accepted images.
    static QString acceptedTally() { return QStringLiteral("accepted"); }

    /// Of the newest 1,000. One that is appended after all is struck off.
    std::vector<Unread> unreadIn(RowRange range) const;
    void noteUnread(Unread file);

    Numbers missingFiles(const Progress &progress) const;
    /// Looks in and below a folder for the missing files, by name and content. Throws if none is there.
    void relink(const QString &folder, const Progress &progress);
    /// Copies every file into the project.
    void pack(const Progress &progress);

    template <class A>
    void fields(A &a)
    {
        a("folders", m_folders);
        a("entries", m_entries);
        a("nextNumber", m_nextNumber);
        a("unread", m_unread);
        a("removed", m_removed);
        a("shelves", m_shelves);
    }

private:
    Index placeOf(qint64 number) const;
    void strikeOffUnread(const QString &path);

    std::vector<LinkedPath> m_folders;
    Series<EntryPointer> m_entries;
    qint64 m_nextNumber = 0;
    std::vector<Unread> m_unread;
    std::vector<EntryPointer> m_removed;
    Shelves m_shelves;
};

/// Fills in what an entry keeps of its file's bytes and pixels.
void describeFile(Entry &entry, const QByteArray &bytes, const QImage &photo);

} // namespace plumbline::burn
