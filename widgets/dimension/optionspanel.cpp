#include "widgets/dimension/optionspanel.h"

#include "models/studies/dimension/joins.h"
#include "models/studies/dimension/roles.h"
#include "widgets/common/sidepanel.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/importer.h"
#include "widgets/dimension/measurepanel.h"
#include "widgets/dimension/viewparts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace plumbline::dimension {
namespace {

QString limitText(const std::optional<double> &limit)
{
    return limit ? QString::number(*limit, 'g', 12) : QString();
}

bool isPassedOver(const DimensionStudy &study, const QString &input)
{
    const Column *column = study.data().table().find(input);
    return column && !study.data().settings().values.find(input) && !isInput(study.data().table(), *column);
}

void setTicks(QListWidget *list, const QStringList &names, const std::function<bool(const QString &)> &isTicked)
{
    const QSignalBlocker blocker(list);
    setItemTexts(list, names);
    for (int i = 0; i < list->count(); ++i)
        list->item(i)->setCheckState(isTicked(names[i]) ? Qt::Checked : Qt::Unchecked);
}

} // namespace

OptionsPanel::OptionsPanel(DimensionWorkspace &workspace, SidePanel &panel) : QObject(&panel), m_workspace(workspace)
{
    addDataGroup(panel);
    addSizeGroup(panel);
    m_measuring = new MeasurePanel(workspace, panel);
    addModelGroup(panel);
}

void OptionsPanel::addDataGroup(SidePanel &panel)
{
    QFormLayout *form = panel.addGroup(tr("Data"));
    const QString names[] = {tr("Shots"), tr("Curves"), tr("Settings"), tr("Sizes")};
    for (std::size_t i = 0; i < m_joins.size(); ++i)
        form->addRow(names[i], m_joins[i] = plainLabel());
    form->addRow(m_problems = hintLabel());

    auto *add = described<QPushButton>(tr("Add data"), tr("Imports more shots, or their curves, settings or sizes."));
    add->setText(tr("Add data"));
    auto *menu = new QMenu(add);
    menu->addAction(tr("&Shots…"), this, [this] { chooseAndImport(m_workspace, Part::Shots); });
    menu->addAction(tr("&Curves in one table…"), this, [this] { chooseAndImport(m_workspace, Part::Curves); });
    menu->addAction(tr("Curves in a &folder…"), this, [this] { chooseAndImportCurveFolder(m_workspace); });
    menu->addAction(tr("Se&ttings…"), this, [this] { chooseAndImport(m_workspace, Part::Settings); });
    menu->addAction(tr("&Measured sizes…"), this, [this] { chooseAndImport(m_workspace, Part::Sizes); });
    add->setMenu(menu);
    QPushButton *reload = makeButton(tr("Reload"), tr("Reads the files again, and takes what is new or corrected."),
                                     [this] { m_workspace.editInBackground(tr("Reload"), &DimensionStudy::reload); });
    form->addRow(inRow({{add, 1}, {reload, 1}}));
}

void OptionsPanel::addSizeGroup(SidePanel &panel)
{
    QFormLayout *form = panel.addGroup(tr("Sizes to predict"));
    m_sizes = makeList(tr("Columns that are sizes"), tr("Tick each size to predict. A size is never an input."), 5);
    form->addRow(m_sizes);
    connect(m_sizes, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        // The edit may rebuild the list, which must not happen inside the list's own signal.
        QTimer::singleShot(0, this, [this, name = item->text(), ticked = item->checkState() == Qt::Checked] {
            setSizeTicked(name, ticked);
        });
    });
    connect(m_sizes, &QListWidget::currentTextChanged, &m_workspace, &DimensionWorkspace::showSize,
            Qt::QueuedConnection);
    m_low = described<QLineEdit>(tr("Lower limit"), tr("Of the size shown. Leave it empty if there is none."));
    m_high = described<QLineEdit>(tr("Upper limit"), tr("Of the size shown. Leave it empty if there is none."));
    for (QLineEdit *limit : {m_low, m_high}) {
        limit->setPlaceholderText(limit == m_low ? tr("lower") : tr("upper"));
        limit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(limit, &QLineEdit::editingFinished, this, &OptionsPanel::applyTolerance);
    }
    form->addRow(m_toleranceTitle = plainLabel());
    form->addRow(inRow({{m_low, 1}, {m_high, 1}}));
    m_fit = makeButton(tr("Fit"), tr("Fits a model for each ticked size (F5)."), [this] { m_workspace.fit(); });
    setTextSize(m_fit, 1, true);
    form->addRow(m_fit);
}

