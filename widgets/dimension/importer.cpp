#include "widgets/dimension/importer.h"

#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/table/readtable.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/import/importdialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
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
    return QFileInfo(path).isDir() || named(u"curve|sensor|trace|曲线") ? Part::Curves
           : named(u"setting|param|参数")                               ? Part::Settings
           : named(uR"(size|measur|quality|尺寸|\.df[qdx]$)")           ? Part::Sizes
                                                                        : Part::Shots;
}

/// Lets the user correct the guesses; false if cancelled.
bool confirmParts(QWidget *parent, std::vector<std::pair<Part, QString>> &files)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("What does each hold?"));
    auto *form = new QFormLayout(&dialog);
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
        form->addRow(label, choice);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted;
}

std::optional<Table> preview(DimensionWorkspace &workspace, Part part, const QString &path, const QString &text = {})
{
    std::vector roles{ColumnRole::Id, ColumnRole::Ignored};
    if (part != Part::Settings)
        roles.insert(roles.begin() + 1, part == Part::Curves ? ColumnRole::Time : ColumnRole::Size);
    return ImportDialog::run({titleOf(part), path, text, roles}, &workspace);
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

QString sampleIn(const QString &folder)
{
    for (QDirIterator entries(folder, tableFilePatterns(), QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (const QFileInfo file = entries.nextFileInfo(); file.size() > 200)
            return file.filePath();
    }
    return {};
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
    if (table && part == Part::Curves) {
        importCurves(workspace, std::bind_front(reduceCurves, *table));
    } else if (table) {
        Delivery delivery;
        (part == Part::Shots ? delivery.shots : part == Part::Settings ? delivery.settings : delivery.sizes) = table;
        workspace.editInBackground(titleOf(part), [delivery](DimensionStudy &study, const Progress &progress) {
            study.import(delivery, progress);
        });
    }
    return table.has_value();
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
        if (const std::optional<ReadOptions> options = optionsFromSample(workspace, paths.front()))
            importCurves(workspace, std::bind_front(readCurveFiles, paths), *options);
        return;
    }
    std::vector<std::pair<Part, QString>> files;
    for (const QString &path : paths)
        files.emplace_back(guessPart(path), path);
    const bool isFirst = workspace.study().data().count() == 0;
    if (files.size() == 1 && isFirst && files.front().first != Part::Curves)
        files.front().first = Part::Shots;
    const bool isPlain = files.size() == 1 && (isFirst || QFileInfo(paths.front()).isDir());
    if (files.empty() || (!isPlain && !confirmParts(&workspace, files)))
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
    if (workspace.study().data().count() == 0 || confirmParts(&workspace, cells))
        importOne(workspace, cells.front().first, {}, text);
}

} // namespace plumbline::dimension
