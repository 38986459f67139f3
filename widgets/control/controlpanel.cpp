#include "widgets/control/controlpanel.h"

#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"
#include "models/table/readtable.h"
#include "widgets/common/controls.h"
#include "widgets/common/sidepanel.h"
#include "widgets/control/fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace plumbline::control {

ControlPanel::ControlPanel(ControlWorkspace &workspace, SidePanel &panel)
    : QObject(&panel), m_workspace(workspace),
      m_reload(
          makeButton(tr("Reload the files"), tr("Takes over new and corrected rows from the imported files."), [this] {
              m_workspace.editInBackground(
                  tr("Reload"), [](ControlStudy &study, const Progress &progress) { study.reload(progress); });
          }))
{
    addBaselineGroup(panel.addGroup(tr("Baseline rows")));
    addChartGroup(panel.addGroup(tr("Chart")));
    QPushButton *fit = makeButton(tr("Fit"), tr("Sets the limit from the baseline, and judges the later rows (F5)."),
                                  [this] { m_workspace.fit(); });
    setTextSize(fit, 1, true);
    panel.addWidget(fit);
    addSubgroupGroup(panel.addGroup(tr("Subgroups"), SidePanel::Start::Folded));
    addExpertGroup(panel.addGroup(tr("Expert"), SidePanel::Start::Folded));
    panel.addWidget(makeButton(tr("Add rows…"), tr("Imports a newer file; rows that are here already are not doubled."),
                               [this] { m_workspace.chooseImport(); }));
    panel.addWidget(m_reload);
}

void ControlPanel::refresh()
{
    const ControlStudy &study = m_workspace.study();
    const std::vector<Origin> &origins = study.history().rows.origins;
    m_reload->setEnabled(std::any_of(origins.begin(), origins.end(), canReload));
    m_dragButtons[DragPurpose::Stage]->setEnabled(study.isFitted());
    const std::pair now(study.settings, study.history().rows.names());
    if (std::exchange(m_shown, now) == now)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    for (const Shower &show : m_showers)
        show(study.settings);
}

void ControlPanel::showDrag(DragPurpose drag)
{
    for (const auto &[purpose, button] : m_dragButtons)
        button->setChecked(purpose == drag);
}

void ControlPanel::change(const QString &field, const std::function<void(ControlSettings &)> &change)
{
    if (!m_isShowing)
        m_workspace.edit(
            tr("Change “%1”").arg(field), [change](ControlStudy &study) { change(study.settings); }, field);
}

void ControlPanel::addBaselineGroup(QFormLayout *form)
{
    addRowField(form, tr("First row"), &RowSpan::first, tr("Where the baseline begins."));
    addRowField(form, tr("Last row"), &RowSpan::last, tr("Where the baseline ends. Later rows are watched."));
    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    const auto addDrag = [&](DragPurpose drag, const QString &text, const QString &help) {
        QPushButton *button = makeButton(text, help, [this, drag] {
            m_workspace.setDrag(m_dragButtons[drag]->isChecked() ? drag : DragPurpose::Zoom);
        });
        button->setCheckable(true);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 12);
        row->addWidget(m_dragButtons[drag] = button);
    };
    addDrag(DragPurpose::Baseline, tr("Choose"), tr("Lets you drag the baseline on the chart."));
    addDrag(DragPurpose::Exclusion, tr("Exclude"), tr("Lets you drag over rows to leave out of the baseline."));
    addDrag(DragPurpose::Stage, tr("New stage"),
            tr("After a process change: drag a new baseline, and keep the old history."));
    form->addRow(row);
}

void ControlPanel::addChartGroup(QFormLayout *form)
{
    auto *kinds = new QComboBox;
    for (int kind = 0; kind <= int(ChartKind::Hotelling); ++kind)
        kinds->addItem(chartName(ChartKind(kind)));
    addField(form, tr("Kind"), kinds, tr("Only the default chart allows for both autocorrelation and odd shapes."));
    connect(kinds, &QComboBox::activated, this, [this](int kind) {
        change(tr("Kind"), [kind](ControlSettings &settings) { settings.chart.kind = ChartKind(kind); });
    });
    m_showers.emplace_back(
        [kinds](const ControlSettings &settings) { kinds->setCurrentIndex(int(settings.chart.kind)); });
    addNumber(form, tr("False alarm every"), &ChartOptions::arl0, shortestArl0, longestArl0, 0,
              tr("ARL0: the mean number of samples between false alarms."));
    addVariableList(form);
    addTickButtons(form);
}

