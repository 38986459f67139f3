#pragma once

#include "models/core/rowrange.h"
#include "models/report/plot.h"
#include "models/report/status.h"
#include "models/table/table.h"

#include <QImage>

// What a report says, apart from its file format. All text is plain, never markup.

namespace plumbline {

struct Heading {
    QString text;
};

struct Paragraph {
    QString text;
    Tone tone = Tone::Neutral;
};

/// Pairs of a name and its value, such as the options of a fit.
struct Facts {
    std::vector<std::pair<QString, QString>> items;
};

/// Numbers and times stay what they are in a workbook, and are rounded only for show.
struct Listing {
    QString title;
    Table table;
    /// For each column; where absent or negative, significant digits are shown instead.
    std::vector<int> decimals;
    /// Row-by-row results, which belong in a workbook but would swamp a page.
    bool workbookOnly = false;
};

struct Picture {
    QImage image;
    QString caption;
};

struct Gallery {
    QString title;
    std::vector<Picture> pictures;
};

using Block = std::variant<Heading, Paragraph, Facts, Listing, Plot, HeatGrid, Gallery>;

/// One study's part of a report. Its name, notes and stale or simulated marks are added from the Study.
struct Section {
    /// The verdict and key figures over the range, for the first page.
    Status status;
    std::vector<Block> body;
    /// Exclusions, options and validation, for the auditor.
    std::vector<Block> audit;
    std::vector<Origin> origins;
};

} // namespace plumbline
