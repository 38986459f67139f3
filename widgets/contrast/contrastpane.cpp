#include "widgets/contrast/contrastpane.h"

#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/import/tableview.h"
#include "widgets/report/export.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace plumbline {

ContrastPane::ContrastPane(Workspace &workspace)
    : m_workspace(workspace), m_title(plainLabel()),
      m_characteristic(described<QComboBox>(tr("Compared"), tr("The size or the variable that is compared."))),
      m_finding(described<Banner>(tr("Comparison in words"))),
      m_charts{described<ChartView>(tr("Groups")), described<ChartView>(tr("After the change"))},
      m_table(described<TableView>(tr("Table of groups")))
{
    setTextSize(m_title, 1.1, true);
    setWidthInLetters(m_characteristic, 20);
    QPushButton *save =
        makeButton(tr("Export this page…"), tr("Saves the comparison on one page, such as for an 8D report."),
                   [this] { exportPage(); });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(inRow({{m_title, 1}, {m_characteristic, 0}, {save, 0}}));
    column->addWidget(m_finding);
    column->addLayout(inRow({{m_charts[0], 1}, {m_charts[1], 1}}), 3);
    column->addWidget(m_table, 2);
    for (QWidget *view : std::initializer_list<QWidget *>{m_charts[0], m_charts[1], m_table})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_characteristic, &QComboBox::activated, this, &ContrastPane::refresh);
    connect(&workspace, &Workspace::refreshed, this, &ContrastPane::refresh);
}

void ContrastPane::refresh()
{
    if (isHidden())
        return;
    const Study &study = *m_workspace.anyShown();
    setEntries(m_characteristic, study.characteristicNames());
    m_contrast = m_characteristic->count() == 0
                     ? std::nullopt
                     : contrastOf(study, m_characteristic->currentText(), m_workspace.selection());
    const Contrast shown =
        m_contrast.value_or(Contrast{.finding = {tr("This study has no size or variable to compare yet.")}});
    m_title->setText(shown.title);
    m_finding->setMessage(shown.finding.tone, shown.finding.text);
    for (std::size_t i = 0; i < m_charts.size(); ++i)
        m_charts[i]->setPlot(i < shown.plots.size() ? shown.plots[i] : Plot());
    m_charts[1]->setVisible(shown.plots.size() > 1);
    m_table->setListing(shown.table);
}

void ContrastPane::exportPage()
{
    if (!m_contrast)
        return;
    const Report report = briefReport(m_workspace.document().project().details, *m_workspace.anyShown(),
                                      m_workspace.selection(), *m_contrast);
    const QString path = askWhereToSave(this, tr("Export the comparison"), tr("Comparison") + QStringLiteral(".pdf"),
                                        tr("PDF document") + QStringLiteral(" (*.pdf)"));
    if (path.isEmpty())
        return;
    m_workspace.document().jobs().run(
        {.title = tr("Exporting the comparison"), .owner = this},
        [report, path](const Progress &progress) {
            exportReport(report, reportFormatOf(path).value_or(ReportFormat::Pdf), path, progress);
        },
        [] {});
}

} // namespace plumbline