void ControlPanel::addTickButtons(QFormLayout *form)
{
    const auto tick = [this](const QStringList &names) {
        change(tr("Variables"), [names](ControlSettings &settings) {
            settings.variables = names;
            settings.variables.removeAll(settings.subgroupColumn);
        });
    };
    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(makeButton(tr("Tick all"), tr("Charts every numeric column but a time, a counter or an id."),
                              [this, tick] { tick(automaticVariables(m_workspace.study().history().rows)); }));
    row->addWidget(
        makeButton(tr("Untick all"), tr("Clears the list, so that you can tick a few."), [tick] { tick({}); }));
    form->addRow(row);
}

void ControlPanel::addVariableList(QFormLayout *form)
{
    auto *list = new QListWidget;
    describe(list, tr("Variables"), tr("The columns that are charted."));
    list->setSpacing(1);
    list->setFixedHeight(list->fontMetrics().height() * 9);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form->addRow(list);
    connect(list, &QListWidget::itemChanged, this, [this, list] {
        QStringList names;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                names.append(list->item(row)->text());
        }
        change(tr("Variables"), [names](ControlSettings &settings) { settings.variables = names; });
    });
    // Items are reused, because this runs within the signal of the one that the user has just ticked.
    m_showers.emplace_back([this, list](const ControlSettings &settings) {
        int row = 0;
        for (const Column &column : m_workspace.study().history().rows.columns) {
            if (column.kind != ColumnKind::Number)
                continue;
            if (row == list->count())
                list->addItem(QString());
            list->item(row)->setText(column.name);
            list->item(row++)->setCheckState(settings.variables.contains(column.name) ? Qt::Checked : Qt::Unchecked);
        }
        while (list->count() > row)
            delete list->item(row);
    });
}

