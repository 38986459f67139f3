#pragma once

#include "models/table/layout.h"
#include "models/table/numbertext.h"

namespace plumbline {

/// The decimal marks that cells have shown beyond doubt, as 0,435 and 1,234.5 do and 1,234 does not.
struct MarkEvidence {
    bool point = false;
    bool comma = false;

    void add(const SpelledNumber &number);
    void add(MarkEvidence more) { *this = {point || more.point, comma || more.comma}; }
    /// Nothing if there is no evidence, or some for both.
    std::optional<DecimalMark> verdict() const;
};

/// What the first rows say about a table's numbers.
struct MarkSurvey {
    MarkEvidence file;
    std::vector<MarkEvidence> columns;
};

/// `body` is the start of the rows, and ends in a line end.
MarkSurvey surveyMarks(std::string_view body, const Layout &layout);

} // namespace plumbline
