#pragma once

#include "models/core/progress.h"
#include "models/table/readoptions.h"
#include "models/table/table.h"

#include <functional>

namespace plumbline {

class ByteSource;

enum class TableFormat { Text, Workbook, Qdas };

/// A table, with how it was understood.
struct Reading {
    TableFormat format = TableFormat::Text;
    QStringList sheets;
    ReadOptions understood;
    Table table;
};

/// What all of readtable.h comes down to. The format and the sheets are filled in first, so that they are there for the
/// preview even if this throws. With `takePiece`, the rows go there and the table keeps only its origin.
void readSource(ByteSource &source, const ReadOptions &options, const Progress &progress, Reading &reading,
                const std::function<void(const Table &)> &takePiece = {});

} // namespace plumbline
