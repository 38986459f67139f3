#include "models/table/decimalmark.h"

#include "models/table/fields.h"

namespace plumbline {

void MarkEvidence::add(const SpelledNumber &number)
{
    point = point || (!std::isnan(number.withPoint) && std::isnan(number.withComma));
    comma = comma || (!std::isnan(number.withComma) && std::isnan(number.withPoint));
}

std::optional<DecimalMark> MarkEvidence::verdict() const
{
    if (point == comma)
        return std::nullopt;
    return point ? DecimalMark::Point : DecimalMark::Comma;
}

MarkSurvey surveyMarks(std::string_view body, const Layout &layout)
{
    // Between commas, a decimal comma needs quotes, which the first rows would show.
    const int mostRows = layout.separator == ',' ? 30 : 1000;
    MarkSurvey survey{.columns = std::vector<MarkEvidence>(layout.headings.size())};
    FieldCursor cursor{body.data(), body.data() + body.size(), layout.separator, true};
    std::vector<Field> fields;
    for (int row = 0; row < mostRows && cursor.nextRecord(fields); ++row) {
        for (std::size_t i = 0; i < std::min(fields.size(), survey.columns.size()); ++i) {
            const std::string_view text = fields[i].text;
            if (survey.columns[i].verdict() || (layout.quotesMarkText && !fields[i].quoted) ||
                !layout.headings[i].holdsValues ||
                (text.find('.') == std::string_view::npos && text.find(',') == std::string_view::npos))
                continue;
            const SpelledNumber number = parseNumber(text);
            survey.columns[i].add(number);
            survey.file.add(number);
        }
    }
    return survey;
}

} // namespace plumbline
