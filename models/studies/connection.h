#pragma once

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

    template <class A>
    void fields(A &a)
    {
        a("study", study);
        a("feed", feed);
        a("itemsTaken", itemsTaken);
    }
};

/// Where a study's live data comes from. It never holds a password.
struct Connection {
    QString source;
    QString publish;
    /// The last entry of the project's journal that the study has received.
    qint64 journalEntry = 0;
    std::optional<Link> link;

    template <class A>
    void fields(A &a)
    {
        a("source", source);
        a("publish", publish);
        a("journalEntry", journalEntry);
        a("link", link);
    }
};

} // namespace plumbline
