#include "models/studies/burn/results.h"

#include "models/burn/model.h"

namespace plumbline::burn {

using namespace Qt::StringLiterals;

namespace {

/// For scripts, and so never translated.
const QStringList &verdictCodes()
{
    static const QStringList codes{{}, u"accept"_s, u"review"_s, u"reject"_s};
    return codes;
}

class TableBuilder {
public:
    TableBuilder(const BurnStudy &study, Entries entries) : m_entries(entries)
    {
        for (const EntryPointer &entry : entries)
            m_results.push_back(resultOf(study, *entry));
    }

    void text(const QString &name, const std::function<QString(const Entry &, const Result &)> &cell)
    {
        QStringList texts;
        for (std::size_t i = 0; i < m_entries.size(); ++i)
            texts.append(cell(*m_entries[i], m_results[i]));
        table.columns.push_back(Column::fromTexts(name, texts));
    }

    void number(const QString &name, const std::function<double(const Entry &, const Result &)> &cell,
                ColumnKind kind = ColumnKind::Number)
    {
        std::vector<double> values;
        for (std::size_t i = 0; i < m_entries.size(); ++i)
            values.push_back(cell(*m_entries[i], m_results[i]));
        table.columns.push_back({name, std::move(values), kind});
    }

    void addLines()
    {
        text(u"file"_s, [](auto &entry, auto &) { return entry.file; });
        table.columns.back().role = ColumnRole::Id;
        text(u"class"_s, [](auto &, auto &result) { return result.modelClass; });
        number(u"confidence"_s, [](auto &, auto &result) { return result.confidence; });
        number(u"review"_s, [](auto &, auto &result) { return result.needsReview; });
        number(u"area_percent"_s, [](auto &, auto &result) { return result.areaPercent; });
        number(u"area_mm2"_s, [](auto &, auto &result) { return result.areaMm2; });
        text(u"verdict"_s, [](auto &, auto &result) { return verdictCode(result.verdict); });
    }

    Table table;

private:
    Entries m_entries;
    std::vector<Result> m_results;
};

} // namespace

QString verdictCode(Verdict verdict)
{
    return verdictCodes().at(int(verdict));
}

Table linesOf(const BurnStudy &study, Entries entries)
{
    TableBuilder builder(study, entries);
    builder.addLines();
    return builder.table;
}

Issued issuedIn(const Table &lines, Index row, int version)
{
    const auto number = [&](const QString &name) { return lines.column(name).values[row]; };
    return {version,
            lines.column(u"class"_s).text(row),
            number(u"confidence"_s),
            number(u"review"_s) == 1,
            number(u"area_percent"_s),
            number(u"area_mm2"_s),
            Verdict(verdictCodes().indexOf(lines.column(u"verdict"_s).text(row)))};
}

Table resultsTable(const BurnStudy &study, Entries entries)
{
    TableBuilder builder(study, entries);
    builder.text(u"id"_s, [](auto &entry, auto &) { return entry.file; });
    builder.number(u"time"_s, [](auto &entry, auto &) { return entry.time; }, ColumnKind::Time);
    builder.text(u"lot"_s, [](auto &entry, auto &) { return entry.tags.lot; });
    builder.text(u"part"_s, [](auto &entry, auto &) { return entry.tags.part; });
    builder.text(u"operator"_s, [](auto &entry, auto &) { return entry.tags.inspector; });
    builder.addLines();
    builder.text(u"final_class"_s, [](auto &, auto &result) { return result.finalClass; });
    builder.number(u"version"_s, [](auto &entry, auto &) { return entry.issued ? entry.issued->version : missing; });
    builder.number(u"earlier_version"_s,
                   [](auto &entry, auto &) { return entry.earlier ? entry.earlier->version : missing; });
    builder.text(u"earlier_class"_s, [](auto &entry, auto &) { return entry.earlier.value_or(Issued()).modelClass; });
    builder.text(u"earlier_verdict"_s,
                 [](auto &entry, auto &) { return verdictCode(entry.earlier.value_or(Issued()).verdict); });
    builder.number(u"removed"_s, [&](auto &entry, auto &) { return !study.album().find(entry.number); });
    return builder.table;
}

Table recordsOf(const BurnStudy &study, Entries entries)
{
    TableBuilder builder(study, entries);
    builder.addLines();
    const auto decision = [](const Entry &entry) { return entry.decision.value_or(Decision{.time = missing}); };
    builder.text(u"final_class"_s, [](auto &, auto &result) { return result.finalClass; });
    builder.text(u"label"_s, [](auto &entry, auto &) { return entry.label; });
    builder.text(u"class_before_review"_s, [&](auto &entry, auto &) { return decision(entry).modelClass; });
    builder.text(u"reviewed_by"_s, [&](auto &entry, auto &) { return decision(entry).inspector; });
    builder.number(u"reviewed_at"_s, [&](auto &entry, auto &) { return decision(entry).time; }, ColumnKind::Time);
    builder.text(u"part"_s, [](auto &entry, auto &) { return entry.tags.part; });
    builder.text(u"lot"_s, [](auto &entry, auto &) { return entry.tags.lot; });
    builder.text(u"inspector"_s, [](auto &entry, auto &) { return entry.tags.inspector; });
    builder.number(u"etched"_s, [](auto &entry, auto &) { return entry.tags.etched; });
    const QStringList features =
        u"colour_mean colour_deviation colour_skew energy entropy contrast correlation feature_sum"_s.split(u' ');
    for (qsizetype i = 0; i < features.size(); ++i)
        builder.number(features[i], [i](auto &entry, auto &) { return entry.eight[i]; });
    builder.text(u"sha256"_s, [](auto &entry, auto &) { return entry.checksum; });
    return builder.table;
}

} // namespace plumbline::burn

namespace plumbline {

using namespace burn;

std::vector<Feed> BurnStudy::feeds() const
{
    return m_training && m_training->model->good ? std::vector{Feed::Area} : std::vector<Feed>();
}

/// Good parts all have an area of 0, from which no chart can learn; their highest score still varies.
Table BurnStudy::feed(Feed which, Index first, const Progress &progress) const
{
    if (feeds() != std::vector{which})
        return Study::feed(which, first, progress);
    std::vector<EntryPointer> entries;
    const auto removed = std::make_shared<const Entry>();
    for (qint64 number = first; number < itemCount(); ++number) {
        const EntryPointer entry = m_album.find(number);
        entries.push_back(entry ? entry : removed);
    }
    TableBuilder builder(*this, entries);
    builder.text(u"file"_s, [](auto &entry, auto &) { return entry.file; });
    builder.table.columns.back().role = ColumnRole::Id;
    builder.number(u"area_percent"_s, [](auto &, auto &result) { return result.areaPercent; });
    builder.number(u"highest_score"_s, [](auto &entry, auto &) {
        return entry.finding && entry.finding->map ? entry.finding->map->highestScore() : missing;
    });
    return builder.table;
}

} // namespace plumbline
