#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "models/studies/dimension/ids.h"

#include <algorithm>

namespace plumbline {

using namespace dimension;

namespace {

bool uses(Source source, const InputPlan &plan, const std::vector<SizeResults> &results)
{
    for (std::size_t j = 0; j < plan.inputs.size(); ++j) {
        if (plan.inputs[j].source == source && isUsed(results, j))
            return true;
    }
    return false;
}

void addLineColumns(Table &lines, const QString &size, const std::vector<Prediction> &predictions,
                    std::vector<double> risks)
{
    const auto add = [&](const char *suffix, double widths) {
        std::vector<double> values;
        values.reserve(predictions.size());
        for (const Prediction &prediction : predictions)
            values.push_back(prediction.value + widths * prediction.halfWidth);
        lines.columns.push_back({size + QLatin1String(suffix), std::move(values)});
    };
    add("_predicted", 0);
    add("_low", -1);
    add("_high", 1);
    lines.columns.push_back({size + QStringLiteral("_risk"), std::move(risks)});
}

/// For each row, whether it has a size but no other value than its id.
std::vector<bool> measurementRows(const Table &rows, const ShotData &data)
{
    std::vector<bool> hasSize(rows.rowCount()), hasOther(rows.rowCount(), data.idName().isEmpty());
    for (const Column &column : rows.columns) {
        const Column *ours = data.table().find(column.name);
        const bool isSize = ours && ours->role == ColumnRole::Size;
        if (!isSize && (!ours || ours->role == ColumnRole::Id || ours->kind == ColumnKind::Time))
            continue;
        std::vector<bool> &has = isSize ? hasSize : hasOther;
        for (Index row = 0; row < rows.rowCount(); ++row)
            has[row] = has[row] || !std::isnan(column.values[row]);
    }
    for (Index row = 0; row < rows.rowCount(); ++row)
        hasSize[row] = hasSize[row] && !hasOther[row];
    return hasSize;
}

} // namespace

struct DimensionStudy::Judged {
    std::vector<Prediction> predictions;
    std::vector<double> risks;
};

Table DimensionStudy::expectedColumns() const
{
    Table expected;
    for (const Table *table : {&m_data.table(), &m_data.settings().values}) {
        for (const Column &column : table->columns) {
            if (!expected.find(column.name))
                expected.columns.push_back(
                    {.name = column.name, .kind = column.kind, .unit = column.unit, .role = column.role});
        }
    }
    return expected;
}

void DimensionStudy::requireInputs(const Table &rows) const
{
    const std::vector<Input> &inputs = m_basis->plan.inputs;
    for (std::size_t j = 0; j < inputs.size(); ++j) {
        if (inputs[j].source == Source::Machine && isUsed(m_results, j))
            rows.column(inputs[j].column);
    }
}

/// Live rows may carry the settings along with the machine values.
void DimensionStudy::takeLoggedSettings(Table &rows)
{
    const auto isLogged = [&](const Column &column) { return m_data.settings().values.find(column.name) != nullptr; };
    if (std::none_of(rows.columns.begin(), rows.columns.end(), isLogged))
        return;
    Table settings{{idColumnOf(rows, m_data.idName())}};
    std::copy_if(rows.columns.begin(), rows.columns.end(), std::back_inserter(settings.columns), isLogged);
    m_data.addSettings(settings);
    std::erase_if(rows.columns, isLogged);
}

Outcome DimensionStudy::receive(const Arrival &arrival, const Progress &progress)
{
    std::optional<CurveSet> curves;
    QStringList problems;
    if (!arrival.files.isEmpty()) {
        curves = readCurveFiles(arrival.files, curveReading(), progress);
        problems = std::exchange(curves->features.notes, {});
    }
    const Table rows{arrival.rows.columns};
    const std::vector<bool> isMeasurement = measurementRows(rows, m_data);
    Outcome outcome = deliver({.curves = rows.rowCount() == 0 ? curves : std::nullopt}, progress);
    for (Index first = 0, end = 0; first < rows.rowCount(); first = end) {
        while (end < rows.rowCount() && isMeasurement[end] == isMeasurement[first])
            ++end;
        Table part = rows.slice(first, end);
        if (isMeasurement[first]) {
            std::erase_if(part.columns, [&](const Column &column) {
                const Column *ours = m_data.table().find(column.name);
                return !ours || (ours->role != ColumnRole::Size && ours->role != ColumnRole::Id);
            });
            const Table before = m_data.table();
            m_data.addSizes(part);
            if (noteMeasurements(before))
                judgeAgain(progress);
        } else {
            const Outcome more = deliver({.shots = part, .curves = curves}, progress);
            outcome.lines.append(more.lines);
            outcome.alarms.append(more.alarms);
        }
    }
    outcome.problems = problems;
    return outcome;
}

Outcome DimensionStudy::predict(const ShotFiles &files, const Progress &progress)
{
    if (isFitted() && !files.shots && uses(Source::Machine, m_basis->plan, m_results))
        throw Error(Text::tr("The model of “%1” needs the shots' machine values as well.").arg(name));
    Outcome outcome = deliver(files, progress);
    if (!files.curves && !outcome.problems.isEmpty() && outcome.problems.size() == outcome.lines.rowCount())
        throw Error(Text::tr("The model of “%1” needs the shots' curves as well.").arg(name));
    m_firstLive = m_data.count();
    return outcome;
}

Outcome DimensionStudy::deliver(const ShotFiles &files, const Progress &progress)
{
    if (!isFitted())
        throw Error(Text::tr("“%1” has no model yet. Fit it first.").arg(name));
    if (files.settings)
        m_data.addSettings(*files.settings);
    Rows rows;
    if (files.shots && files.shots->rowCount() > 0) {
        Table shots = *files.shots;
        requireInputs(shots);
        takeLoggedSettings(shots);
        rows = m_data.admit(shots);
    } else if (!files.shots && files.curves && files.curves->count() > 0) {
        rows = m_data.admitIds(files.curves->ids);
    }
    if (files.curves)
        m_data.addCurves(*files.curves);
    const Index judged = m_results.front().predicted.size();
    bool cameLate = false;
    if (files.sizes) {
        const Table before = m_data.table().slice(0, judged);
        m_data.addSizes(*files.sizes);
        cameLate = noteMeasurements(before);
    }

    Outcome outcome = judge(rows, progress);
    if (cameLate && m_options.learn)
        judgeAgain(progress);
    for (const Index row : uses(Source::Curves, m_basis->plan, m_results) ? rows : Rows()) {
        if (m_data.curveRows()[row] < 0)
            outcome.problems.append(
                Text::tr("Shot %1 has no curves, so its prediction is rough.").arg(m_data.ids().text(row)));
    }
    if (!files.sizes && rows == rowRange(judged, m_data.count()))
        addCounts(m_counts, judged, m_data.count());
    else
        m_counts = countsOver(0, m_data.count());
    return outcome;
}

/// In portions, whose working memory is used over and over: fresh memory for a million shots takes as long as their
/// predictions do on two threads.
Outcome DimensionStudy::judge(const Rows &rows, const Progress &progress)
{
    const Index count = std::ssize(rows);
    // Not too many, because each may have to search the ids of all shots.
    const Index portion = std::max<Index>(7680, count / 32 + 1);
    if (count <= portion)
        return judgeAtOnce(rows, atOnce, progress);
    for (SizeResults &fitted : m_results) {
        for (Series<double> *series : {&fitted.predicted, &fitted.halfWidths, &fitted.risks})
            series->expect(count);
    }
    Outcome outcome;
    const auto judgePortion = [&](Index first, Index end, const InTurn &inTurn) {
        const Outcome more = judgeAtOnce({rows.begin() + first, rows.begin() + end}, inTurn, progress.part(0, 0));
        inTurn([&] {
            outcome.lines.append(more.lines);
            outcome.alarms.append(more.alarms);
            for (Index j = 0; first == 0 && j < outcome.lines.columnCount(); ++j)
                outcome.lines.columns[j].values.expect(count - end);
        });
    };
    if (!m_options.learn) {
        parallelInTurns(count, portion, progress, judgePortion);
        return outcome;
    }
    // What is learnt from one portion changes the predictions of the next.
    for (Index first = 0; first < count; first += portion) {
        progress.report(double(first) / double(count));
        judgePortion(first, std::min(first + portion, count), atOnce);
    }
    return outcome;
}

Outcome DimensionStudy::judgeAtOnce(const Rows &rows, const InTurn &inTurn, const Progress &progress)
{
    const Shots shots = m_basis->plan.shots(m_data, rows);
    Column ids = m_data.ids().selected(rows);
    ids.name = QStringLiteral("id");
    Outcome outcome{.lines = {{ids}}};
    std::vector<double> unusual(rows.size());
    std::vector<std::pair<std::size_t, QString>> alarms;
    for (SizeResults &fitted : m_results) {
        const Tolerance limits = tolerance(fitted.name);
        auto [predictions, risks] = judgeSize(fitted, shots, rows, inTurn, progress);
        addLineColumns(outcome.lines, fitted.name, predictions, std::move(risks));
        for (std::size_t i = 0; i < rows.size(); ++i) {
            unusual[i] = unusual[i] > 0 || predictions[i].unusual;
            if (limits.excludes(predictions[i].value)) {
                const QString value = formatFixed(predictions[i].value, decimalsFor(predictions[i].halfWidth));
                alarms.emplace_back(i, Text::tr("Shot %1 is predicted to be scrap: %2 is %3.")
                                           .arg(ids.text(Index(i)), fitted.name, value));
            }
        }
    }
    outcome.lines.columns.push_back({QStringLiteral("unusual"), std::move(unusual)});
    std::stable_sort(alarms.begin(), alarms.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    for (const auto &alarm : alarms)
        outcome.alarms.append(alarm.second);
    return outcome;
}

/// Shots that the model was fitted on keep their record, which holds the held-out predictions.
DimensionStudy::Judged DimensionStudy::judgeSize(SizeResults &fitted, const Shots &shots, const Rows &rows,
                                                 const InTurn &inTurn, const Progress &progress)
{
    const SizeModel &model = fitted.fit->model;
    const auto hasMark = [&](Index row, Mark mark) { return row < fitted.marks.size() && fitted.has(row, mark); };
    const std::vector<double> measured = valuesAt(included(fitted.name).span(), rows);
    std::vector<double> lessons(rows.size(), missing);
    bool anyLesson = false;
    for (std::size_t i = 0; i < rows.size() && m_options.learn; ++i) {
        lessons[i] = hasMark(rows[i], InFit) || hasMark(rows[i], Learnt) ? missing : measured[i];
        anyLesson |= !std::isnan(lessons[i]);
    }
    const Rows all = rowRange(0, shots.count());
    std::vector<Prediction> predictions = anyLesson
                                              ? model.predictAndLearn(shots, all, lessons, fitted.learner, progress)
                                              : model.predict(shots, all, fitted.learner, progress);
    std::vector<double> risks = fitted.risksOf(predictions, tolerance(fitted.name), progress);
    Rows open;
    std::vector<double> recordedRisks;
    std::vector<Prediction> recorded;
    std::vector<unsigned char> marks;
    open.reserve(rows.size());
    recordedRisks.reserve(rows.size());
    recorded.reserve(rows.size());
    inTurn([&] {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (hasMark(rows[i], InFit) || hasMark(rows[i], Learnt))
                continue;
            open.push_back(rows[i]);
            recorded.push_back(predictions[i]);
            recordedRisks.push_back(risks[i]);
            marks.push_back((model.isFailure(measured[i], predictions[i]) ? Failed : 0) |
                            (std::isnan(lessons[i]) ? 0 : Learnt));
        }
        fitted.record(open, recorded, std::move(recordedRisks), std::move(marks));
    });
    return {std::move(predictions), std::move(risks)};
}

/// Whether any fitted size's measurements differ from those before. Each is judged afresh, so that a slip of the finger
/// does no harm and a failure that is put right counts again. One that the fit used makes it stale.
bool DimensionStudy::noteMeasurements(const Table &before)
{
    bool anyChanged = false;
    for (SizeResults &fitted : m_results) {
        const Series<double> earlier = before.column(fitted.name).values, now = m_data.measured(fitted.name);
        Rows rows;
        std::vector<unsigned char> marks;
        for (Index row = 0; row < earlier.size(); ++row) {
            if (isSame(earlier[row], now[row]))
                continue;
            anyChanged = true;
            m_dataChanged |= fitted.has(row, InFit);
            const bool failed = fitted.fit->model.isFailure(now[row], {fitted.predicted[row], fitted.halfWidths[row]});
            rows.push_back(row);
            marks.push_back((fitted.marks[row] & ~Failed) | (failed ? Failed : 0));
        }
        setItems(fitted.marks, rows, std::move(marks), {});
    }
    return anyChanged;
}

/// Goes through the shots in order from the fitted model, so that a late or corrected measurement counts just as if it
/// had come on time.
void DimensionStudy::judgeAgain(const Progress &progress)
{
    for (SizeResults &fitted : m_results) {
        std::vector<unsigned char> marks = fitted.marks.toVector();
        Rows rows = rowRange(0, m_data.count());
        std::erase_if(rows, [&](Index row) { return row < std::ssize(marks) && (marks[row] & InFit); });
        for (unsigned char &mark : marks)
            mark &= ~Learnt;
        fitted.marks = std::move(marks);
        fitted.learner = {};
        judgeSize(fitted, m_basis->plan.shots(m_data, rows), rows, atOnce, progress);
    }
    m_counts = countsOver(0, m_data.count());
}

void DimensionStudy::keepNewest(Index count)
{
    const Index from = m_firstLive, to = m_data.count() - std::max<Index>(count, 1);
    if (to - from <= count / 4)
        return;
    m_data.forget(from, to);
    for (SizeResults &fitted : m_results) {
        for (Series<double> *series : {&fitted.predicted, &fitted.halfWidths, &fitted.risks})
            *series = without(*series, from, to);
        fitted.marks = without(fitted.marks, from, to);
    }
    m_counts = countsOver(0, m_data.count());
}

} // namespace plumbline
