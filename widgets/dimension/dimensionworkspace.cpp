#include "widgets/dimension/dimensionworkspace.h"

#include "models/records/join.h"
#include "widgets/dimension/importer.h"
#include "widgets/dimension/optionspanel.h"
#include "widgets/dimension/partspage.h"
#include "widgets/import/importdialog.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>

namespace plumbline {

using namespace dimension;

DimensionWorkspace::DimensionWorkspace(Document &document, QUuid study)
    : WorkspaceOf(document, study), m_tabs(described<QTabWidget>(tr("Views"))),
      m_sizeChoice(described<QComboBox>(tr("Size shown"), tr("The size that the charts and the tolerance are about."))),
      m_parts(new PartsPage(*this)), m_dataPage(makeDataPage(*this))
{
    m_tabs->addTab(m_parts, tr("Parts"));
    m_tabs->addTab(makeAccuracyPage(*this), tr("Accuracy"));
    m_tabs->addTab(makeCapabilityPage(*this), tr("Capability"));
    m_tabs->addTab(makeDriversPage(*this), tr("Drivers"));
    m_tabs->addTab(makeWhatIfPage(*this), tr("What if"));
    m_tabs->addTab(makeComparePage(*this), tr("Compare"));
    m_tabs->addTab(m_dataPage, tr("Data"));
    setWidthInLetters(m_sizeChoice, 14);
    m_tabs->setCornerWidget(m_sizeChoice);
    connect(m_tabs, &QTabWidget::currentChanged, this, &DimensionWorkspace::refreshPage);
    connect(m_sizeChoice, &QComboBox::textActivated, this, &DimensionWorkspace::showSize);
    setViews(m_tabs);
    addDimensionOptions(*this);
    setInvitation(
        tr("Which parts are scrap, and why?"),
        tr("Drop a table with a row for each shot. Add its sensor curves (one long table, or a folder with a file "
           "for each shot), its settings and the measured sizes, together or one by one."),
        tr("Import shots…"),
        makeButton(tr("Curves in a folder…"), tr("Starts from a folder with a file for each shot."),
                   [this] { chooseAndImportCurveFolder(*this); }));
}

void DimensionWorkspace::chooseImport()
{
    importAny(*this, ImportDialog::chooseFiles(tr("Import"), this));
}

void DimensionWorkspace::importPaths(const QStringList &paths)
{
    importAny(*this, paths);
}

void DimensionWorkspace::importText(const QString &text)
{
    importPasted(*this, text);
}

void DimensionWorkspace::fit()
{
    editInBackground(tr("Fit"), &DimensionStudy::fit, {}, QStringLiteral("fit"));
}

void DimensionWorkspace::reveal(const QString &id)
{
    const Index row = rowOfId(id, study().data().ids());
    if (row < 0 || shownSize().isEmpty()) {
        emit document().failed(tr("Shot %1 is no longer in “%2”.").arg(id, study().name));
        return;
    }
    revealShot(row);
}

void DimensionWorkspace::revealShot(Index row)
{
    if (!shown().data().rowOfNumber(study().data().numbers()[row]) || selection().groupBy || selection().change)
        document().setSelection(study().id, {});
    m_tabs->setCurrentWidget(m_parts);
    m_parts->refresh();
    chooseShot(study().data(), row);
    m_parts->showChosenShot();
}

QString DimensionWorkspace::shownSize() const
{
    const std::vector<Size> &sizes = study().options().sizes;
    return study().size(m_wantedSize) ? m_wantedSize : sizes.empty() ? QString() : sizes.front().name;
}

void DimensionWorkspace::showSize(const QString &name)
{
    if (!study().size(name) || name == shownSize())
        return;
    m_wantedSize = name;
    refreshAll();
    if (chosenShot())
        emit shotChosen();
}

std::optional<Index> DimensionWorkspace::chosenShot() const
{
    return study().data().rowOfNumber(m_chosenNumber);
}

void DimensionWorkspace::chooseShot(const ShotData &among, Index row)
{
    if (row >= among.count())
        return;
    m_chosenNumber = among.numbers()[row];
    emit shotChosen();
}

void DimensionWorkspace::changeOptions(const QString &text, const std::function<void(Options &)> &change)
{
    edit(text, [change](DimensionStudy &study) {
        Options options = study.options();
        change(options);
        study.setOptions(std::move(options));
    });
}

void DimensionWorkspace::changeShownSize(const QString &text, const std::function<void(Size &)> &change)
{
    changeOptions(text, [change, name = shownSize()](Options &options) {
        for (Size &size : options.sizes) {
            if (size.name == name)
                change(size);
        }
    });
}

void DimensionWorkspace::refresh()
{
    QStringList names;
    for (const Size &size : study().options().sizes)
        names.append(size.name);
    setEntries(m_sizeChoice, names);
    m_sizeChoice->setCurrentText(shownSize());

    // Without a size there is only the data to see.
    const bool hadSize = m_tabs->isTabEnabled(0), hasSize = !names.isEmpty();
    if (hadSize != hasSize) {
        const QSignalBlocker blocker(m_tabs);
        for (int tab = 0; tab < m_tabs->count(); ++tab)
            m_tabs->setTabEnabled(tab, hasSize || m_tabs->widget(tab) == m_dataPage);
        m_tabs->setCurrentWidget(hasSize ? m_parts : m_dataPage);
        m_sizeChoice->setEnabled(hasSize);
    }
    refreshPage();
}

void DimensionWorkspace::refreshPage()
{
    static_cast<Page *>(m_tabs->currentWidget())->refresh();
}

} // namespace plumbline
