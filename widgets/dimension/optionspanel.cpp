#include "widgets/dimension/optionspanel.h"

#include "models/core/translate.h"
#include "models/studies/dimension/inputs.h"
#include "models/studies/dimension/joins.h"
#include "widgets/common/controls.h"
#include "widgets/common/optionform.h"
#include "widgets/common/ticklist.h"
#include "widgets/common/typednumbers.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/importer.h"
#include "widgets/dimension/measurepanel.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace plumbline::dimension {
namespace {

bool isPassedOver(const DimensionStudy &study, const QString &input)
{
    const Column *column = study.data().table().find(input);
    return column && !study.data().settings().values.find(input) && !isInput(study.data().table(), *column);
}

/// The likeliest first. Once sizes have a file of their own, the machine values are no candidates.
QStringList possibleSizes(const ShotData &data)
{
    QStringList likely, others;
    for (const Column &column : data.table().columns) {
        if (column.kind == ColumnKind::Number && column.role != ColumnRole::Id && roleOf(column) <= ColumnRole::Ignored)
            (column.role == ColumnRole::Size || looksMeasured(data.table(), column) ? likely : others)
                .append(column.name);
    }
    return data.sizeOrigins().empty() ? likely + others : likely;
}

QStringList possibleInputs(const DimensionStudy &study)
{
    const ShotData &data = study.data();
    QStringList names;
    for (const Column &column : data.table().columns) {
        // A machine value that was fitted as a size by mistake can be made an input again.
        const bool wasSize = column.role == ColumnRole::Size && !study.size(column.name) && data.sizeOrigins().empty();
        if (column.kind != ColumnKind::Time &&
            (column.role == ColumnRole::Automatic || column.role == ColumnRole::Variable || wasSize))
            names.append(column.name);
    }
    names += data.settings().values.names();
    for (const Channel &channel : data.curves().channels)
        names.append(channel.name);
    names.removeDuplicates();
    return names;
}

QPushButton *addDataButton(DimensionWorkspace &workspace)
{
    QPushButton *button =
        menuButton(Text::tr("Add data"), Text::tr("Imports more shots, or their curves, settings or sizes."));
    const auto offer = [&](const QString &text, Part part) {
        button->menu()->addAction(text, button, [&workspace, part] { chooseAndImport(workspace, part); });
    };
    offer(Text::tr("&Shots…"), Part::Shots);
    offer(Text::tr("&Curves in one table…"), Part::Curves);
    button->menu()->addAction(Text::tr("Curves in a &folder…"), button,
                              [&workspace] { chooseAndImportCurveFolder(workspace); });
    offer(Text::tr("Se&ttings…"), Part::Settings);
    offer(Text::tr("&Measured sizes…"), Part::Sizes);
    return button;
}

void addData(DimensionWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Data"));
    QList<QLabel *> joins;
    for (const auto &item : joinSummary({}).items)
        form.addRow(item.first, joins.emplace_back(plainLabel()));
    QLabel *problems = hintLabel(Text::tr("The Data tab lists what was left out or assumed."));
    form.addRow(problems);
    form.onRefresh([&workspace, joins, problems] {
        const Facts summary = joinSummary(workspace.study().data());
        for (qsizetype i = 0; i < joins.size(); ++i)
            joins[i]->setText(summary.items[i].second);
        problems->setVisible(!joinProblems(workspace.study().data()).isEmpty());
    });
    QPushButton *reload =
        makeButton(Text::tr("Reload"), Text::tr("Reads the files again, and takes what is new or corrected."),
                   [&workspace] { workspace.editInBackground(Text::tr("Reload"), &DimensionStudy::reload); });
    form.addRow(inRow({{addDataButton(workspace), 1}, {reload, 1}}));
}

void addSizeList(DimensionWorkspace &workspace, OptionForm &form)
{
    auto *list = new TickList(Text::tr("Columns that are sizes"),
                              Text::tr("Tick each size to predict. A size is never an input."), 5);
    form.addRow(list);
    form.onRefresh([&workspace, list] {
        const DimensionStudy &study = workspace.study();
        list->setNames(possibleSizes(study.data()), [&](const QString &name) { return study.size(name) != nullptr; });
    });
    QObject::connect(list, &TickList::ticked, list, [&workspace](const QString &name, bool isTicked) {
        const Size chosen{name, workspace.study().data().table().column(name).tolerance};
        workspace.changeOptions(Text::tr("Choose sizes"), [chosen, isTicked](Options &options) {
            std::erase_if(options.sizes, [&](const Size &size) { return size.name == chosen.name; });
            if (isTicked)
                options.sizes.push_back(chosen);
        });
        workspace.showSize(name);
    });
    QObject::connect(list, &TickList::currentTextChanged, &workspace, &DimensionWorkspace::showSize);
}

/// Both limits are taken at once, so that one may be moved past where the other was.
void addTolerance(DimensionWorkspace &workspace, OptionForm &form)
{
    QLabel *title = plainLabel();
    const QString help = Text::tr("Of the size shown. Leave it empty if there is none.");
    auto *low = described<QLineEdit>(Text::tr("Lower limit"), help),
         *high = described<QLineEdit>(Text::tr("Upper limit"), help);
    form.addRow(title);
    form.addRow(inRow({{low, 1}, {high, 1}}));
    const auto apply = [&workspace, low, high] {
        const Tolerance now = workspace.study().tolerance(workspace.shownSize());
        if (low->text() != limitText(now.low) || high->text() != limitText(now.high))
            workspace.changeShownSize(Text::tr("Set tolerance"), [lower = low->text(),
                                                                  upper = high->text()](Size &size) {
                size.tolerance = {numberIn(lower, Text::tr("Lower limit")), numberIn(upper, Text::tr("Upper limit"))};
            });
    };
    for (QLineEdit *limit : {low, high}) {
        limit->setPlaceholderText(limit == low ? Text::tr("lower") : Text::tr("upper"));
        limit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(limit, &QLineEdit::editingFinished, limit, apply);
        form.enableWhile(limit, [&workspace] { return !workspace.shownSize().isEmpty(); });
    }
    form.onRefresh([&workspace, title, low, high, shown = std::pair<QString, Tolerance>()]() mutable {
        const QString size = workspace.shownSize();
        title->setText(size.isEmpty() ? Text::tr("Tolerance") : Text::tr("Tolerance of %1").arg(size));
        // Live shots must not disturb typing.
        if (const std::pair now(size, workspace.study().tolerance(size)); std::exchange(shown, now) != now) {
            low->setText(limitText(now.second.low));
            high->setText(limitText(now.second.high));
        }
    });
}

void addSizes(DimensionWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Sizes to predict"));
    addSizeList(workspace, form);
    addTolerance(workspace, form);
    QPushButton *fit = workspace.makeFitButton(Text::tr("Fit"), Text::tr("Fits a model for each ticked size (F5)."));
    form.addRow(fit);
    form.enableWhile(fit, [&workspace] { return !workspace.shownSize().isEmpty(); });
}

void addInputList(DimensionWorkspace &workspace, OptionForm &form)
{
    auto *list = new TickList(Text::tr("Inputs"),
                              Text::tr("The sensors, machine values and settings that the model may use."), 8);
    form.addRow(hintLabel(Text::tr("Tick the inputs that it may use:")));
    form.addRow(list);
    form.onRefresh([&workspace, list] {
        const DimensionStudy &study = workspace.study();
        list->setNames(possibleInputs(study), [&](const QString &name) {
            return !study.options().ignored.contains(name) && !isPassedOver(study, name);
        });
    });
    QObject::connect(list, &TickList::ticked, list, [&workspace](const QString &name, bool isTicked) {
        if (isTicked && isPassedOver(workspace.study(), name)) {
            workspace.edit(Text::tr("Change inputs"), [name](DimensionStudy &study) { study.useAsInput(name); });
            return;
        }
        workspace.changeOptions(Text::tr("Change inputs"), [=](Options &options) {
            options.ignored.removeAll(name);
            if (!isTicked)
                options.ignored.append(name);
        });
    });
}

void addModel(DimensionWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Model"), Workspace::Start::Folded);
    form.addChoice(Text::tr("Method"), Text::tr("The default needs no tuning; the published methods search a grid."),
                   {Text::tr("Default"), Text::tr("Published pN-BLS"), Text::tr("Published BLS")},
                   checkedOption<int, DimensionStudy>(&Options::method));
    form.addNumber(Text::tr("Seed"), Text::tr("The same data and seed give the same model."), {0, 999'999'999},
                   checkedOption<double, DimensionStudy>(&Options::seed));
    form.addSwitch(Text::tr("Set failed measurements aside"),
                   Text::tr("A measurement has failed if it is far from anything its shot could explain."),
                   checkedOption<bool, DimensionStudy>(&Options::setAsideFailures));
    addInputList(workspace, form);
}

} // namespace

void addDimensionOptions(DimensionWorkspace &workspace)
{
    addData(workspace);
    addSizes(workspace);
    new MeasurePanel(workspace);
    addModel(workspace);
}

} // namespace plumbline::dimension