void OptionsPanel::addModelGroup(SidePanel &panel)
{
    QFormLayout *form = panel.addGroup(tr("Model"), SidePanel::Start::Folded);
    addField(form, tr("Method"), m_method = new QComboBox,
             tr("The default needs no tuning; the published methods search a grid."));
    m_method->addItems({tr("Default"), tr("Published pN-BLS"), tr("Published BLS")});
    connect(m_method, &QComboBox::activated, this, [this](int index) {
        m_workspace.changeOptions(tr("Change method"), [index](Options &options) { options.method = Method(index); });
    });
    addField(form, tr("Seed"), m_seed = new QSpinBox, tr("The same data and seed give the same model."));
    m_seed->setRange(0, 999'999'999);
    m_seed->setKeyboardTracking(false);
    connect(m_seed, &QSpinBox::valueChanged, this, [this](int seed) {
        m_workspace.changeOptions(tr("Change seed"), [seed](Options &options) { options.seed = Seed(seed); });
    });
    m_setAside = new QCheckBox(tr("Set failed measurements aside"));
    describe(m_setAside, m_setAside->text(),
             tr("A measurement has failed if it is far from anything its shot could explain."));
    form->addRow(m_setAside);
    connect(m_setAside, &QCheckBox::clicked, this, [this](bool on) {
        m_workspace.changeOptions(tr("Change failed measurements"),
                                  [on](Options &options) { options.setAsideFailures = on; });
    });
    m_inputs = makeList(tr("Inputs"), tr("The sensors, machine values and settings that the model may use."), 8);
    form->addRow(m_inputs);
    connect(m_inputs, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem *item) { setInputTicked(item->text(), item->checkState() == Qt::Checked); });
}

void OptionsPanel::refresh()
{
    const DimensionStudy &study = m_workspace.study();
    const Facts joins = joinSummary(study.data());
    for (std::size_t i = 0; i < m_joins.size(); ++i)
        m_joins[i]->setText(joins.items[i].second);
    m_problems->setText(tr("The Data tab lists what was left out or assumed."));
    m_problems->setVisible(!joinProblems(study.data()).isEmpty());
    refreshLists();

    const QString size = m_workspace.shownSize();
    if (const std::pair tolerance(size, study.tolerance(size));
        std::exchange(m_shownTolerance, tolerance) != tolerance) {
        m_toleranceTitle->setText(size.isEmpty() ? tr("Tolerance") : tr("Tolerance of %1").arg(size));
        m_low->setText(limitText(tolerance.second.low));
        m_high->setText(limitText(tolerance.second.high));
    }
    for (QWidget *control : std::initializer_list<QWidget *>{m_low, m_high, m_fit})
        control->setEnabled(!size.isEmpty());
    m_measuring->refresh();

    const Options &options = study.options();
    m_method->setCurrentIndex(int(options.method));
    m_setAside->setChecked(options.setAsideFailures);
    const QSignalBlocker blocker(m_seed);
    if (!m_seed->hasFocus())
        m_seed->setValue(int(std::min<Seed>(options.seed, m_seed->maximum())));
}

void OptionsPanel::refreshLists()
{
    const DimensionStudy &study = m_workspace.study();
    const Table &shots = study.data().table();
    QStringList sizes, likely, others, inputs;
    for (const Column &column : shots.columns) {
        if (column.kind == ColumnKind::Number && column.role != ColumnRole::Id)
            (column.role == ColumnRole::Size ? sizes
             : looksMeasured(shots, column)  ? likely
                                             : others)
                .append(column.name);
        // A machine value that was ticked as a size by mistake can be made an input again.
        const bool wasSize =
            column.role == ColumnRole::Size && !study.size(column.name) && study.data().sizeOrigins().empty();
        if (column.kind != ColumnKind::Time &&
            (column.role == ColumnRole::Automatic || column.role == ColumnRole::Variable || wasSize))
            inputs.append(column.name);
    }
    // Once sizes have a file of their own, the machine values are no candidates.
    setTicks(m_sizes, study.data().sizeOrigins().empty() ? sizes + likely + others : sizes + likely,
             [&](const QString &name) { return study.size(name) != nullptr; });
    inputs += study.data().settings().values.names();
    for (const Channel &channel : study.data().curves().channels)
        inputs.append(channel.name);
    inputs.removeDuplicates();
    setTicks(m_inputs, inputs, [&](const QString &name) {
        return !study.options().ignored.contains(name) && !isPassedOver(study, name);
    });
}

void OptionsPanel::setSizeTicked(const QString &name, bool ticked)
{
    m_workspace.changeOptions(
        tr("Choose sizes"),
        [=, tolerance = m_workspace.study().data().table().column(name).tolerance](Options &options) {
            std::erase_if(options.sizes, [&](const Size &size) { return size.name == name; });
            if (ticked)
                options.sizes.push_back({name, tolerance});
        });
    m_workspace.showSize(name);
}

void OptionsPanel::setInputTicked(const QString &name, bool ticked)
{
    if (ticked && isPassedOver(m_workspace.study(), name)) {
        m_workspace.edit(tr("Change inputs"), [name](DimensionStudy &study) { study.useAsInput(name); });
        return;
    }
    m_workspace.changeOptions(tr("Change inputs"), [=](Options &options) {
        options.ignored.removeAll(name);
        if (!ticked)
            options.ignored.append(name);
    });
}

void OptionsPanel::applyTolerance()
{
    const QString low = m_low->text(), high = m_high->text();
    const Tolerance shown = m_shownTolerance->second;
    if (low != limitText(shown.low) || high != limitText(shown.high))
        m_workspace.changeShownSize(tr("Set tolerance"), [=](Size &size) {
            size.tolerance = {typedNumber(low), typedNumber(high)};
        });
}

} // namespace plumbline::dimension
