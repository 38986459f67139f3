#include "widgets/dimension/measurepanel.h"

#include "models/core/error.h"
#include "models/records/join.h"
#include "models/studies/dimension/advice.h"
#include "models/table/offscale.h"
#include "widgets/common/controls.h"
#include "widgets/common/optionform.h"
#include "widgets/common/traildialogs.h"
#include "widgets/common/typednumbers.h"
#include "widgets/dimension/dimensionworkspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr int suggested = 3;

} // namespace

MeasurePanel::MeasurePanel(DimensionWorkspace &workspace) : QObject(&workspace), m_workspace(workspace)
{
    OptionForm *form = &workspace.addOptions(tr("Measure next"));
    form->onRefresh([this] { refresh(); });
    m_suggestions =
        described<QListWidget>(tr("Parts to measure"), tr("The recent parts whose measurement would settle most."));
    m_suggestions->setFixedHeight(suggested * (m_suggestions->fontMetrics().height() + 3) + 6);
    m_suggestions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_suggestions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form->addRow(m_suggestions);
    const auto pick = [this](const QListWidgetItem *item) {
        if (const auto row = m_workspace.study().data().rowOfNumber(item->data(Qt::UserRole).toDouble()))
            m_workspace.revealShot(*row);
    };
    connect(m_suggestions, &QListWidget::itemClicked, this, pick);
    connect(m_suggestions, &QListWidget::itemActivated, this, pick);
    addField(form, tr("Shot"), m_shot = new QLineEdit, tr("The id of the measured shot."));
    addField(form, tr("Cavity"), m_cavity = new QComboBox, tr("The cavity that the measured part came from."));
    connect(m_cavity, &QComboBox::activated, this, &MeasurePanel::chooseTypedShot);
    form->onRefresh([this, form] {
        const Column *cavities = m_workspace.study().data().cavities();
        setEntries(m_cavity, cavities ? distinctValues(*cavities) : QStringList());
        form->setRowVisible(m_cavity, m_cavity->count() > 1);
    });
    addField(form, tr("Measured"), m_value = new QLineEdit,
             tr("Its value of the size shown; empty to remove the measurement."));
    connect(&workspace, &DimensionWorkspace::shotChosen, this, &MeasurePanel::showChosenShot);
    connect(m_shot, &QLineEdit::editingFinished, this, &MeasurePanel::chooseTypedShot);
    connect(m_shot, &QLineEdit::returnPressed, m_value, [this] { m_value->setFocus(Qt::TabFocusReason); });
    connect(m_value, &QLineEdit::returnPressed, this, &MeasurePanel::record);
    m_record = makeButton(tr("Record"), tr("Stores the measurement."), [this] { record(); });
    m_leaveOut = makeButton(tr("Leave out"),
                            tr("Keeps the chosen shot's measurement out of the fit and the figures, or takes it back."),
                            [this] { toggleLeftOut(); });
    form->addRow(inRow({{m_record, 1}, {m_leaveOut, 1}}));
    m_leaveOutAll =
        makeButton(tr("Leave out all to be checked…"),
                   tr("Leaves out the measurements of every size that no part could have, with one reason."),
                   [this] { leaveOutImpossible(); });
    form->addRow(m_leaveOutAll);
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

void MeasurePanel::showSuggestions()
{
    const std::vector<Suggestion> suggestions = partsToMeasure(m_workspace.study(), suggested);
    const ShotData &data = m_workspace.study().data();
    int line = 0;
    for (const auto &[row, reason] : suggestions) {
        QListWidgetItem *item =
            line < m_suggestions->count() ? m_suggestions->item(line) : new QListWidgetItem(m_suggestions);
        item->setText(tr("%1: %2").arg(data.nameOf(row), reason));
        item->setToolTip(plainToolTip(item->text()));
        item->setData(Qt::UserRole, data.numbers()[row]);
        ++line;
    }
    while (m_suggestions->count() > line)
        delete m_suggestions->takeItem(line);
    m_suggestions->setVisible(line > 0);
}

void MeasurePanel::refresh()
{
    showSuggestions();
    const DimensionStudy &study = m_workspace.study();
    const Size *size = study.size(m_workspace.shownSize());
    const std::optional<Index> row = m_workspace.chosenShot();
    const bool isMeasured = size && row && hasReading(study.data().measured(size->name)[*row]);
    const bool isLeftOut =
        isMeasured && std::binary_search(size->excluded.begin(), size->excluded.end(), study.data().numbers()[*row]);
    for (QWidget *control : std::initializer_list<QWidget *>{m_shot, m_value, m_record})
        control->setEnabled(size != nullptr);
    m_learn->setChecked(study.options().learn);
    m_leaveOutAll->setVisible(study.counts().toBeChecked > 0);
    m_leaveOut->setEnabled(isMeasured);
    m_leaveOut->setText(isLeftOut ? tr("Take back") : tr("Leave out"));
    m_leaveOut->setAccessibleName(m_leaveOut->text());
}

void MeasurePanel::showChosenShot()
{
    const ShotData &data = m_workspace.study().data();
    const Index row = m_workspace.chosenShot().value_or(-1);
    if (row < 0) {
        m_shot->clear();
        m_value->clear();
        return refresh();
    }
    m_shot->setText(data.ids().text(row));
    if (data.cavities())
        m_cavity->setCurrentText(data.cavities()->text(row));
    m_value->setText(Column{.values = data.measured(m_workspace.shownSize())}.text(row));
    refresh();
}

/// Of several shots with that id, the chosen one is meant if it is among them.
Index MeasurePanel::typedPart(const ShotData &data, std::optional<Index> chosen) const
{
    const Index shot =
        chosen && data.ids().text(*chosen) == m_shot->text().trimmed() ? *chosen : rowOfId(m_shot->text(), data.ids());
    if (shot < 0 || !data.cavities())
        return shot;
    const auto [from, to] = data.partsOfShot(shot);
    for (Index row = from; row < to; ++row) {
        if (data.cavities()->text(row) == m_cavity->currentText())
            return row;
    }
    return -1;
}

/// So that the chart and Leave out are about the shot that the field names. A value typed beforehand stays.
void MeasurePanel::chooseTypedShot()
{
    const Index row = typedPart(m_workspace.study().data(), m_workspace.chosenShot());
    if (row < 0 || m_workspace.shownSize().isEmpty())
        return;
    const QString typed = m_value->isModified() ? m_value->text() : QString();
    m_workspace.chooseShot(m_workspace.study().data(), row);
    if (!typed.isEmpty())
        m_value->setText(typed);
    if (m_value->hasFocus())
        m_value->selectAll();
}

void MeasurePanel::record()
{
    m_value->setModified(false);
    const ShotData *data = &m_workspace.study().data();
    Index part = typedPart(*data, m_workspace.chosenShot());
    // A search finds shots on the shelves too.
    if (part < 0)
        part = typedPart(*(data = &m_workspace.shown().data()), {});
    const auto measure = [size = m_workspace.shownSize(), id = m_shot->text(),
                          number = part < 0 ? missing : data->numbers()[part],
                          value = m_value->text()](DimensionStudy &study, const Progress &progress) {
        if (!std::isnan(number))
            study.recall({Index(number), Index(number)}, progress.part(0, 0));
        const Index row = study.data().rowOfNumber(number).value_or(-1);
        if (row < 0)
            throw Error(tr("There is no shot “%1”.").arg(id));
        study.measure(size, row, numberIn(value, tr("Measured")).value_or(missing), progress);
    };
    m_workspace.editInBackground(tr("Record measurement"), measure);
}

void MeasurePanel::leaveOutImpossible()
{
    const QString title = tr("Leave out measurements");
    const std::optional<QStringList> answer =
        askForSignedTexts(&m_workspace, title,
                          tr("Measurements that no part could have: %1. The report lists them with this reason.")
                              .arg(m_workspace.study().counts().toBeChecked),
                          {{tr("Reason"), {}}});
    if (!answer)
        return;
    m_workspace.editInBackground(title, [reason = answer->front()](DimensionStudy &study, const Progress &progress) {
        for (const Shelf &shelf : Series(study.shelves().all())) {
            Counts counts;
            counts.add(study.shelves(), shelf.rows);
            if (counts.toBeChecked > 0)
                study.recall(shelf.rows, progress);
        }
        Options options = study.options();
        for (Size &size : options.sizes) {
            const SizeResults *fitted = study.results(size.name);
            const Series<double> measured = includedSizes(study.data(), study.options(), size.name);
            for (Index row = 0; fitted && row < measured.size(); ++row) {
                if (fitted->isToBeChecked(measured[row]))
                    size.excluded.push_back(study.data().numbers()[row]);
            }
        }
        study.setOptions(std::move(options), reason);
    });
}

void MeasurePanel::toggleLeftOut()
{
    const QString size = m_workspace.shownSize(), title = m_leaveOut->text();
    const ShotData &data = m_workspace.study().data();
    const Index row = *m_workspace.chosenShot();
    const double number = data.numbers()[row];
    const std::optional<QStringList> answer =
        askForSignedTexts(&m_workspace, title,
                          tr("%1 of shot %2 reads %3. The report lists this change with its reason.")
                              .arg(size, data.nameOf(row), data.table().column(size).text(row)),
                          {{tr("Reason"), {}}});
    if (!answer)
        return;
    m_workspace.edit(title, [size, number, reason = answer->front()](DimensionStudy &study) {
        Options options = study.options();
        if (Size *chosen = named(options.sizes, size); chosen && std::erase(chosen->excluded, number) == 0)
            chosen->excluded.push_back(number);
        study.setOptions(std::move(options), reason);
    });
}

} // namespace plumbline::dimension
