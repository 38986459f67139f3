#include "widgets/report/tableflow.h"

#include "models/core/translate.h"
#include "widgets/report/listingtext.h"

#include <numeric>

namespace plumbline {
namespace {

constexpr double padding = 5;
constexpr double rowPadding = 2.5;
const TextStyle cellStyle{10};
const TextStyle headerStyle{10, true};

struct Cell {
    QString text;
    double width = 0;
    bool isNumeric = false;
    TextStyle style;
};

/// A row is one strip, unless it is so tall that it has to pass from page to page.
Flow rowStrips(const std::vector<Cell> &cells)
{
    constexpr qsizetype linesToAStrip = 12;
    Flow strips(1);
    double left = 0;
    for (const Cell &cell : cells) {
        const double room = cell.width - 2 * padding;
        const QStringList lines = cell.style.wrap(cell.text, room + 0.5);
        for (qsizetype first = 0; first < lines.size(); first += linesToAStrip) {
            if (first / linesToAStrip == std::ssize(strips))
                strips.emplace_back();
            strips[first / linesToAStrip].addLines(lines.mid(first, linesToAStrip), cell.style,
                                                   {left + padding, first == 0 ? rowPadding : 0}, room,
                                                   cell.isNumeric ? Qt::AlignRight : Qt::AlignLeft);
        }
        left += cell.width;
    }
    strips.back().addRule(strips.back().height + rowPadding, left);
    return strips;
}

struct Measured {
    const ListingText::TextColumn *column;
    /// With text wrapped, and without.
    double least = 0;
    double natural = 0;
    double width = 0;
};

Measured measure(const ListingText::TextColumn &column)
{
    constexpr double narrowestWrapped = 100;
    double cells = 0;
    for (const QString &cell : column.cells)
        cells = std::max(cells, cellStyle.widthOf(cell));
    double longestWord = 0;
    // A word that fits to the last fraction is broken all the same.
    for (const QString &word : column.header.split(u' '))
        longestWord = std::max(longestWord, headerStyle.widthOf(word) + 1);
    const double header = headerStyle.widthOf(column.header);
    const double leastForHeader = std::min(std::max(longestWord, header / 3), narrowestWrapped);
    const double least = std::max(std::min(cells, narrowestWrapped), leastForHeader);
    return {&column, least + 2 * padding, std::max({cells, header, least}) + 2 * padding};
}

double total(const std::vector<Measured> &columns, double Measured::*member)
{
    return std::accumulate(columns.begin(), columns.end(), 0.0,
                           [&](double sum, const Measured &c) { return sum + c.*member; });
}

/// Columns that want little more get it, and the widest share what is left.
void shareWidth(std::vector<Measured> &columns, double width)
{
    for (double cap = width; cap >= 0; cap -= 1) {
        for (Measured &column : columns)
            column.width = std::max(column.least, std::min(column.natural, cap));
        if (total(columns, &Measured::width) <= width)
            break;
    }
    // Spread too far apart, a few columns are hard to read across.
    const double spare = std::min((width - total(columns, &Measured::width)) / double(columns.size()), 190.0);
    for (Measured &column : columns)
        column.width += spare;
}

std::vector<std::vector<Measured>> columnGroups(const ListingText &text, double width, const Progress &progress)
{
    std::vector<std::vector<Measured>> groups(1);
    for (const ListingText::TextColumn &column : text.columns) {
        progress.check();
        const Measured measured = measure(column);
        if (groups.back().size() > 1 && total(groups.back(), &Measured::least) + measured.least > width)
            groups.push_back({groups.front().front()});
        groups.back().push_back(measured);
    }
    for (std::vector<Measured> &group : groups)
        shareWidth(group, width);
    return groups;
}

/// Text that follows a column of numbers stands off from it.
std::vector<Cell> cellsOf(const std::vector<Measured> &columns, std::optional<Index> row)
{
    std::vector<Cell> cells;
    for (const Measured &measured : columns) {
        const ListingText::TextColumn &column = *measured.column;
        cells.push_back({row ? column.cells[*row] : column.header, measured.width, column.isNumeric,
                         row ? cellStyle : headerStyle});
        const double spare = std::min(measured.width - measured.natural, 16.0);
        if (column.isNumeric && spare > 0) {
            cells.back().width -= spare;
            cells.push_back({{}, spare});
        }
    }
    return cells;
}

/// The header under the table's title, for the top of a further page.
std::shared_ptr<const Strip> reminderOf(const Strip &header, const QString &title, double width)
{
    auto reminder = std::make_shared<Strip>();
    if (!title.isEmpty())
        reminder->height = reminder->addText(Text::tr("%1 (continued)").arg(title), headerStyle, {}, width) + 5;
    reminder->parts.emplace_back(
        [header, top = reminder->height](QPainter &painter) { header.paint(painter, {0, top}); });
    reminder->height += header.height;
    return reminder;
}

void appendRows(Flow &flow, const QString &title, const std::vector<Measured> &columns, Index rowCount,
                const Progress &progress)
{
    const double width = total(columns, &Measured::width);
    Strip header = rowStrips(cellsOf(columns, {})).front();
    header.addGround({0, 0, width, header.height}, groundInk);
    header.keepWithNext = true;
    header.spaceBefore = !flow.empty() && flow.back().keepWithNext ? 5 : 12;
    flow.push_back(header);
    const std::shared_ptr<const Strip> reminder = reminderOf(header, title, width);
    for (Index row = 0; row < rowCount; ++row) {
        progress.check();
        for (Strip &strip : rowStrips(cellsOf(columns, row))) {
            strip.reminder = reminder;
            flow.push_back(std::move(strip));
        }
        // No page gets just a row or two of a table.
        flow.back().keepWithNext = row + 1 < rowCount && (row < 3 || row + 4 > rowCount);
    }
}

} // namespace

void appendTable(Flow &flow, const Listing &listing, double width, const Progress &progress)
{
    const ListingText text(listing);
    appendCaption(flow, listing.title, width);
    if (text.rowCount > 0) {
        for (const std::vector<Measured> &group : columnGroups(text, width, progress))
            appendRows(flow, listing.title, group, text.rowCount, progress);
        flow.back().keepWithNext = !text.remark.isEmpty();
    }
    if (!text.remark.isEmpty())
        appendText(flow, text.remark, {10, false, mutedInk}, width, 4);
}

void appendFacts(Flow &flow, const Facts &facts, double width)
{
    const double nameWidth = width * 0.3;
    const Index count = std::ssize(facts.items);
    for (Index i = 0; i < count; ++i) {
        const auto &[name, value] = facts.items[i];
        Flow strips =
            rowStrips({{name, nameWidth, false, {10, false, mutedInk}}, {value, width - nameWidth, false, cellStyle}});
        strips.front().spaceBefore = i > 0 ? 0 : !flow.empty() && flow.back().keepWithNext ? 4 : 10;
        strips.back().keepWithNext = i + 1 < count && (count <= 8 || i < 2 || i + 3 > count);
        flow.insert(flow.end(), strips.begin(), strips.end());
    }
}

void appendCaption(Flow &flow, const QString &title, double width)
{
    if (!title.isEmpty())
        appendHeading(flow, title, headerStyle, width, !flow.empty() && flow.back().keepWithNext ? 6 : 14);
}

} // namespace plumbline
