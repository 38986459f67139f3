#pragma once

#include "models/core/progress.h"
#include "models/table/decimalmark.h"
#include "models/table/numbertext.h"
#include "models/table/rawcolumn.h"

namespace plumbline {

/// What the columns of one file have in common.
struct FileHabits {
    QString name;
    char separator = ',';
    MarkEvidence marks;
    /// The user's choice.
    std::optional<DecimalMark> decimalMark;
    /// The user's choice, or what a column has shown.
    std::optional<DateOrder> dateOrder;
};

/// Judges the scanned cells of one column: numbers, times or text. What it has settled holds for its later rows.
class ColumnReader {
public:
    ColumnReader(Layout::Heading heading, MarkEvidence marks, const ReadOptions &options);

    /// The decimal mark with which cells may be converted while they are scanned, or 0 to keep them all as text.
    char plainMark(const FileHabits &file, bool quotesMarkText);
    /// Adds a note on what it passes over or assumes. Throws ChoiceNeeded.
    Column read(RawColumn raw, FileHabits &file, QStringList &notes, const Progress &progress);

private:
    struct Survey;
    struct Pass;

    std::optional<ColumnKind> kindOf(const RawColumn &raw, const Survey &survey) const;
    std::optional<DecimalMark> markOf(const FileHabits &file) const;
    double numberOf(const TextCells::Cell &cell, Pass &pass);
    double valueOf(const SpelledNumber &number, const TextCells::Cell &cell, Pass &pass);
    void readNumbers(RawColumn &raw, Pass &pass);
    DateOrder orderOf(const Survey &survey, FileHabits &file) const;
    void readTimes(RawColumn &raw, DateOrder order, Pass &pass);

    Layout::Heading m_heading;
    MarkEvidence m_marks;
    ColumnRole m_role = ColumnRole::Automatic;
    std::optional<ColumnKind> m_kind;
    /// Plain numbers were converted with a point for want of evidence.
    bool m_pointIsAssumed = false;
    /// Such a column turns to text as soon as a cell would not come back as it is written.
    bool m_holdsCodes = false;
    bool m_hasOffScale = false;
    bool m_notedFlags = false;
    bool m_notedThousands = false;
    bool m_notedZones = false;
};

} // namespace plumbline
