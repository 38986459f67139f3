#include "models/studies/dimension/predictor.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/sizefit.h"
#include "models/studies/dimension/verdicts.h"
#include "models/table/offscale.h"

#include <algorithm>

namespace plumbline::dimension {
namespace {

void addLineColumns(Table &lines, const QString &size, const std::vector<Prediction> &predictions,
                    std::vector<double> risks)
{
    const auto add = [&](Quantity quantity, double widths) {
        std::vector<double> values;
        values.reserve(predictions.size());
        for (const Prediction &prediction : predictions)
            values.push_back(prediction.value + widths * prediction.halfWidth);
        lines.columns.push_back({lineColumn(size, quantity), std::move(values)});
    };
    add(Quantity::Predicted, 0);
    add(Quantity::Low, -1);
    add(Quantity::High, 1);
    lines.columns.push_back({lineColumn(size, Quantity::Risk), std::move(risks)});
}

/// One go over some shots.
class Pass {
public:
    struct Judged {
        std::vector<Prediction> predictions;
        std::vector<double> risks;
    };

    Pass(Predictor &predictor, const ShotData &data, const Options &options)
        : m_predictor(predictor), m_data(data), m_options(options)
    {
    }

    Outcome judge(const Rows &rows, const Progress &progress);
    Judged judgeSize(SizeResults &fitted, const Shots &shots, const Rows &rows, const InTurn &inTurn,
                     const Progress &progress);

private:
    Outcome judgeAtOnce(const Rows &rows, const InTurn &inTurn, const Progress &progress);

