#include "widgets/dimension/optionspanel.h"

#include "models/core/error.h"
#include "models/studies/dimension/advice.h"
#include "models/studies/dimension/ids.h"
#include "widgets/common/sidepanel.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/importer.h"
#include "widgets/dimension/pages.h"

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
#include <cmath>

namespace plumbline::dimension {
namespace {

/// With a decimal point or a decimal comma; nothing if the text is empty.
std::optional<double> typedNumber(const QString &text)
{
    bool isNumber = false;
    const double value = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!text.trimmed().isEmpty() && (!isNumber || !std::isfinite(value)))
        throw Error(OptionsPanel::tr("“%1” is not a number.").arg(text));
    return isNumber ? std::optional(value) : std::nullopt;
}

QString limitText(const std::optional<double> &limit)
{
    return limit ? QString::number(*limit, 'g', 12) : QString();
}

Index rowOfShot(const ShotData &data, const QString &id)
{
    const Index row = matchIds(Column::fromTexts({}, {id.trimmed()}), data.ids()).front();
    if (row < 0)
        throw Error(OptionsPanel::tr("There is no shot “%1”.").arg(id));
    return row;
}

QListWidget *makeList(const QString &name, const QString &help, int lines)
{
    auto *list = described<QListWidget>(name, help);
    list->setFixedHeight(lines * (list->fontMetrics().height() + 3) + 6);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

/// Keeps the items, and so the place in the list, while the texts stay the same.
void setItemTexts(QListWidget *list, const QStringList &texts)
{
    bool same = list->count() == texts.size();
    for (int i = 0; same && i < list->count(); ++i)
        same = list->item(i)->text() == texts[i];
    if (!same) {
        list->clear();
        list->addItems(texts);
    }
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
    addMeasureGroup(panel);
    addModelGroup(panel);
    connect(&workspace, &DimensionWorkspace::shotChosen, this, [this] {
        const ShotData &data = m_workspace.study().data();
        const Index row = *m_workspace.chosenShot();
        m_shot->setText(data.ids().text(row));
        m_value->setText(Column{.values = data.measured(m_workspace.shownSize())}.text(row));
        refreshMeasuring();
    });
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
    m_sizes = makeList(tr("Columns that are sizes"), tr("Tick each size to predict. A size is never an input."), 4);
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

void OptionsPanel::addMeasureGroup(SidePanel &panel)
{
    QFormLayout *form = panel.addGroup(tr("Measure next"));
    m_suggestions = makeList(tr("Parts to measure"), tr("The recent parts whose measurement would settle most."), 3);
    form->addRow(m_suggestions);
    const auto pick = [this](const QListWidgetItem *item) { m_workspace.reveal(item->data(Qt::UserRole).toString()); };
    connect(m_suggestions, &QListWidget::itemClicked, this, pick);
    connect(m_suggestions, &QListWidget::itemActivated, this, pick);
    addField(form, tr("Shot"), m_shot = new QLineEdit, tr("The id of the measured shot."));
    addField(form, tr("Measured"), m_value = new QLineEdit,
             tr("Its value of the size shown; empty to remove the measurement."));
    connect(m_value, &QLineEdit::returnPressed, this, &OptionsPanel::recordMeasurement);
    m_record = makeButton(tr("Record"), tr("Stores the measurement."), [this] { recordMeasurement(); });
    m_leaveOut = makeButton(tr("Leave out"),
                            tr("Keeps the chosen shot's measurement out of the fit and the figures, or takes it back."),
                            [this] { toggleLeftOut(); });
    form->addRow(inRow({{m_record, 1}, {m_leaveOut, 1}}));
    m_learn = new QCheckBox(tr("Learn from measurements"));
    describe(m_learn, m_learn->text(),
             tr("Each new measurement corrects the later predictions at once, with no new fit."));
    form->addRow(m_learn);
    connect(m_learn, &QCheckBox::clicked, this, [this](bool on) {
        m_workspace.editInBackground(tr("Change learning"), [on](DimensionStudy &study, const Progress &progress) {
            study.setLearning(on, progress);
        });
    });
}

void OptionsPanel::addModelGroup(SidePanel &panel)
{
    QFormLayout *form = panel.addGroup(tr("Model"), SidePanel::Start::Folded);
    addField(form, tr("Method"), m_method = new QComboBox,
             tr("The default needs no tuning; the published method searches a grid."));
    m_method->addItems({tr("Default"), tr("Published pN-BLS")});
    connect(m_method, &QComboBox::activated, this, [this](int index) {
        change(tr("Change method"), [index](Options &options) { options.method = Method(index); });
    });
    addField(form, tr("Seed"), m_seed = new QSpinBox, tr("The same data and seed give the same model."));
    m_seed->setRange(0, 999'999'999);
    m_seed->setKeyboardTracking(false);
    connect(m_seed, &QSpinBox::valueChanged, this,
            [this](int seed) { change(tr("Change seed"), [seed](Options &options) { options.seed = Seed(seed); }); });
    m_setAside = new QCheckBox(tr("Set failed measurements aside"));
    describe(m_setAside, m_setAside->text(),
             tr("A measurement has failed if it is far from anything its shot could explain."));
    form->addRow(m_setAside);
    connect(m_setAside, &QCheckBox::clicked, this, [this](bool on) {
        change(tr("Change failed measurements"), [on](Options &options) { options.setAsideFailures = on; });
    });
    m_inputs = makeList(tr("Inputs"), tr("The sensors, machine values and settings that the model may use."), 8);
    form->addRow(m_inputs);
    connect(m_inputs, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        change(tr("Change inputs"), [name = item->text(), used = item->checkState() == Qt::Checked](Options &options) {
            options.ignored.removeAll(name);
            if (!used)
                options.ignored.append(name);
        });
    });
}

void OptionsPanel::refresh()
{
    const DimensionStudy &study = m_workspace.study();
    const Facts joins = joinSummary(study.data());
    for (std::size_t i = 0; i < m_joins.size(); ++i)
        m_joins[i]->setText(joins.items[i].second);
    m_problems->setText(tr("Not everything has joined or been read; see the Data tab."));
    m_problems->setVisible(!joinProblems(study.data()).isEmpty());
    refreshLists();

    const QString size = m_workspace.shownSize();
    if (const std::pair tolerance(size, study.tolerance(size));
        std::exchange(m_shownTolerance, tolerance) != tolerance) {
        m_toleranceTitle->setText(size.isEmpty() ? tr("Tolerance") : tr("Tolerance of %1").arg(size));
        m_low->setText(limitText(tolerance.second.low));
        m_high->setText(limitText(tolerance.second.high));
    }
    for (QWidget *control : std::initializer_list<QWidget *>{m_low, m_high, m_fit, m_shot, m_value, m_record})
        control->setEnabled(!size.isEmpty());
    refreshMeasuring();

    const Options &options = study.options();
    m_learn->setChecked(options.learn);
    m_method->setCurrentIndex(int(options.method));
    m_setAside->setChecked(options.setAsideFailures);
    const QSignalBlocker blocker(m_seed);
    if (!m_seed->hasFocus())
        m_seed->setValue(int(std::min<Seed>(options.seed, m_seed->maximum())));
}

void OptionsPanel::refreshLists()
{
    const DimensionStudy &study = m_workspace.study();
    QStringList sizes, others, inputs;
    for (const Column &column : study.data().table().columns) {
        if (column.kind == ColumnKind::Number && column.role != ColumnRole::Id)
            (column.role == ColumnRole::Size ? sizes : others).append(column.name);
        if (column.kind != ColumnKind::Time &&
            (column.role == ColumnRole::Automatic || column.role == ColumnRole::Variable))
            inputs.append(column.name);
    }
    // Once sizes have a file of their own, the machine values are no candidates.
    setTicks(m_sizes, study.data().sizeOrigins().empty() ? sizes + others : sizes,
             [&](const QString &name) { return study.size(name) != nullptr; });
    inputs += study.data().settings().values.names();
    for (const Channel &channel : study.data().curves().channels)
        inputs.append(channel.name);
    inputs.removeDuplicates();
    setTicks(m_inputs, inputs, [&](const QString &name) { return !study.options().ignored.contains(name); });
}

void OptionsPanel::refreshMeasuring()
{
    const DimensionStudy &study = m_workspace.study();
    const std::vector<Suggestion> suggestions = partsToMeasure(study, 3);
    const Column ids = study.data().ids();
    QStringList texts;
    for (const auto &[row, reason] : suggestions)
        texts.append(tr("%1: %2").arg(ids.text(row), reason));
    setItemTexts(m_suggestions, texts);
    for (int i = 0; i < m_suggestions->count(); ++i) {
        m_suggestions->item(i)->setData(Qt::UserRole, ids.text(suggestions[i].row));
        m_suggestions->item(i)->setToolTip(plainToolTip(texts[i]));
    }
    m_suggestions->setVisible(!texts.isEmpty());

    const Size *size = study.size(m_workspace.shownSize());
    const std::optional<Index> row = m_workspace.chosenShot();
    const bool isMeasured = size && row && !std::isnan(study.data().measured(size->name)[*row]);
    const bool isLeftOut =
        isMeasured && std::binary_search(size->excluded.begin(), size->excluded.end(), study.data().numbers()[*row]);
    m_leaveOut->setEnabled(isMeasured);
    m_leaveOut->setText(isLeftOut ? tr("Take back") : tr("Leave out"));
}

void OptionsPanel::change(const QString &text, const std::function<void(Options &)> &action)
{
    m_workspace.edit(text, [action](DimensionStudy &study) {
        Options options = study.options();
        action(options);
        study.setOptions(std::move(options));
    });
}

void OptionsPanel::setSizeTicked(const QString &name, bool ticked)
{
    change(tr("Choose sizes"),
           [=, tolerance = m_workspace.study().data().table().column(name).tolerance](Options &options) {
               std::erase_if(options.sizes, [&](const Size &size) { return size.name == name; });
               if (ticked)
                   options.sizes.push_back({name, tolerance});
           });
    m_workspace.showSize(name);
}

void OptionsPanel::changeShownSize(const QString &text, const std::function<void(Size &)> &action)
{
    change(text, [action, name = m_workspace.shownSize()](Options &options) {
        for (Size &size : options.sizes) {
            if (size.name == name)
                action(size);
        }
    });
}

void OptionsPanel::applyTolerance()
{
    const QString low = m_low->text(), high = m_high->text();
    const Tolerance shown = m_shownTolerance->second;
    if (low != limitText(shown.low) || high != limitText(shown.high))
        changeShownSize(tr("Set tolerance"), [=](Size &size) {
            size.tolerance = {typedNumber(low), typedNumber(high)};
        });
}

void OptionsPanel::recordMeasurement()
{
    m_workspace.editInBackground(
        tr("Record measurement"), [size = m_workspace.shownSize(), id = m_shot->text(),
                                   value = m_value->text()](DimensionStudy &study, const Progress &progress) {
            study.measure(size, rowOfShot(study.data(), id), typedNumber(value).value_or(missing), progress);
        });
}

void OptionsPanel::toggleLeftOut()
{
    changeShownSize(m_leaveOut->text(),
                    [number = m_workspace.study().data().numbers()[*m_workspace.chosenShot()]](Size &size) {
                        if (std::erase(size.excluded, number) == 0)
                            size.excluded.push_back(number);
                    });
}

} // namespace plumbline::dimension
