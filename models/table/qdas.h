#pragma once

#include "models/core/progress.h"
#include "models/table/readoptions.h"
#include "models/table/table.h"

#include <string_view>

namespace plumbline {

struct QdasFile {
    QString name;
    /// In UTF-8.
    std::string text;
};

bool startsLikeQdas(std::string_view text);

/// Reads a DFQ file, or a DFD and then its DFX. Each characteristic becomes a column with its unit and tolerance, and
/// row n holds the nth value of each. Columns for time, batch, cavity and so on follow where the file has them.
Table readQdas(const std::vector<QdasFile> &files, const ReadOptions &options, const Progress &progress);

} // namespace plumbline
