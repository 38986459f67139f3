#include "widgets/dimension/importer.h"

#include "models/core/translate.h"
#include "models/records/join.h"
#include "models/records/roles.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/inputs.h"
#include "models/table/readtable.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/formdialog.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/import/importdialog.h"

#include <QComboBox>
#include <QDirIterator>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>

#include <algorithm>

namespace plumbline::dimension {
namespace {

/// A longer table of curves gets no preview, which would hold all of it in memory.
constexpr qint64 largestPreviewed = 200'000'000;
/// More files than this at once are the curves of a shot each.
constexpr qsizetype mostTables = 8;

QString titleOf(Part part)
{
    const QString titles[] = {Text::tr("Import shots"), Text::tr("Import curves"), Text::tr("Import settings"),
                              Text::tr("Import sizes")};
    return titles[int(part)];
}

Part guessPart(const QString &path)
{
    const auto named = [name = QFileInfo(path).fileName()](const char16_t *pattern) {
        return name.contains(
            QRegularExpression(QString::fromUtf16(pattern), QRegularExpression::CaseInsensitiveOption));
    };
    return QFileInfo(path).isDir() || named(u"curve|kurve|sensor|trace|曲线") ? Part::Curves
           : named(u"setting|einstell|param|参数")                            ? Part::Settings
           : named(uR"(size|measur|messung|quality|尺寸|\.df[qdx]$)")         ? Part::Sizes
                                                                              : Part::Shots;
}

/// Lets the user correct the guesses; false if cancelled.
bool confirmParts(QWidget *parent, std::vector<std::pair<Part, QString>> &files)
{
    FormDialog dialog(parent, files.size() == 1 ? Text::tr("What does it hold?") : Text::tr("What does each hold?"));
    for (auto &[part, path] : files) {
        auto *choice = new QComboBox;
        choice->addItems({Text::tr("Shots: a row of machine values for each"),
                          Text::tr("Curves: a row for each sample"), Text::tr("Settings: a row for each change"),
                          Text::tr("Sizes: a row for each measured part")});
        choice->setCurrentIndex(int(part));
        choice->setEnabled(!QFileInfo(path).isDir());
        QObject::connect(choice, &QComboBox::currentIndexChanged,
                         [chosen = &part](int index) { *chosen = Part(index); });
        const QString name = path.isEmpty() ? Text::tr("Pasted cells") : QFileInfo(path).fileName();
        describe(choice, name, Text::tr("The kind of data."));
        QLabel *label = plainLabel(name);
        label->setWordWrap(false);
        dialog.form()->addRow(label, choice);
    }
    return dialog.ask();
}

/// `idName` is that of the study's shots; empty if there are none yet.
std::vector<ColumnRole> guessRoles(Part part, const QString &idName, const Table &table)
{
    const Column *id = idName.isEmpty() ? columnWithRole(table, ColumnRole::Id) : joiningIdColumn(table, idName);
    const Column *time = part == Part::Curves ? timeColumnOf(table, id) : nullptr;
    std::vector<ColumnRole> roles;
    for (const Column &column : table.columns) {
        const bool isSize = part == Part::Sizes || (part == Part::Shots && looksMeasured(table, column));
        roles.push_back(&column == id                                 ? ColumnRole::Id
                        : &column == time                             ? ColumnRole::Time
                        : roleOf(column) > ColumnRole::Ignored        ? roleOf(column)
                        : isSize && column.kind == ColumnKind::Number ? ColumnRole::Size
                                                                      : ColumnRole::Automatic);
    }
    return roles;
}

std::optional<Table> preview(DimensionWorkspace &workspace, Part part, const QString &path, const QString &text = {})
{
    std::vector roles{ColumnRole::Id};
    if (part != Part::Settings)
        roles.push_back(part == Part::Curves ? ColumnRole::Time : ColumnRole::Size);
    if (part == Part::Sizes)
        roles.push_back(ColumnRole::Cavity);
    if (part == Part::Shots)
        roles.insert(roles.end(), {ColumnRole::Variable, ColumnRole::Lot, ColumnRole::Cavity, ColumnRole::Product,
                                   ColumnRole::Machine, ColumnRole::Shift, ColumnRole::Operator});
    return ImportDialog::run(
        {titleOf(part), path, text, roles, std::bind_front(guessRoles, part, workspace.study().data().idName())},
        &workspace);
}

using CurveSource = std::function<CurveSet(const CurveReading &, const Progress &)>;

void importCurves(DimensionWorkspace &workspace, const CurveSource &read, const ReadOptions &options = {})
{
    workspace.editInBackground(titleOf(Part::Curves), [=](DimensionStudy &study, const Progress &progress) {
        CurveReading reading = study.curveReading();
        reading.options = options;
        study.import({.curves = read(reading, progress.part(0, 0.95))}, progress.part(0.95, 1));
    });
}

/// The choices made for one file then serve them all. Gives nothing if the user cancels.
std::optional<ReadOptions> optionsFromSample(DimensionWorkspace &workspace, const QString &sample)
{
    if (sample.isEmpty())
        return ReadOptions();
    const std::optional<Table> table = preview(workspace, Part::Curves, sample);
    return table ? std::optional(optionsOf(table->origins.front())) : std::nullopt;
}

/// Neither an empty file nor a note that lies among the shots' files.
bool isFitForSample(const QString &path)
{
    return !idInName(path).isEmpty() && QFileInfo(path).size() > 200;
}

QString sampleIn(const QString &folder)
{
    for (QDirIterator entries(folder, tableFilePatterns(), QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (QString path = entries.next(); isFitForSample(path))
            return path;
    }
    return {};
}

void importTable(DimensionWorkspace &workspace, Part part, const Table &table)
{
    if (part == Part::Curves) {
        importCurves(workspace, std::bind_front(reduceCurves, table));
        return;
    }
    ShotFiles files;
    (part == Part::Shots ? files.shots : part == Part::Settings ? files.settings : files.sizes) = table;
    workspace.editInBackground(
        titleOf(part), [files](DimensionStudy &study, const Progress &progress) { study.import(files, progress); });
}

/// False if the user cancels.
bool importOne(DimensionWorkspace &workspace, Part part, const QString &path, const QString &text = {})
{
    const QFileInfo file(path);
    if (part == Part::Curves && (file.isDir() || file.size() > largestPreviewed)) {
        const std::optional<ReadOptions> options =
            optionsFromSample(workspace, file.isDir() ? sampleIn(path) : QString());
        if (options)
            importCurves(workspace, std::bind_front(readCurves, path), *options);
        return options.has_value();
    }
    const std::optional<Table> table = preview(workspace, part, path, text);
    if (table)
        importTable(workspace, part, *table);
    return table.has_value();
}

/// A study's first table holds shots or curves. The user is asked only if its rows belie its name.
void importFirst(DimensionWorkspace &workspace, const QString &path, const QString &text = {})
{
    const Part byName = guessPart(path) == Part::Curves ? Part::Curves : Part::Shots;
    const std::optional<Table> table = preview(workspace, byName, path, text);
    if (!table)
        return;
    std::vector<std::pair<Part, QString>> byRows{{holdsCurves(*table) ? Part::Curves : Part::Shots, path}};
    if (byRows.front().first == byName || confirmParts(&workspace, byRows))
        importTable(workspace, byRows.front().first, *table);
}

} // namespace

void chooseAndImport(DimensionWorkspace &workspace, Part part)
{
    if (const QString path = ImportDialog::chooseFile(titleOf(part), &workspace); !path.isEmpty())
        importOne(workspace, part, path);
}

void chooseAndImportCurveFolder(DimensionWorkspace &workspace)
{
    if (const QString path = askForFolder(&workspace, titleOf(Part::Curves)); !path.isEmpty())
        importOne(workspace, Part::Curves, path);
}

void importAny(DimensionWorkspace &workspace, const QStringList &paths)
{
    if (paths.size() > mostTables) {
        const auto sample = std::find_if(paths.begin(), paths.end(), isFitForSample);
        if (const auto options = optionsFromSample(workspace, sample == paths.end() ? QString() : *sample))
            importCurves(workspace, std::bind_front(readCurveFiles, paths), *options);
        return;
    }
    const QFileInfo only(paths.size() == 1 ? paths.front() : QString());
    if (only.isFile() && only.size() <= largestPreviewed && workspace.study().data().count() == 0) {
        importFirst(workspace, paths.front());
        return;
    }
    std::vector<std::pair<Part, QString>> files;
    for (const QString &path : paths)
        files.emplace_back(guessPart(path), path);
    if (files.empty() || (!only.isDir() && !confirmParts(&workspace, files)))
        return;
    std::sort(files.begin(), files.end());
    for (const auto &[part, path] : files) {
        if (!importOne(workspace, part, path))
            return;
    }
}

void importPasted(DimensionWorkspace &workspace, const QString &text)
{
    std::vector<std::pair<Part, QString>> cells{{Part::Shots, {}}};
    if (workspace.study().data().count() == 0)
        importFirst(workspace, {}, text);
    else if (confirmParts(&workspace, cells))
        importOne(workspace, cells.front().first, {}, text);
}

} // namespace plumbline::dimension
