#include "models/project/links.h"

#include "models/core/error.h"
#include "models/project/project.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The feed from the item after the last one taken, which older items that came late may have pushed back.
Table untakenFeed(const Study &source, const Link &link, const Progress &progress)
{
    if (link.lastId.isEmpty())
        return source.feed(link.feed, link.itemsTaken, progress);
    const Table feed = source.feed(link.feed, link.itemsTaken - 1, progress);
    const Column &ids = feed.columns.front();
    for (Index row = 0; row < feed.rowCount() && !std::isnan(ids.values.front()); ++row) {
        if (ids.text(row) == link.lastId)
            return feed.slice(row + 1, feed.rowCount());
    }
    return feed.slice(1, feed.rowCount());
}

} // namespace

Table takeFeed(const Study &source, Link &link, const Progress &progress)
{
    if (!source.isFitted() || source.itemCount() <= link.itemsTaken)
        return {};
    const Table feed = untakenFeed(source, link, progress);
    std::vector<Index> filled;
    for (Index row = 0; row < feed.rowCount(); ++row) {
        const auto hasValue = [row](const Column &column) {
            return column.kind == ColumnKind::Number && !std::isnan(column.values[row]);
        };
        if (std::any_of(feed.columns.begin() + 1, feed.columns.end(), hasValue))
            filled.push_back(row);
    }
    // Counted from the end, since a long run's oldest items are no longer in the feed.
    if (!filled.empty()) {
        link.itemsTaken = source.itemCount() - feed.rowCount() + filled.back() + 1;
        link.lastId = feed.columns.front().text(filled.back());
    }
    return feed.selected(filled);
}

Followed followLink(const StudyPointer &chart, const Study &source, const Progress &progress)
{
    if (!chart->isFitted())
        return {chart};
    const std::shared_ptr<Study> next = chart->continued();
    const Table rows = takeFeed(source, *next->connection.link, progress);
    if (rows.rowCount() == 0)
        return {chart};
    Outcome outcome = next->receive({.rows = rows}, progress);
    next->keepNewest(next->kind().itemsKept);
    return {next, std::move(outcome)};
}

void followLinks(Project &project, const Progress &progress)
{
    for (StudyPointer &study : project.studies) {
        const StudyPointer source = study->connection.link ? project.find(study->connection.link->study) : nullptr;
        try {
            if (source)
                study = followLink(study, *source, progress).chart;
        } catch (const Error &) {
            // A chart that no longer suits its source must not keep the project from opening; the window says why.
        }
    }
}

} // namespace plumbline
