#pragma once

class QIODevice;

namespace plumbline {

class Progress;
struct Report;

/// One file that needs nothing else: charts are inline SVG, and pictures are embedded.
void writeHtml(const Report &report, QIODevice &device, const Progress &progress);

} // namespace plumbline
