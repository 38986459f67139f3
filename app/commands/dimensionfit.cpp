#include "app/commands/dimensionfiles.h"
#include "app/commands/studyfile.h"
#include "models/studies/dimension/cavitycolumns.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/joins.h"
#include "models/studies/dimension/sizeview.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

/// What is not given stays as it is in `options`.
Options withGiven(Options options, const Arguments &arguments, const std::vector<Size> &targets)
{
    if (arguments.has("ignore"))
        options.ignored = arguments.all("ignore");
    if (arguments.has("method"))
        options.method = arguments.choice<Method>(
            "method", {{"auto", Method::Auto}, {"paper", Method::Paper}, {"bls", Method::PlainBls}});
    if (arguments.has("seed"))
        options.seed = arguments.seed();
    options.setAsideFailures &= !arguments.has("trust-all");
    options.learn |= arguments.has("learn");
    const Options kept = options;
    options.sizes = targets;
    for (Size &size : options.sizes) {
        const auto isSame = [&](const Size &known) { return known.name.compare(size.name, Qt::CaseInsensitive) == 0; };
        if (const auto known = std::find_if(kept.sizes.begin(), kept.sizes.end(), isSame); known != kept.sizes.end())
            size = {known->name, size.tolerance.isSet() ? size.tolerance : known->tolerance, known->excluded};
    }
    return options;
}

void tellKept(const DimensionStudy &study, const Options &before, Index issued)
{
    QStringList tolerances;
    std::size_t exclusions = 0;
    for (const Size &size : study.options().sizes) {
        exclusions += size.excluded.size();
        if (size.tolerance.isSet() && before.size(size.name) && before.size(size.name)->tolerance == size.tolerance)
            tolerances.append(size.name);
    }
    tell(Text::tr("Kept: the options that were not given, the tolerances (%1), the exclusions (%2), and the shots with "
                  "issued verdicts (%3).")
             .arg(tolerances.isEmpty() ? Text::tr("none") : tolerances.join(u", "), QString::number(exclusions),
                  QString::number(issued)));
}

void markId(Table &table, const QString &name)
{
    const Column *id = &table.column(name);
    for (Column &column : table.columns)
        column.role = &column == id                   ? ColumnRole::Id
                      : column.role == ColumnRole::Id ? ColumnRole::Ignored
                                                      : column.role;
}

/// A target may name a size whose columns are one for each cavity, or one of those columns itself.
void gatherCavities(Table &table, Holds holds, const std::vector<Size> &targets)
{
    Table known;
    for (const Size &size : targets)
        known.columns.push_back({.name = size.name, .role = ColumnRole::Size});
    const Table gathered = withRowForEachCavity(table, holds, known);
    if (gathered.rowCount() > table.rowCount()) {
        table = gathered;
        return;
    }
    // The study would gather them on import, unless they have a role.
    if (withRowForEachCavity(table, holds, {}).rowCount() > table.rowCount()) {
        for (const Size &size : targets)
            table.find(table.column(size.name).name)->role = ColumnRole::Size;
    }
}

void requireIgnored(const QStringList &ignored, const ShotData &data)
{
    Table known = data.table();
    known.columns.insert(known.columns.end(), data.settings().values.columns.begin(),
                         data.settings().values.columns.end());
    for (const Channel &channel : data.curves().channels)
        known.columns.push_back({channel.name});
    for (const QString &name : ignored)
        known.column(name);
}

void tellJoins(const ShotData &data)
{
    for (const auto &[kind, joined] : joinSummary(data).items)
        tell(QStringLiteral("%1: %2").arg(kind, joined));
    for (const QString &problem : joinProblems(data)) {
        if (!data.table().notes.contains(problem))
            tell(problem);
    }
}

void fit(const Arguments &arguments)
{
    std::vector<Size> targets;
    for (const QString &target : arguments.all("target"))
        targets.push_back(std::make_from_tuple<Size>(nameAndLimits("target", target)));
    if (!arguments.has("sizes"))
        arguments.required("data");
    // Before any file is read, so that a mistyped option is told at once.
    withGiven({}, arguments, {});
    StudyFile file(arguments, &dimensionKind(), StudyFile::Need::Any);
    auto &study = file.study<DimensionStudy>();
    const bool keeps = !study.options().sizes.empty() && !arguments.has("afresh");
    const Options before = keeps ? study.options() : Options{.learn = false};
    // The files take the place of the earlier ones, unless verdicts have been issued.
    const bool keepsShots = keeps && study.issuedCount() > 0;
    if (!keeps)
        arguments.allRequired("target");
    for (const Size &size : arguments.has("target") ? std::vector<Size>() : before.sizes)
        targets.push_back({size.name});

    ReadOptions reading = readOptionsOf(arguments);
    if (const QString id = arguments.has("id") || !keeps ? arguments.text("id") : study.data().idName(); !id.isEmpty())
        reading.roles[id] = ColumnRole::Id;
    ShotFiles files = readTables(arguments, reading, keeps ? study.data() : ShotData());
    gatherCavities(files.sizes ? *files.sizes : *files.shots, files.sizes ? Holds::Sizes : Holds::Shots, targets);
    for (Size &size : targets) {
        const Column &column = (files.sizes ? *files.sizes : *files.shots).column(size.name);
        const bool hasLimits =
            size.tolerance.isSet() || (before.size(column.name) && before.size(column.name)->tolerance.isSet());
        size = {column.name, hasLimits ? size.tolerance : column.tolerance};
        dropFromShots(files, size.name);
    }
    if (arguments.has("id"))
        markId(files.shots ? *files.shots : *files.sizes, arguments.text("id"));

    const std::optional<DimensionStudy> earlier = keepsShots ? std::nullopt : std::optional(study.clear());
    if (!keepsShots)
        study.import({.shots = std::exchange(files.shots, {})}, {});
    addCurves(files, arguments, study, reading);
    study.import(files, {});
    if (keeps && earlier)
        study.carryOver(*earlier);
    requireIgnored(arguments.all("ignore"), study.data());
    study.setOptions(withGiven(keeps ? study.options() : before, arguments, targets));
    for (const QString &column : arguments.all("input"))
        study.useAsInput(column);
    tellJoins(study.data());
    study.fit({});
    file.save();
    if (keeps)
        tellKept(study, before, study.issuedCount());
    tellWhatStands(study);
    tell(study.status());
    for (const SizeResults &size : study.results()) {
        tell(SizeView(study, size.name).accuracy().text);
        tell(describeModel(size));
    }
}

Command describe()
{
    return {
        "dimension fit", "PROJECT", Text::tr("Fit a model that predicts part sizes from their shots."),
        QList{
            option("target", "NAME[=LOW:HIGH]",
                   Text::tr("A size and its tolerance; either limit may be left out. May be repeated.")),
            option("id", "COLUMN", Text::tr("The shot's id, on which the files join.")),
            option("ignore", "COLUMN",
                   Text::tr("A machine value, setting or sensor that is no input. May be repeated.")),
            option("input", "COLUMN",
                   Text::tr("A column that is an input although it looks like a size or a counter. May be repeated.")),
            option("method", "NAME", Text::tr("auto, paper for the published pN-BLS, or bls for the plain BLS."),
                   "auto"),
            option(
                "afresh", nullptr,
                Text::tr("Start from nothing: drop the earlier options, tolerances, exclusions and received shots.")),
            option("trust-all", nullptr, Text::tr("Keep even the measurements that look failed.")),
            option("learn", nullptr, Text::tr("Let later measurements update the model in watch and in the window."))} +
            dataOptions(),
        fit};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::dimension
