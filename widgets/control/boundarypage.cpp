#include "widgets/control/boundarypage.h"

#include "models/studies/control/controlplots.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace plumbline::control {

BoundaryPage::BoundaryPage(ControlWorkspace &owner)
    : ControlPage(owner), m_across(new QComboBox), m_up(new QComboBox), m_view(new ChartView)
{
    describe(m_view, tr("Boundary plot"));
    m_view->setPlaceholder(tr("This needs a fitted chart of two or more variables."));
    auto *top = new QHBoxLayout;
    for (const auto &[label, list] : {std::pair(tr("Across"), m_across), std::pair(tr("Up"), m_up)}) {
        auto *form = new QFormLayout;
        addField(form, label, list, tr("The variable on this axis."));
        setWidthInLetters(list, 14);
        top->addLayout(form);
        connect(list, &QComboBox::activated, this, [this] {
            m_isChosen = true;
            refresh();
        });
    }
    top->addWidget(hintLabel(tr("The boundary is that of these two alone; the chart also sees the others, and time.")),
                   1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(top);
    column->addWidget(m_view, 1);
}

void BoundaryPage::showEvent(QShowEvent *event)
{
    ControlPage::showEvent(event);
    const Index alarms = study().episodeCount();
    if (m_isChosen || alarms == 0)
        return;
    const Episode &newest = study().episode(alarms - 1);
    if (newest.severity == Severity::CannotTell || newest.first < study().stages().back().settings.start ||
        !study().history().holds(newest.first))
        return;
    showVariables();
    m_across->setCurrentIndex(newest.suspects[0].variable);
    m_up->setCurrentIndex(newest.suspects.size() > 1 ? newest.suspects[1].variable
                                                     : int(m_across->currentIndex() == 0));
    refresh();
}

void BoundaryPage::showVariables()
{
    const QStringList variables = study().isFitted() ? study().stages().back().settings.variables : QStringList();
    setEntries(m_across, variables, 0);
    setEntries(m_up, variables, 1);
}

void BoundaryPage::refresh()
{
    showVariables();
    m_isBehind = m_isDrawing;
    if (m_across->count() < 2)
        m_view->setPlot({});
    if (m_across->count() < 2 || m_isDrawing)
        return;
    m_isDrawing = true;
    const auto ended = [this] {
        m_isDrawing = false;
        if (m_isBehind)
            refresh();
    };
    workspace().document().jobs().run(
        {.owner = this, .onEnd = ended},
        [study = workspace().snapshot(), history = shown().history(), x = m_across->currentText(),
         y = m_up->currentText()](const Progress &progress) { return boundaryPlot(*study, history, x, y, progress); },
        [this](const Plot &plot) { m_view->setPlot(plot); });
}

} // namespace plumbline::control