    Predictor &m_predictor;
    const ShotData &m_data;
    const Options &m_options;
};

/// In portions, whose working memory is used over and over: fresh memory for a million shots takes as long as their
/// predictions do on two threads.
Outcome Pass::judge(const Rows &rows, const Progress &progress)
{
    const Index count = std::ssize(rows);
    // Not too many, because each may have to search the ids of all shots.
    const Index portion = std::max<Index>(7680, count / 32 + 1);
    if (count <= portion)
        return judgeAtOnce(rows, atOnce, progress);
    for (SizeResults &fitted : m_predictor.results) {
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

Outcome Pass::judgeAtOnce(const Rows &rows, const InTurn &inTurn, const Progress &progress)
{
    const Shots shots = m_predictor.basis->plan.shots(m_data, rows);
    Column ids = m_data.ids().selected(rows);
    ids.name = QStringLiteral("id");
    Outcome outcome{.lines = {{ids}}};
    if (m_data.hasSeveralCavities())
        outcome.lines.columns.emplace_back(m_data.cavities()->selected(rows)).name = QStringLiteral("cavity");
    std::vector<double> unusual(rows.size());
    std::vector<Verdict> verdicts(rows.size());
    std::vector<std::pair<std::size_t, QString>> alarms;
    for (SizeResults &fitted : m_predictor.results) {
        const Tolerance limits = m_predictor.tolerance(m_options, fitted.name);
        auto [predictions, risks] = judgeSize(fitted, shots, rows, inTurn, progress);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            verdicts[i] = std::max(verdicts[i],
                                   verdictOnPrediction(predictions[i].value, risks[i], predictions[i].unusual, limits));
            unusual[i] = unusual[i] > 0 || predictions[i].unusual;
            if (limits.excludes(predictions[i].value)) {
                const QString value = formatFixed(predictions[i].value, decimalsFor(predictions[i].halfWidth));
                alarms.emplace_back(i, Text::tr("Shot %1 is predicted to be scrap: %2 is %3.")
                                           .arg(m_data.nameOf(rows[i]), fitted.name, value));
            }
        }
        addLineColumns(outcome.lines, fitted.name, predictions, std::move(risks));
    }
    outcome.lines.columns.push_back({QStringLiteral("unusual"), std::move(unusual)});
    outcome.lines.columns.push_back(verdictColumn(verdicts));
    std::stable_sort(alarms.begin(), alarms.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    for (const auto &alarm : alarms)
        outcome.alarms.append(alarm.second);
    return outcome;
}

/// Shots that the model was fitted on keep their record, which holds the held-out predictions.
Pass::Judged Pass::judgeSize(SizeResults &fitted, const Shots &shots, const Rows &rows, const InTurn &inTurn,
                             const Progress &progress)
{
    const SizeModel &model = fitted.fit->model;
    const auto hasMark = [&](Index row, Mark mark) { return row < fitted.marks.size() && fitted.has(row, mark); };
    const std::vector<double> measured = valuesAt(includedSizes(m_data, m_options, fitted.name).span(), rows);
    std::vector<double> lessons(rows.size(), missing);
    bool anyLesson = false;
    for (std::size_t i = 0; i < rows.size() && m_options.learn; ++i) {
        lessons[i] = hasMark(rows[i], InFit) || hasMark(rows[i], Learnt) ? missing : measured[i];
        anyLesson |= !std::isnan(lessons[i]);
    }
    const Rows all = rowRange(0, shots.count());
    const auto learner = anyLesson ? std::make_shared<Learner>(*fitted.learner) : nullptr;
    std::vector<Prediction> predictions = learner ? model.predictAndLearn(shots, all, lessons, *learner, progress)
                                                  : model.predict(shots, all, *fitted.learner, progress);
    if (learner)
        fitted.learner = learner;
    std::vector<double> risks = fitted.risksOf(predictions, m_predictor.tolerance(m_options, fitted.name), progress);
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

} // namespace

QString lineColumn(const QString &size, Quantity quantity)
{
    constexpr QStringView suffixes[] = {u"_predicted", u"_low", u"_high", u"_risk"};
    return QString(size).append(suffixes[int(quantity)]);
}

Tolerance Predictor::tolerance(const Options &options, const QString &size) const
{
    const Size *chosen = options.size(size);
    if (!chosen && basis)
        chosen = basis->options.size(size);
    return chosen ? chosen->tolerance : Tolerance();
}

Index Predictor::fittedShots() const
{
    return basis ? basis->plan.shotCount : 0;
}

bool Predictor::needs(Index row) const
{
    return row == fittedShots() - 1 ||
           std::any_of(results.begin(), results.end(), [row](const SizeResults &size) { return size.has(row, InFit); });
}

bool Predictor::uses(Source source, const QString &apartFrom) const
{
    for (std::size_t j = 0; j < basis->plan.inputs.size(); ++j) {
        if (const Input &input = basis->plan.inputs[j];
            input.source == source && (apartFrom.isEmpty() || input.column != apartFrom) && isUsed(results, j))
            return true;
    }
    return false;
}

void Predictor::requireInputs(const Table &rows) const
{
    const std::vector<Input> &inputs = basis->plan.inputs;
    for (std::size_t j = 0; j < inputs.size(); ++j) {
        if (inputs[j].source == Source::Machine && isUsed(results, j))
            rows.column(inputs[j].column);
    }
}

Outcome Predictor::predict(const ShotData &data, const Options &options, const Rows &rows, const Progress &progress)
{
    Outcome outcome = Pass(*this, data, options).judge(rows, progress);
    for (const Index row : uses(Source::Curves) ? std::span(rows) : std::span<const Index>()) {
        if (data.curveRows()[row] < 0 && data.partsOfShot(row).first == row)
            outcome.problems.append(
                Text::tr("Shot %1 has no curves, so its prediction is rough.").arg(data.ids().text(row)));
    }
    return outcome;
}

void Predictor::predictAgain(const ShotData &data, const Options &options, const Progress &progress)
{
    for (SizeResults &fitted : results) {
        std::vector<unsigned char> marks = fitted.marks.toVector();
        Rows rows = rowRange(0, data.count());
        std::erase_if(rows, [&](Index row) { return row < std::ssize(marks) && (marks[row] & InFit); });
        for (unsigned char &mark : marks)
            mark &= ~Learnt;
        fitted.marks = std::move(marks);
        fitted.learner = std::make_shared<Learner>();
        Pass(*this, data, options).judgeSize(fitted, basis->plan.shots(data, rows), rows, atOnce, progress);
    }
}

void Predictor::updateRisks(const Options &before, const Options &options)
{
    for (SizeResults &fitted : results) {
        if (tolerance(options, fitted.name) == tolerance(before, fitted.name))
            continue;
        std::vector<Prediction> predictions;
        for (Index row = 0; row < fitted.predicted.size(); ++row)
            predictions.push_back({fitted.predicted[row], fitted.halfWidths[row]});
        fitted.risks = fitted.risksOf(predictions, tolerance(options, fitted.name), {});
    }
}

Predictor::Remeasured Predictor::noteMeasurements(const Table &before, const ShotData &data)
{
    Remeasured found;
    for (SizeResults &fitted : results) {
        const Series<double> earlier = before.column(fitted.name).values, now = data.measured(fitted.name);
        Rows rows;
        std::vector<unsigned char> marks;
        for (Index row = 0; row < earlier.size(); ++row) {
            if (isSame(earlier[row], now[row]) &&
                (!std::isnan(now[row]) || hasReading(earlier[row]) == hasReading(now[row])))
                continue;
            found.any = true;
            found.touchesFit |= fitted.has(row, InFit);
            const bool failed = fitted.fit->model.isFailure(now[row], {fitted.predicted[row], fitted.halfWidths[row]});
            rows.push_back(row);
            marks.push_back((fitted.marks[row] & ~Failed) | (failed ? Failed : 0));
        }
        setItems(fitted.marks, rows, std::move(marks), {});
    }
    return found;
}

void Predictor::follow(const Rows &order, const ShotData &data)
{
    if (!basis)
        return;
    // A row that a selection has dropped gives way to the next.
    const auto moved = [&](Index row) {
        const auto found = std::ranges::find(order, row);
        return (found != order.end() ? found : std::ranges::lower_bound(order, row)) - order.begin();
    };
    const Index lastFitted = basis->plan.shotCount - 1;
    if (const Index count = moved(lastFitted) + std::ranges::contains(order, lastFitted);
        count != basis->plan.shotCount) {
        const auto shifted = std::make_shared<FitBasis>(*basis);
        shifted->plan.shotCount = count;
        basis = shifted;
    }
    Rows recalled = rowRange(0, std::ssize(order));
    std::erase_if(recalled, [&](Index row) { return order[row] >= 0; });
    for (SizeResults &fitted : results) {
        for (Series<double> *series : {&fitted.predicted, &fitted.halfWidths, &fitted.risks})
            *series = itemsAt(*series, order, missing);
        fitted.marks = itemsAt(fitted.marks, order, {});
        if (const Index first = moved(fitted.fit->firstHeldOut); first != fitted.fit->firstHeldOut) {
            const auto shifted = std::make_shared<SizeFit>(*fitted.fit);
            shifted->firstHeldOut = first;
            fitted.fit = shifted;
        }
        const Table &issued = data.ledger().issued;
        const Column *values = issued.find(lineColumn(fitted.name, Quantity::Predicted));
        if (!values || recalled.empty())
            continue;
        const Series<double> highs = issued.column(lineColumn(fitted.name, Quantity::High)).values,
                             measured = data.measured(fitted.name);
        std::vector<Prediction> predictions;
        std::vector<unsigned char> marks;
        for (const Index row : recalled) {
            predictions.push_back({values->values[row], highs[row] - values->values[row]});
            marks.push_back(fitted.fit->model.isFailure(measured[row], predictions.back()) ? Failed : 0);
        }
        fitted.record(recalled, predictions,
                      valuesAt(issued.column(lineColumn(fitted.name, Quantity::Risk)).values.span(), recalled),
                      std::move(marks));
    }
}

} // namespace plumbline::dimension
