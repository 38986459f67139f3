#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/joins.h"
#include "models/studies/dimension/sizefit.h"
#include "models/studies/dimension/sizeview.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

using namespace dimension;

namespace {

bool hasTolerance(const DimensionStudy &study)
{
    return std::any_of(study.results().begin(), study.results().end(),
                       [&](const SizeResults &size) { return study.tolerance(size.name).isSet(); });
}

Figure errorFigure(const DimensionStudy &study, const Counts &counts, const SizeResults *wanted)
{
    const auto share = [](const Tally &tally) { return tally.count > 0 ? tally.error() / tally.guessError() : 0; };
    const auto shown = wanted ? counts.tallies.begin() + (wanted - study.results().data())
                              : std::max_element(counts.tallies.begin(), counts.tallies.end(),
                                                 [&](const Tally &a, const Tally &b) { return share(a) < share(b); });
    const Column &size = study.data().table().column(study.results()[shown - counts.tallies.begin()].name);
    return {
        Text::tr("Error of %1").arg(size.name),
        QStringLiteral("%1 %2").arg(formatNumber(shown->error(), 2), size.unit).trimmed(),
        Text::tr("its mean gives %1").arg(formatNumber(shown->guessError(), 2)),
        shown->count == 0 || shown->beatsGuessing() ? Tone::Neutral : Tone::Warning,
        wanted
            ? Text::tr("The root mean square error on later shots that the model had not seen.")
            : Text::tr("The root mean square error on later shots that the model had not seen, for the size that gains "
                       "least over guessing its mean.")};
}

Tally scrapOverSizes(const Counts &counts)
{
    Tally all;
    for (const Tally &tally : counts.tallies) {
        all.caught += tally.caught;
        all.missed += tally.missed;
        all.falselyFlagged += tally.falselyFlagged;
    }
    return all;
}

std::vector<Figure> scrapFigures(const Counts &counts, bool areParts)
{
    const Tally all = scrapOverSizes(counts);
    return {{Text::tr("Measured scrap"), formatCount(counts.measuredScrap),
             Text::tr("of %1 measured").arg(formatCount(counts.measured)),
             counts.measuredScrap > 0 ? Tone::Warning : Tone::Good,
             Text::tr("Parts with a measured size out of tolerance. A measurement counts until you leave it out.")},
            {Text::tr("Predicted scrap"), formatCount(counts.predictedScrap),
             (areParts ? Text::tr("of %1 parts") : Text::tr("of %1 shots")).arg(formatCount(counts.shots)),
             counts.predictedScrap > 0 ? Tone::Warning : Tone::Good,
             Text::tr("Shots with a predicted size out of tolerance.")},
            {Text::tr("Unseen scrap caught"),
             Text::tr("%1 of %2").arg(formatCount(all.caught), formatCount(all.caught + all.missed)),
             Text::tr("%1 falsely flagged").arg(formatCount(all.falselyFlagged)),
             all.missed > all.caught ? Tone::Warning : Tone::Neutral,
             Text::tr("Out-of-tolerance sizes that were predicted to be so, on shots that the model had not seen.")}};
}

Index waitingScrap(const DimensionStudy &study)
{
    Index count = 0;
    for (const Column &column : study.data().waitingSizes().columns) {
        if (study.size(column.name))
            count += std::ranges::count_if(column.values,
                                           std::bind_front(&Tolerance::excludes, study.tolerance(column.name)));
    }
    return count;
}

QStringList blankInputsOf(const DimensionStudy &study, Index row)
{
    const InputPlan &plan = study.basis().plan;
    const Shots shot = plan.shots(study.data(), {row});
    QStringList names;
    for (std::size_t j = 0; j < plan.inputs.size(); ++j) {
        if (std::isnan(shot.inputs[j][0]) && isUsed(study.results(), j))
            names.append(plan.inputs[j].sensor());
    }
    names.removeDuplicates();
    return names;
}

/// `last` is the row of the newest shot among the counts.
Status statusOf(const DimensionStudy &study, const Counts &counts, Index last, const SizeResults *shown = nullptr)
{
    if (study.data().count() == 0)
        return {.verdict = Text::tr("There are no shots yet.")};
    if (!study.isFitted()) {
        return {.verdict = study.options().sizes.empty()
                               ? Text::tr("Import the measured sizes, or tick the columns that hold them.")
                               : Text::tr("Check the sizes and their tolerances, and then fit the model.")};
    }
    if (counts.shots == 0)
        return {.verdict = Text::tr("There are no shots in this range.")};

    Status status;
    const bool areParts = study.data().hasSeveralCavities();
    if (!hasTolerance(study)) {
        status.verdict = Text::tr("The sizes are predicted. Give them tolerances to see which parts are scrap.");
    } else if (counts.predictedScrap == 0) {
        status = {Tone::Good, (areParts ? Text::tr("None of the %1 parts is predicted to be scrap.")
                                        : Text::tr("None of the %1 shots is predicted to be scrap."))
                                  .arg(formatCount(counts.shots))};
    } else {
        status = {Tone::Warning, (areParts ? Text::tr("Predicted to be scrap: %1 of %2 parts.")
                                           : Text::tr("Predicted to be scrap: %1 of %2 shots."))
                                     .arg(formatCount(counts.predictedScrap), formatCount(counts.shots))};
    }
    QStringList guessed;
    bool lastIsScrap = false;
    for (std::size_t i = 0; i < counts.tallies.size(); ++i) {
        const SizeResults &size = study.results()[i];
        const SizeVerdicts verdicts = study.verdicts(size.name);
        for (Index row = last < 0 || study.isNarrowed() ? last + 1 : study.data().partsOfShot(last).first; row <= last;
             ++row)
            lastIsScrap |= verdicts.isPredictedScrap(row);
        if (counts.tallies[i].count > 0 && !counts.tallies[i].beatsGuessing())
            guessed.append(size.name);
    }
    if (lastIsScrap)
        status = {Tone::Alarm, status.verdict + u' ' +
                                   (areParts ? Text::tr("The newest shot has one of them.")
                                             : Text::tr("The newest shot is one of them."))};
    if (const Tally scrap = scrapOverSizes(counts); scrap.missed > scrap.caught)
        status.verdict += u' ' + Text::tr("On unseen shots the model missed most of the scrap.");
    const auto warn = [&](Index count, const QString &sentence) {
        if (count > 0) {
            status.tone = std::max(status.tone, Tone::Warning);
            status.verdict += u' ' + sentence.arg(formatCount(count));
        }
    };
    Index unclear = 0;
    for (const auto &[file, ids] : study.data().unclearSizes())
        unclear += ids.values.size();
    if (counts.measuredScrap > 0) {
        status.tone = std::max(status.tone, Tone::Warning);
        status.verdict.prepend(Text::tr("Measured as scrap: %1.").arg(formatCount(counts.measuredScrap)) + u' ');
    }
    warn(counts.toBeChecked, Text::tr("Measurements to be checked, because no part could have them: %1."));
    warn(counts.withoutInputs, Text::tr("Unmeasured shots whose prediction is rough, because inputs were blank: %1."));
    if (counts.lastWithoutInputs)
        status.verdict +=
            u' ' +
            Text::tr("The last of them lacks %1.").arg(blankInputsOf(study, *counts.lastWithoutInputs).join(u", "));
    warn(counts.offScale, Text::tr("Beyond the gauge's scale or unreadable, and to be measured again: %1."));
    warn(counts.disputed,
         Text::tr(
             "Out of tolerance at first and within it when measured again, so record the value that is right: %1."));
    warn(counts.outsideNow, Text::tr("Passed under earlier limits, but outside the present ones: %1."));
    warn(counts.withoutCurves, Text::tr("Unmeasured shots that no curves could be joined to: %1."));
    warn(unclear, Text::tr("Measurements that could not be joined to a shot: %1."));
    warn(waitingScrap(study), Text::tr("Measurements that are out of tolerance and have no shot yet: %1."));
    if (!guessed.isEmpty()) {
        status.tone = std::max(status.tone, Tone::Warning);
        status.verdict += u' ' + Text::tr("Predicted no better than by the mean: %1.").arg(guessed.join(u", "));
    }
    if (hasTolerance(study))
        status.figures = scrapFigures(counts, areParts);
    status.figures.push_back(errorFigure(study, counts, shown));
    status.figures.push_back(
        {areParts ? Text::tr("Unusual parts") : Text::tr("Unusual shots"), formatCount(counts.unusual),
         Text::tr("measurements to check: %1").arg(formatCount(counts.toBeChecked)), Tone::Neutral,
         Text::tr("Shots that are unlike anything in training, or follow measurements that the model cannot explain. "
                  "They are not accepted without a measurement.")});
    return status;
}

Listing rowsWhere(Listing listing, const QString &title, const std::function<bool(Index)> &isListed)
{
    Rows rows = rowRange(0, listing.table.rowCount());
    std::erase_if(rows, std::not_fn(isListed));
    return {title, listing.table.selected(rows), listing.decimals};
}

void addSize(Section &section, const DimensionStudy &study, const QString &name, const RowRange &range)
{
    const SizeView view(study, name, range);
    const SizeResults *fitted = study.results(name);
    const SizeVerdicts verdicts = study.verdicts(name);
    const auto [first, end] = study.data().ledger().positionsOf(range);
    const Tolerance tolerance = verdicts.toleranceOver(first, end);
    std::vector<Block> &body = section.body;
    body.insert(body.end(), {Heading{name}, view.accuracy(), view.overTime(), view.histogram()});
    if (fitted)
        body.insert(body.end(), {view.predictedAgainstMeasured(), view.residuals(), importancePlot(study, *fitted)});
    if (tolerance.isSet())
        body.insert(body.end(), {view.capability(), view.capabilityVerdict()});
    const Listing shots = view.shots();
    body.emplace_back(shots);
    if (!fitted)
        return;

    const Series<double> trusted = study.trusted(name), measured = study.data().measured(name);
    const Listing scrap = rowsWhere(shots, Text::tr("Scrap by %1, among all shots").arg(name), [&](Index i) {
        return verdicts.ofMeasurement(first + i) > Verdict::Accept || verdicts.isPredictedScrap(first + i);
    });
    const Listing setAside =
        rowsWhere(shots, Text::tr("Measurements of %1 that are left out or to be checked").arg(name),
                  [&](Index i) { return std::isnan(trusted[first + i]) && !std::isnan(measured[first + i]); });
    body.insert(body.end(), {spearmanMatrix(study, *fitted, 7), inputUses(study, *fitted)});
    for (const Listing &listing :
         {comparisonTable(study, *fitted), fitted->errorsWithout.empty() ? Listing() : sensorWorth(study, *fitted)}) {
        if (listing.table.rowCount() > 0)
            body.emplace_back(listing);
    }
    if (const Facts counts = view.scrapCounts(); !counts.items.empty())
        body.insert(body.end(), {Heading{Text::tr("Scrap by %1, on unseen shots").arg(name)}, counts});
    if (scrap.table.rowCount() > 0)
        body.emplace_back(scrap);
    const auto limit = [](const std::optional<double> &value) {
        return value ? QString::number(*value, 'g', 12) : Text::tr("none");
    };
    section.audit.emplace_back(Heading{name});
    section.audit.emplace_back(
        Facts{{{Text::tr("Lower limit"), limit(tolerance.low)},
               {Text::tr("Upper limit"), limit(tolerance.high)},
               {Text::tr("Model"), describeModel(*fitted)},
               {Text::tr("Measurements learnt since the fit"), formatCount(fitted->learner->measurements())}}});
    if (!study.isNarrowed())
        std::get<Facts>(section.audit.back())
            .items.emplace_back(Text::tr("First held-out shot"), study.data().nameOf(fitted->fit->firstHeldOut));
    if (setAside.table.rowCount() > 0)
        section.audit.emplace_back(setAside);
}

} // namespace

