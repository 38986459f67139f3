#pragma once

#include "models/core/progress.h"
#include "models/core/series.h"

#include <QStringList>

namespace plumbline {

class Study;

/// All that shared code knows of a kind of study. Each kind has one of these, and the catalogue lists them.
struct StudyKind {
    enum class Files {
        /// Tables, whose rows it takes.
        Tables,
        /// The curves of a shot each, beside its rows.
        Curves,
        /// Images, and no rows at all.
        Images
    };

    /// Its name in the project file, and that of its icon.
    QLatin1String key;
    /// Functions, because the texts are translated.
    QString (*name)();
    QString (*purpose)();
    /// "Rows", "Shots" or "Images".
    QString (*itemsName)();
    /// Its page of the manual.
    QLatin1String page;
    /// What it takes from a watched folder.
    Files files;
    /// How many of the newest received items it keeps in memory.
    Index itemsKept;
    /// An alarm in its status is about the process as it is now, and not about earlier parts.
    bool watchesProcess;

    std::shared_ptr<Study> (*make)();
    /// A fitted study on seeded, simulated data.
    std::shared_ptr<Study> (*example)(const Progress &);

    bool operator==(const StudyKind &other) const { return key == other.key; }
};

} // namespace plumbline
