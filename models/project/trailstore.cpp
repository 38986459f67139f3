#include "models/project/trailstore.h"

#include "models/core/archive.h"
#include "models/project/database.h"

#include <QSet>

namespace plumbline {

Trail readTrail(const Database &database)
{
    std::vector<TrailEntry> entries;
    if (database.isCurrent()) {
        for (Query query = database.run("SELECT record FROM trail ORDER BY number"); query.next();)
            entries.push_back(fromBytes<TrailEntry>(query.value(0).toByteArray()));
    }
    return entries;
}

void appendTrail(Database &database, std::span<const TrailEntry> entries)
{
    const auto idsOf = [&](const char *statement) {
        QSet<QUuid> ids;
        for (Query query = database.run(statement); query.next();)
            ids.insert(QUuid::fromString(query.value(0).toString()));
        return ids;
    };
    const QSet<QUuid> stored = idsOf("SELECT id FROM trail"), studies = idsOf("SELECT id FROM studies");
    for (const TrailEntry &entry : entries) {
        if (!stored.contains(entry.id) && (entry.study.isNull() || studies.contains(entry.study)))
            database.run("INSERT INTO trail (id, study, record) VALUES (?, ?, ?)",
                         {entry.id.toString(), entry.study.toString(), toBytes(entry)});
    }
}

} // namespace plumbline
