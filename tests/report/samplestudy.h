#pragma once

#include "models/core/error.h"
#include "models/report/section.h"
#include "models/studies/control/kind.h"
#include "models/studies/study.h"
#include "tests/charts/sampleplots.h"

#include <QCborValue>

namespace plumbline::test {

/// A study whose report has a block of every kind, with `label` wherever a user's text may stand.
class SampleStudy : public Study {
public:
    static constexpr double firstTime = 1633429980000; // 2021-10-05 10:33:00

    explicit SampleStudy(const QString &studyName) { name = studyName; }

    QString label = QStringLiteral("mould profile");
    Index rows = 200;
    bool stale = false;
    /// Called at the start of report().
    std::function<void(const Progress &)> onReport = [](const Progress &) {};

    const StudyKind &kind() const override { return controlKind(); }
    std::shared_ptr<Study> continued() const override { return std::make_shared<SampleStudy>(*this); }
    QCborValue encode(Encoder &) const override { return {}; }
    void decode(Decoder &, const QCborValue &) override {}
    Index itemCount() const override { return rows; }
    bool isFitted() const override { return true; }
    bool isStale() const override { return stale; }
    Table expectedColumns() const override { return {}; }
    Outcome receive(const Arrival &, const Progress &) override { return {}; }
    void keepNewest(Index) override {}

    Status status() const override
    {
        using namespace Qt::StringLiterals;
        return {Tone::Alarm,
                u"Out of control because of %1."_s.arg(label),
                {{u"Cpk"_s, u"1.30"_s, u"1.21 to 1.39"_s, Tone::Warning},
                 {u"Scrap"_s, u"12.5\u00a0%"_s},
                 {label, label, label, Tone::Good, label}}};
    }

    Section section(const RowRange &range, const Progress &progress) const override
    {
        using namespace Qt::StringLiterals;
        onReport(progress);
        Plot plot = sizePlot(rows);
        plot.title = plot.y.title = label;
        const Plot drivers{
            u"Drivers"_s, {u"Share (%)"_s}, {.categories = {label, u"cushion"_s}}, {Bars{label, {}, {60, 25}}}};
        const HeatGrid grid{u"Confusion"_s,     u"True"_s,      u"Found"_s, {label, u"none"_s},
                            {label, u"none"_s}, {31, 2, 0, 47}, 0,          {0, 47}};
        QImage image(64, 48, QImage::Format_RGB32);
        image.fill(Qt::darkGray);
        const Table alarms = results(range.first, std::min(range.last, rows));
        return {status(),
                {plot, drivers, grid, Heading{label}, Paragraph{label}, Listing{u"Alarms"_s, alarms, {0, -1, 2}},
                 Gallery{u"Flagged"_s, {{image, label}}}, Listing{u"Every row"_s, alarms, {}, true}},
                {Facts{{{u"Chart"_s, label}}}},
                {{u"line 3.csv"_s, u"0123456789abcdef"_s.repeated(4), rows}}};
    }

private:
    Table results(Index first, Index last) const
    {
        using namespace Qt::StringLiterals;
        Table table{
            {{u"Row"_s}, {u"Began"_s, {}, ColumnKind::Time}, {u"Peak"_s}, {u"Cause"_s, {}, ColumnKind::Text, {label}}}};
        for (Index row = first; row <= last; ++row) {
            table.columns[0].values.append(double(row));
            table.columns[1].values.append(firstTime + 60e3 * double(row - 1));
            table.columns[2].values.append(row == 2 ? missing : 1000 + double(row) + 0.123456789);
            table.columns[3].values.append(0);
        }
        return table;
    }
};

} // namespace plumbline::test
