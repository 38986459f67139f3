#include "app/commands/dimensionfiles.h"
#include "app/commands/studyfile.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/joins.h"
#include "models/studies/dimension/sizeview.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

std::optional<double> limitOf(const QString &text, const QString &target)
{
    bool isNumber = false;
    const double limit = text.toDouble(&isNumber);
    if (!text.isEmpty() && (!isNumber || !std::isfinite(limit)))
        throw UsageError(Text::tr("--target %1: “%2” is not a number.").arg(target, text));
    return isNumber ? std::optional(limit) : std::nullopt;
}

Size parseTarget(const QString &target)
{
    const qsizetype equals = target.lastIndexOf(u'=');
    if (equals < 0)
        return {target};
    const QStringList limits = target.mid(equals + 1).split(u':');
    if (limits.size() != 2)
        throw UsageError(Text::tr("--target %1: write NAME, NAME=LOW:HIGH, NAME=LOW: or NAME=:HIGH.").arg(target));
    const Size size{target.left(equals), {limitOf(limits[0], target), limitOf(limits[1], target)}};
    if (size.tolerance.low && size.tolerance.high && *size.tolerance.low >= *size.tolerance.high)
        throw UsageError(Text::tr("--target %1: the lower limit must be below the upper.").arg(target));
    return size;
}

Options parseOptions(const Arguments &arguments)
{
    Options options{.ignored = arguments.all("ignore"),
                    .method = arguments.choice<Method>(
                        "method", {{"auto", Method::Auto}, {"paper", Method::Paper}, {"bls", Method::PlainBls}}),
                    .seed = arguments.seed(),
                    .setAsideFailures = !arguments.has("trust-all"),
                    .learn = arguments.has("learn")};
    arguments.required("target");
    for (const QString &target : arguments.all("target"))
        options.sizes.push_back(parseTarget(target));
    return options;
}

void markId(Table &table, const QString &name)
{
    const Column *id = &table.column(name);
    for (Column &column : table.columns)
        column.role = &column == id                   ? ColumnRole::Id
                      : column.role == ColumnRole::Id ? ColumnRole::Ignored
                                                      : column.role;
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
    Options options = parseOptions(arguments);
    if (!arguments.has("sizes"))
        arguments.required("data");
    const ReadOptions reading = readOptionsOf(arguments);
    ShotFiles files = readTables(arguments, reading);
    for (Size &size : options.sizes) {
        const Column &column = (files.sizes ? *files.sizes : *files.shots).column(size.name);
        size.tolerance = size.tolerance.isSet() ? size.tolerance : column.tolerance;
        dropFromShots(files, size.name);
    }
    if (arguments.has("id"))
        markId(files.shots ? *files.shots : *files.sizes, arguments.text("id"));

    StudyFile file(arguments, StudyKind::Dimension, StudyFile::Need::Any);
    auto &study = file.study<DimensionStudy>();
    study.clear();
    study.import({.shots = std::exchange(files.shots, {})}, {});
    addCurves(files, arguments, study, reading);
    study.import(files, {});
    requireIgnored(options.ignored, study.data());
    study.setOptions(options);
    for (const QString &column : arguments.all("input"))
        study.useAsInput(column);
    tellJoins(study.data());
    study.fit({});
    file.save();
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
            option("trust-all", nullptr, Text::tr("Keep even the measurements that look failed.")),
            option("learn", nullptr, Text::tr("Let later measurements update the model in watch and in the window."))} +
            dataOptions(),
        fit};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::dimension