Status DimensionStudy::statusOn(const QString &sizeName) const
{
    return statusOf(*this, m_counts, m_data.count() - 1, results(sizeName));
}

Section DimensionStudy::section(const RowRange &range, const Progress &progress) const
{
    const auto [from, to] = m_data.ledger().positionsOf(range);
    Counts counts = countsOver(from, to);
    counts.add(shelves(), range);
    Section section{statusOf(*this, counts, to - 1)};
    for (const auto *origins : {&m_data.table().origins, &m_data.curves().features.origins,
                                &m_data.settings().values.origins, &m_data.sizeOrigins()})
        section.origins.insert(section.origins.end(), origins->begin(), origins->end());
    if (from == to)
        return section;

    const Options &used = isFitted() ? basis().options : m_options;
    const auto yesOrNo = [](bool yes) { return yes ? Text::tr("Yes") : Text::tr("No"); };
    Facts facts = joinSummary(m_data);
    facts.items.insert(facts.items.end(), {{Text::tr("Inputs left out"),
                                            used.ignored.isEmpty() ? Text::tr("None") : used.ignored.join(u", ")},
                                           {Text::tr("Failed measurements set aside"), yesOrNo(used.setAsideFailures)},
                                           {Text::tr("Learns from new measurements"), yesOrNo(m_options.learn)},
                                           {Text::tr("Seed"), QString::number(used.seed)}});
    section.audit.emplace_back(facts);
    for (const QString &problem : joinProblems(m_data).mid(0, 20))
        section.audit.emplace_back(Paragraph{problem});
    if (isFitted()) {
        section.audit.emplace_back(
            Paragraph{Text::tr("Errors come from the newest quarter of the measured shots, predicted by a model that "
                               "was screened, searched and fitted on the shots before them, and from shots that came "
                               "after the fit. The model in use was then "
                               "fitted on all.")});
    }
    QStringList incapable;
    for (const Size &chosen : used.sizes) {
        progress.check();
        if (SizeView(*this, chosen.name, range).capabilityVerdict().tone == Tone::Warning)
            incapable.append(chosen.name);
        addSize(section, *this, chosen.name, range);
    }
    if (!incapable.isEmpty()) {
        section.status.tone = std::max(section.status.tone, Tone::Warning);
        section.status.verdict += u' ' + Text::tr("Not capable, or not shown to be: %1.").arg(incapable.join(u", "));
    }
    return section;
}

} // namespace plumbline
