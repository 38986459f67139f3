#pragma once

#include "models/core/progress.h"
#include "models/table/table.h"

#include <functional>

class QIODevice;

namespace plumbline {

enum class CsvHeader { With, Without };

/// For scripts: UTF-8, commas, decimal points, ISO dates, empty cells for missing values, and no rounding.
void writeCsv(const Table &table, QIODevice &device, CsvHeader header = CsvHeader::With, const Progress &progress = {});

/// For a spreadsheet to open: the same with a byte-order mark and units in the header, and with an apostrophe before
/// any text that could be taken for a formula. A failure leaves the earlier file whole.
void exportCsv(const Table &table, const QString &path, const Progress &progress = {});

/// The same for a table that does not fit in memory: `produce` hands over its pieces, which have the same columns.
void exportCsvInPieces(const QString &path,
                       const std::function<void(const std::function<void(const Table &)> &take)> &produce,
                       const Progress &progress = {});

/// For pasting into a spreadsheet: separated by tabs, and as safe from formulas.
QString clipboardText(const Table &table, CsvHeader header);

} // namespace plumbline
