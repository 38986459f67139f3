#include "widgets/report/export.h"

#include "models/core/files.h"
#include "widgets/report/html.h"
#include "widgets/report/pdf.h"
#include "widgets/report/xlsx.h"

#include <QFileInfo>

namespace plumbline {

std::optional<ReportFormat> reportFormatOf(const QString &path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"pdf")
        return ReportFormat::Pdf;
    if (ending == u"html" || ending == u"htm")
        return ReportFormat::Html;
    return ending == u"xlsx" ? std::optional(ReportFormat::Xlsx) : std::nullopt;
}

void exportReport(const Report &report, ReportFormat format, const QString &path, const Progress &progress)
{
    const auto write = format == ReportFormat::Pdf ? writePdf : format == ReportFormat::Html ? writeHtml : writeXlsx;
    replaceFile(path, [&](QIODevice &file) {
        write(report, file, progress);
        progress.report(1);
    });
}

} // namespace plumbline