void ControlPanel::addSubgroupGroup(QFormLayout *form)
{
    auto *columns = new QComboBox;
    auto *size = new QSpinBox;
    size->setRange(1, 10'000);
    size->setKeyboardTracking(false);
    addField(form, tr("By column"), columns, tr("Neighbouring rows that are equal in this column form a subgroup."));
    addField(form, tr("Rows in each"), size, tr("Without a column, every so many rows form a subgroup."));
    connect(columns, &QComboBox::activated, this, [this, columns](int entry) {
        change(tr("By column"), [name = entry > 0 ? columns->itemText(entry) : QString()](ControlSettings &settings) {
            settings.subgroupColumn = name;
            settings.variables.removeAll(name);
        });
    });
    connect(size, &QSpinBox::valueChanged, this, [this](int rows) {
        change(tr("Rows in each"), [rows](ControlSettings &settings) { settings.chart.subgroupSize = rows; });
    });
    m_showers.emplace_back([this, columns, size](const ControlSettings &settings) {
        const QStringList names = m_workspace.study().history().rows.names();
        setEntries(*columns, QStringList(tr("None")) + names);
        columns->setCurrentIndex(int(names.indexOf(settings.subgroupColumn)) + 1);
        size->setValue(settings.chart.subgroupSize);
        size->setEnabled(settings.subgroupColumn.isEmpty());
    });
}

void ControlPanel::addExpertGroup(QFormLayout *form)
{
    using enum ChartKind;
    enableFor({Auto, Paper, Mewma}, form,
              addNumber(form, tr("Weight λ"), &ChartOptions::lambda, smallestLambda, 1, 2,
                        tr("Of the newest sample. Smaller finds small shifts sooner, and large ones later.")));
    enableFor({Auto, Paper}, form,
              addNumber(form, tr("Outside fraction f"), &ChartOptions::outsideFraction, 0.001, 0.5, 3,
                        tr("The share of the baseline that the SVDD sphere may leave outside.")));
    enableFor({Paper}, form,
              addNumber(form, tr("Kernel width s"), &ChartOptions::kernelWidth, 0.05, 1000, 2,
                        tr("In standard deviations. Many variables need a wider kernel.")));
    enableFor({Auto}, form,
              addSwitch(form, tr("Follow wandering variables"), &ChartOptions::followsWandering,
                        tr("Judges a variable that has no steady level in the baseline against its recent level.")));
    enableFor({Mewma}, form,
              addSwitch(form, tr("Exact covariance"), &ChartOptions::exactCovariance,
                        tr("Makes the chart keener in its first samples than the asymptotic covariance does.")));
    enableFor({Mewma}, form,
              addList(form, tr("Weights"), &ChartOptions::weights, tr("λ for all"),
                      tr("A λ for each charted variable, in the order of the list.")));
    enableFor({Mewma, Hotelling}, form,
              addList(form, tr("Mean"), &ChartOptions::givenMean, tr("Estimated"),
                      tr("The known mean of each charted variable, in the order of the list.")));
    enableFor({Mewma, Hotelling}, form,
              addList(form, tr("Covariance"), &ChartOptions::givenCovariance, tr("Estimated"),
                      tr("The known covariance matrix, row by row.")));
}

void ControlPanel::addRowField(QFormLayout *form, const QString &label, Index RowSpan::*end, const QString &help)
{
    auto *field = new QSpinBox;
    field->setRange(1, std::numeric_limits<int>::max());
    field->setKeyboardTracking(false);
    addField(form, label, field, help);
    connect(field, &QSpinBox::valueChanged, this, [this, label, end](int row) {
        const Index last = m_workspace.study().itemCount();
        m_shown.reset();
        change(label, [=](ControlSettings &settings) { settings.baseline.*end = std::clamp<Index>(row, 1, last); });
    });
    m_showers.emplace_back([=](const ControlSettings &settings) {
        const QSignalBlocker quiet(field);
        field->setValue(int(settings.baseline.*end));
    });
}

QWidget *ControlPanel::addNumber(QFormLayout *form, const QString &label, double ChartOptions::*option, double lowest,
                                 double highest, int decimals, const QString &help)
{
    auto *field = new QDoubleSpinBox;
    field->setDecimals(decimals);
    field->setRange(lowest, highest);
    field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    field->setKeyboardTracking(false);
    addField(form, label, field, help);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, label, option](double value) {
        change(label, [=](ControlSettings &settings) { settings.chart.*option = value; });
    });
    m_showers.emplace_back([=](const ControlSettings &settings) { field->setValue(settings.chart.*option); });
    return field;
}

QWidget *ControlPanel::addSwitch(QFormLayout *form, const QString &label, bool ChartOptions::*option,
                                 const QString &help)
{
    auto *field = new QCheckBox(label);
    describe(field, label, help);
    form->addRow(field);
    connect(field, &QCheckBox::clicked, this, [this, label, option](bool on) {
        change(label, [=](ControlSettings &settings) { settings.chart.*option = on; });
    });
    m_showers.emplace_back([=](const ControlSettings &settings) { field->setChecked(settings.chart.*option); });
    return field;
}

QWidget *ControlPanel::addList(QFormLayout *form, const QString &label, std::vector<double> ChartOptions::*option,
                               const QString &whenEmpty, const QString &help)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(whenEmpty);
    addField(form, label, field, help);
    connect(field, &QLineEdit::editingFinished, this, [this, label, option, field] {
        change(label, [=, text = field->text()](ControlSettings &settings) {
            settings.chart.*option = numbersIn(text, label);
        });
    });
    m_showers.emplace_back([=](const ControlSettings &settings) { field->setText(textOf(settings.chart.*option)); });
    return field;
}

void ControlPanel::enableFor(const std::vector<ChartKind> &kinds, QFormLayout *form, QWidget *field)
{
    m_showers.emplace_back([=](const ControlSettings &settings) {
        const bool applies = std::count(kinds.begin(), kinds.end(), settings.chart.kind) > 0;
        field->setEnabled(applies);
        if (QWidget *label = form->labelForField(field))
            label->setEnabled(applies);
    });
}

} // namespace plumbline::control
