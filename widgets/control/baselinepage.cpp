#include "widgets/control/baselinepage.h"

#include "models/studies/control/controltables.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/findings.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/import/tableview.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace plumbline::control {

BaselinePage::BaselinePage(ControlWorkspace &owner)
    : ControlPage(owner), m_findings(plainLabel()), m_outliers(new TableView), m_exclusions(new TableView),
      m_exclude(makeButton(tr("Exclude…"), tr("Refits without the selected outliers."), [this] { excludeOutliers(); })),
      m_include(makeButton(tr("Include again"), tr("Refits with the selected rows."), [this] { includeAgain(); }))
{
    describe(m_findings, tr("Findings"));
    m_findings->setAlignment(Qt::AlignTop);
    m_findings->setMargin(6);
    m_findings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *scroller = described<QScrollArea>(tr("What the fit found"));
    scroller->setWidget(m_findings);
    scroller->setWidgetResizable(true);
    scroller->setBackgroundRole(QPalette::Base);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scroller, 3);
    const auto addList = [&](int width, const QString &title, TableView *list, QPushButton *button) {
        auto *box = new QWidget;
        auto *grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        grid->addWidget(plainLabel(title), 0, 0);
        grid->addWidget(button, 0, 1);
        grid->addWidget(list, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        row->addWidget(box, width);
        describe(list, title);
        connect(list, &TableView::rowSelected, this, [this, list](Index line) {
            if (line >= 0)
                workspace().showRow(list == m_outliers ? remainingOutliers(study())[line].row
                                                       : study().settings.exclusions[line].rows.first);
            enableButtons();
        });
    };
    addList(4, tr("Outliers"), m_outliers, m_exclude);
    addList(3, tr("Excluded rows"), m_exclusions, m_include);
}

void BaselinePage::refresh()
{
    QStringList lines;
    if (study().isFitted()) {
        for (const Paragraph &finding : findings(study().stages().back()))
            lines.append(QStringList{toneSymbol(finding.tone), finding.text}.join(u' ').trimmed());
    }
    m_findings->setText(lines.isEmpty() ? tr("Fit the chart to see how good its baseline is.") : lines.join(u"\n\n"));
    m_outliers->setListing(study().isFitted() ? outlierListing(study()) : Listing());
    m_exclusions->setListing(exclusionListing(study().history(), study().settings));
    m_exclusions->parentWidget()->setVisible(!study().settings.exclusions.empty());
    enableButtons();
}

void BaselinePage::enableButtons()
{
    m_exclude->setEnabled(!m_outliers->selectedRows().empty());
    m_include->setEnabled(!m_exclusions->selectedRows().empty());
}

void BaselinePage::pick(Index row)
{
    const std::vector<Outlier> outliers = study().isFitted() ? remainingOutliers(study()) : std::vector<Outlier>();
    for (Index line = 0; line < std::ssize(outliers); ++line) {
        if (outliers[line].row == row)
            m_outliers->setSelectedRows(std::array{line});
    }
    workspace().showRow(row);
    enableButtons();
}

void BaselinePage::excludeOutliers()
{
    const std::vector<Outlier> outliers = remainingOutliers(study());
    std::vector<RowRange> rows;
    for (const Index line : m_outliers->selectedRows())
        rows.push_back(rowsOf(study(), outliers[line]));
    workspace().exclude(rows);
}

void BaselinePage::includeAgain()
{
    std::vector<Exclusion> chosen;
    for (const Index line : m_exclusions->selectedRows())
        chosen.push_back(study().settings.exclusions[line]);
    workspace().refitWith(tr("Include rows again"), [chosen](ControlStudy &study) {
        for (const Exclusion &exclusion : chosen)
            study.includeAgain(exclusion);
    });
}

} // namespace plumbline::control
