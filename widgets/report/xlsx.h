#pragma once

class QIODevice;

namespace plumbline {

class Progress;
struct Report;

/// A summary sheet, a sheet for each study and one for each long table, with numbers and times unrounded.
void writeXlsx(const Report &report, QIODevice &device, const Progress &progress);

} // namespace plumbline
