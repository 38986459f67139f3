#pragma once

#include "widgets/report/report.h"

namespace plumbline {

enum class ReportFormat { Pdf, Html, Xlsx };

/// By the ending of the file's name.
std::optional<ReportFormat> reportFormatOf(const QString &path);

/// On any thread. If it fails or is cancelled, an earlier file of that name stays whole.
void exportReport(const Report &report, ReportFormat format, const QString &path, const Progress &progress);

} // namespace plumbline
