#pragma once

class QIODevice;

namespace plumbline {

class Progress;
struct Report;

/// The pages of the preview, with vector charts and embedded fonts.
void writePdf(const Report &report, QIODevice &device, const Progress &progress);

} // namespace plumbline
