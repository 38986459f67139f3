#pragma once

#include "models/table/readtable.h"

namespace plumbline::test {

using ZipParts = std::vector<std::pair<QByteArray, QByteArray>>;
QByteArray zipOf(const ZipParts &parts);

struct WorkbookParts {
    /// Each sheet's name, and what stands within its <sheetData>.
    std::vector<std::pair<QByteArray, QByteArray>> sheets;
    /// The <si> elements.
    QByteArray sharedTexts;
    QByteArray properties;
    /// Style 1 is a built-in date, 2 a date and time, 3 a time of day, and 4 a number with "days" behind it.
    QByteArray styles = R"(<numFmts><numFmt numFmtId="164" formatCode="dd\.mm\.yyyy\ hh:mm"/>)"
                        R"(<numFmt numFmtId="165" formatCode="[Red]0.0 &quot;days&quot;"/></numFmts>)"
                        R"(<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>)"
                        R"(<xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="21"/><xf numFmtId="165"/></cellXfs>)";
    /// Applied to the XML of each part.
    std::function<QByteArray(const QByteArray &)> respell = std::identity();
};
QByteArray workbookOf(const WorkbookParts &parts);
/// Rows of cells between commas: numbers, or texts after an apostrophe, in which a semicolon stands for a comma.
QByteArray sheetOf(const QByteArray &rows);

Table tableOf(const QByteArray &bytes, const ReadOptions &options = {});
QByteArray csvOf(const Table &table);

} // namespace plumbline::test
