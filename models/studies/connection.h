#pragma once

#include <QList>
#include <QString>
#include <QUuid>

#include <optional>

namespace plumbline {

enum class Feed;

/// The other study of the project whose results a Control study charts.
struct Link {
    QUuid study;
    Feed feed{};
    /// How many of that study's items have been charted.
    qint64 itemsTaken = 0;
    /// The id of the last of them, by which it is found again if older items are put before it.
    QString lastId;

    template <class A>
    void fields(A &a)
    {
        a("study", study);
        a("feed", feed);
        a("itemsTaken", itemsTaken);
        a("lastId", lastId);
    }
};

/// Something that went wrong with a source.
struct Incident {
    /// As in a Time column.
    double time = 0;
    /// How many items the study held by then.
    qint64 afterItem = 0;
    QString text;

    template <class A>
    void fields(A &a)
    {
        a("time", time);
        a("afterItem", afterItem);
        a("text", text);
    }
};

/// Where a study's live data comes from. It never holds a password.
struct Connection {
    QString source;
    QString publish;
    /// Tells its MQTT session from that of the same study in another project.
    QString session;
    /// The last entry of the project's journal that the study has received.
    qint64 journalEntry = 0;
    /// The study whose journal that is: the original, in a duplicate that has no journal of its own yet.
    QUuid journalOwner;
    /// The replays and typed measurements that have not been undone. The journal's entries of any other are passed
    /// over.
    QList<QUuid> steps;
    std::optional<Link> link;
    /// The latest stretches for which data is, or may be, missing.
    QList<Incident> gaps;
    qint64 gapCount = 0;
    /// The latest lines, messages and files that could not be read.
    QList<Incident> malformed;
    qint64 malformedCount = 0;

    template <class A>
    void fields(A &a)
    {
        a("source", source);
        a("publish", publish);
        a("session", session);
        a("journalEntry", journalEntry);
        a("journalOwner", journalOwner);
        a("steps", steps);
        a("link", link);
        a("gaps", gaps);
        a("gapCount", gapCount);
        a("malformed", malformed);
        a("malformedCount", malformedCount);
    }
};

} // namespace plumbline
