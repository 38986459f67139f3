#include "widgets/control/baselinepage.h"

#include "models/studies/control/controltables.h"
#include "models/studies/control/controlwords.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/control/fields.h"
#include "widgets/import/tableview.h"

#include <QGridLayout>
#include <QHeaderView>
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
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_findings);
    scroller->setWidgetResizable(true);
    scroller->setBackgroundRole(QPalette::Base);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(scroller, 0, 0, 2, 1);
    grid->setColumnStretch(0, 4);
    const auto addList = [&](int column, const QString &title, TableView *list, QPushButton *button) {
        auto *top = new QHBoxLayout;
        top->addWidget(plainLabel(title), 1);
        top->addWidget(button);
        grid->addLayout(top, 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnStretch(column, 5 - column);
        describe(list, title);
        list->verticalHeader()->hide();
        connect(list, &TableView::rowSelected, this, [this, list](Index line) {
            if (line >= 0)
                workspace().showRow(Index(list->table().columns.front().values[line]));
            enableButtons();
        });
    };
    addList(1, tr("Outliers"), m_outliers, m_exclude);
    addList(2, tr("Excluded rows"), m_exclusions, m_include);
}

void BaselinePage::refresh()
{
    QStringList lines;
    if (study().isFitted()) {
        for (const Paragraph &finding : findings(study().stages().back()))
            lines.append(QStringList{toneSymbol(finding.tone), finding.text}.join(u' ').trimmed());
    }
    m_findings->setText(lines.isEmpty() ? tr("Fit the chart to see how good its baseline is.") : lines.join(u"\n\n"));
    showListing(*m_outliers, study().isFitted() ? outlierListing(study()) : Listing());
    showListing(*m_exclusions, exclusionListing(study().settings));
    enableButtons();
}

void BaselinePage::enableButtons()
{
    m_exclude->setEnabled(!m_outliers->selectedRows().empty());
    m_include->setEnabled(!m_exclusions->selectedRows().empty());
}

void BaselinePage::pick(Index row)
{
    for (Index line = 0; line < m_outliers->table().rowCount(); ++line) {
        if (Index(m_outliers->table().columns.front().values[line]) == row)
            m_outliers->setSelectedRows(std::array{line});
    }
    workspace().showRow(row);
    enableButtons();
}

void BaselinePage::excludeOutliers()
{
    std::vector<RowSpan> rows;
    for (const Index line : m_outliers->selectedRows())
        rows.push_back(study().sampleEndingAt(Index(m_outliers->table().columns.front().values[line])));
    workspace().exclude(rows);
}

void BaselinePage::includeAgain()
{
    std::vector<Exclusion> chosen;
    for (const Index line : m_exclusions->selectedRows())
        chosen.push_back(study().settings.exclusions[line]);
    workspace().refitWith(tr("Include rows again"), [chosen](ControlStudy &study) {
        for (const Exclusion &exclusion : chosen)
            std::erase(study.settings.exclusions, exclusion);
    });
}

} // namespace plumbline::control
