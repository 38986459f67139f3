#include "widgets/control/controlpanel.h"

#include "models/core/translate.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"
#include "models/table/readtable.h"
#include "widgets/common/controls.h"
#include "widgets/common/optionform.h"
#include "widgets/common/ticklist.h"
#include "widgets/common/typednumbers.h"
#include "widgets/control/controlworkspace.h"
#include "widgets/control/rulesdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>

namespace plumbline::control {
namespace {

template <class T, class Member>
Option<T> chartOption(Member ChartOptions::*member)
{
    return optionOf<ControlStudy>(
        [member](const ControlStudy &study) { return T(study.settings.chart.*member); },
        [member](ControlStudy &study, T value) { study.settings.chart.*member = Member(value); });
}

Option<double> baselineEnd(Index RowRange::*end)
{
    return optionOf<ControlStudy>([end](const ControlStudy &study) { return double(study.settings.baseline.*end); },
                                  [end](ControlStudy &study, double row) {
                                      study.settings.baseline.*end = std::min(Index(row), study.itemCount());
                                  });
}

QStringList numericColumns(const Table &table)
{
    QStringList names;
    for (const Column &column : table.columns) {
        if (column.kind == ColumnKind::Number)
            names.append(column.name);
    }
    return names;
}

QPushButton *dragButton(ControlWorkspace &workspace, DragPurpose drag, const QString &text, const QString &help)
{
    QPushButton *button = makeButton(
        text, help, [&workspace, drag] { workspace.setDrag(workspace.drag() == drag ? DragPurpose::Zoom : drag); });
    button->setCheckable(true);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 10);
    QObject::connect(&workspace, &ControlWorkspace::dragChanged, button,
                     [button, drag](DragPurpose now) { button->setChecked(now == drag); });
    return button;
}

void addBaseline(ControlWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Baseline rows"));
    const OptionForm::Scale rows{1, std::numeric_limits<int>::max()};
    form.addNumber(Text::tr("First row"), Text::tr("Where the baseline begins."), rows, baselineEnd(&RowRange::first));
    form.addNumber(Text::tr("Last row"), Text::tr("Where the baseline ends. Later rows are watched."), rows,
                   baselineEnd(&RowRange::last));
    QPushButton *choose = dragButton(workspace, DragPurpose::Baseline, Text::tr("Choose"),
                                     Text::tr("Lets you drag the baseline on the chart."));
    QPushButton *exclude = dragButton(workspace, DragPurpose::Exclusion, Text::tr("Exclude"),
                                      Text::tr("Lets you drag over rows to leave out of the baseline."));
    QPushButton *stage = dragButton(workspace, DragPurpose::Stage, Text::tr("New stage"),
                                    Text::tr("After a process change: drag a new baseline, and keep the old history."));
    form.addRow(inRow({{choose, 0}, {exclude, 0}, {stage, 0}}));
    form.enableWhile(stage, [&workspace] { return workspace.study().isFitted(); });
}

void addVariables(ControlWorkspace &workspace, OptionForm &form)
{
    const auto chart = [&workspace](const QStringList &names) {
        workspace.edit(
            Text::tr("Choose variables"),
            [names](ControlStudy &study) {
                study.settings.variables = names;
                study.settings.tidyVariables();
            },
            QStringLiteral("variables"));
    };
    auto *list = new TickList(Text::tr("Variables"), Text::tr("The columns that are charted."), 8);
    form.addRow(list);
    form.onRefresh([&workspace, list] {
        const ControlStudy &study = workspace.study();
        list->setNames(numericColumns(study.history().rows),
                       [&](const QString &name) { return study.settings.variables.contains(name); });
    });
    QObject::connect(list, &TickList::ticked, list, [&workspace, chart](const QString &changed, bool isTicked) {
        const ControlStudy &study = workspace.study();
        QStringList names = numericColumns(study.history().rows);
        names.removeIf([&](const QString &name) {
            return !(name == changed ? isTicked : study.settings.variables.contains(name));
        });
        chart(names);
    });
    QPushButton *all =
        makeButton(Text::tr("Tick all"), Text::tr("Charts every numeric column but a time, a counter or an id."),
                   [&workspace, chart] { chart(automaticVariables(workspace.study().history().rows)); });
    QPushButton *none = makeButton(Text::tr("Untick all"), Text::tr("Clears the list, so that you can tick a few."),
                                   [chart] { chart({}); });
    form.addRow(inRow({{all, 1}, {none, 1}}));
}

void addFalseAlarms(ControlWorkspace &workspace, OptionForm &form)
{
    static constexpr std::array hours{1.0, 8.0, 24.0, 7 * 24.0, 30 * 24.0, 0.0};
    constexpr double hour = 3'600'000;
    const auto nearest = [](const ControlStudy &study) {
        const double chosen = timeColumn(study.history().rows) ? study.settings.falseAlarmEvery / hour : 0;
        return int(std::ranges::min_element(
                       hours, {}, [chosen](double one) { return std::abs(std::log((one + 1e-3) / (chosen + 1e-3))); }) -
                   hours.begin());
    };
    QWidget *period = form.addChoice(
        Text::tr("False alarms"),
        Text::tr("How often a process that runs well may alarm. The rarer, the later a small shift is found."),
        {Text::tr("One an hour"), Text::tr("One a shift"), Text::tr("One a day"), Text::tr("One a week"),
         Text::tr("One a month"), Text::tr("By samples")},
        optionOf<ControlStudy>(
            nearest, [](ControlStudy &study, int entry) { study.settings.falseAlarmEvery = hours.at(entry) * hour; }));
    QDoubleSpinBox *samples = form.addNumber(
        Text::tr("False alarm every"), Text::tr("ARL0: the mean number of samples between false alarms."),
        {shortestArl0, longestArl0, 0, 0}, chartOption<double>(&ChartOptions::arl0));
    samples->setSuffix(u' ' + Text::tr("samples"));
    form.onRefresh([&workspace, &form, nearest, period, samples] {
        form.setRowVisible(period, timeColumn(workspace.study().history().rows));
        form.setRowVisible(samples, hours.at(nearest(workspace.study())) == 0);
    });
}

void editRules(ControlWorkspace &workspace)
{
    RulesDialog dialog(workspace.study(), &workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace.edit(Text::tr("Set limits and rules"), [rules = dialog.rules()](ControlStudy &study) {
        for (const auto &[name, given] : rules)
            study.settings.setRules(name, given);
    });
}

void addChart(ControlWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Chart"));
    QStringList kinds;
    for (int kind = 0; kind <= int(ChartKind::Hotelling); ++kind)
        kinds.append(chartName(ChartKind(kind)));
    form.addChoice(Text::tr("Kind"), Text::tr("Only the default chart allows for both autocorrelation and odd shapes."),
                   kinds, chartOption<int>(&ChartOptions::kind));
    addFalseAlarms(workspace, form);
    addVariables(workspace, form);
    form.addRow(makeButton(Text::tr("Limits and rules…"),
                           Text::tr("Sets each variable's limits, and whether it may wander or stay blank."),
                           [&workspace] { editRules(workspace); }));
    form.addRow(workspace.makeFitButton(Text::tr("Fit"),
                                        Text::tr("Sets the limit from the baseline, and judges the later rows (F5).")));
}

void addData(ControlWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Data"));
    QPushButton *add =
        makeButton(Text::tr("Add rows…"), Text::tr("Imports a newer file; rows that are here already are not doubled."),
                   [&workspace] { workspace.chooseImport(); });
    QPushButton *reload =
        makeButton(Text::tr("Reload"), Text::tr("Takes over new and corrected rows from the imported files."),
                   [&workspace] { workspace.editInBackground(Text::tr("Reload"), &ControlStudy::reload); });
    form.addRow(inRow({{add, 1}, {reload, 1}}));
    form.enableWhile(reload, [&workspace] {
        const std::vector<Origin> &origins = workspace.study().history().rows.origins;
        return std::any_of(origins.begin(), origins.end(), canReload);
    });
}

void addColumn(ControlWorkspace &workspace, OptionForm &form, const QString &label, const QString &help,
               QString ControlSettings::*column)
{
    form.addName(
        label, help, Text::tr("None"), [&workspace] { return workspace.study().history().rows.names(); },
        optionOf<ControlStudy>([column](const ControlStudy &study) { return study.settings.*column; },
                               [column](ControlStudy &study, const QString &name) {
                                   study.settings.*column = name;
                                   study.settings.tidyVariables();
                               }));
}

void addProduction(ControlWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Products and stops"), Workspace::Start::Folded);
    addColumn(workspace, form, Text::tr("Product column"),
              Text::tr("Each value of this column gets a baseline of its own."), &ControlSettings::productColumn);
    addColumn(workspace, form, Text::tr("Lot size column"),
              Text::tr("The parts inspected in each row, for counts and proportions of defects."),
              &ControlSettings::lotSizeColumn);
    form.addNumber(Text::tr("Start-up rows"),
                   Text::tr("So many rows after each stop are set aside: neither fitted to nor judged."), {0, 10'000},
                   chartOption<double>(&ChartOptions::startUpRows));
}

void addSubgroups(ControlWorkspace &workspace)
{
    OptionForm &form = workspace.addOptions(Text::tr("Subgroups"), Workspace::Start::Folded);
    addColumn(workspace, form, Text::tr("By column"),
              Text::tr("Neighbouring rows that are equal in this column form a subgroup."),
              &ControlSettings::subgroupColumn);
    QWidget *size =
        form.addNumber(Text::tr("Rows in each"), Text::tr("Without a column, every so many rows form a subgroup."),
                       {1, 10'000}, chartOption<double>(&ChartOptions::subgroupSize));
    form.enableWhile(size, [&workspace] { return workspace.study().settings.subgroupColumn.isEmpty(); });
}

QWidget *addNumbers(OptionForm &form, const QString &label, const QString &help, const QString &whenEmpty,
                    std::vector<double> ChartOptions::*member)
{
    QLineEdit *field = form.addText(
        label, help,
        optionOf<ControlStudy>(
            [=](const ControlStudy &study) { return listOf(study.settings.chart.*member); },
            [=](ControlStudy &study, const QString &text) { study.settings.chart.*member = numbersIn(text, label); }));
    field->setPlaceholderText(whenEmpty);
    return field;
}

void addExpert(ControlWorkspace &workspace)
{
    using enum ChartKind;
    OptionForm &form = workspace.addOptions(Text::tr("Expert"), Workspace::Start::Folded);
    const auto enableFor = [&](const QList<ChartKind> &kinds, QWidget *field) {
        form.enableWhile(field, [&workspace, kinds] { return kinds.contains(workspace.study().settings.chart.kind); });
    };
    enableFor({Auto, Paper, Mewma},
              form.addNumber(Text::tr("Weight λ"),
                             Text::tr("Of the newest sample. Smaller finds small shifts sooner, and large ones later."),
                             {smallestLambda, 1, 2, 0}, chartOption<double>(&ChartOptions::lambda)));
    enableFor({Auto, Paper},
              form.addNumber(Text::tr("Outside fraction f"),
                             Text::tr("The share of the baseline that the SVDD sphere may leave outside."),
                             {0.001, 0.5, 3, 0}, chartOption<double>(&ChartOptions::outsideFraction)));
    enableFor({Paper}, form.addNumber(Text::tr("Kernel width s"),
                                      Text::tr("In standard deviations. Many variables need a wider kernel."),
                                      {0.05, 1000, 2, 0}, chartOption<double>(&ChartOptions::kernelWidth)));
    enableFor({Mewma}, form.addSwitch(
                           Text::tr("Exact covariance"),
                           Text::tr("Makes the chart keener in its first samples than the asymptotic covariance does."),
                           chartOption<bool>(&ChartOptions::exactCovariance)));
    enableFor({Mewma}, addNumbers(form, Text::tr("Weights"),
                                  Text::tr("A λ for each charted variable, in the order of the list."),
                                  Text::tr("λ for all"), &ChartOptions::weights));
    enableFor({Mewma, Hotelling},
              addNumbers(form, Text::tr("Mean"),
                         Text::tr("The known mean of each charted variable, in the order of the list."),
                         Text::tr("Estimated"), &ChartOptions::givenMean));
    enableFor({Mewma, Hotelling},
              addNumbers(form, Text::tr("Covariance"), Text::tr("The known covariance matrix, row by row."),
                         Text::tr("Estimated"), &ChartOptions::givenCovariance));
}

} // namespace

void addControlOptions(ControlWorkspace &workspace)
{
    addData(workspace);
    addBaseline(workspace);
    addChart(workspace);
    addProduction(workspace);
    addSubgroups(workspace);
    addExpert(workspace);
}

} // namespace plumbline::control
