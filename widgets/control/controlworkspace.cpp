#include "widgets/control/controlworkspace.h"

#include "models/core/error.h"
#include "models/studies/control/variables.h"
#include "widgets/common/controls.h"
#include "widgets/common/traildialogs.h"
#include "widgets/control/alarmspage.h"
#include "widgets/control/baselinepage.h"
#include "widgets/control/boundarypage.h"
#include "widgets/control/chartpane.h"
#include "widgets/control/controlpanel.h"
#include "widgets/control/rowspage.h"
#include "widgets/control/runlengthpage.h"
#include "widgets/import/importdialog.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

#include <ranges>

namespace plumbline::control {

ControlWorkspace::ControlWorkspace(Document &document, QUuid id)
    : WorkspaceOf(document, id), m_tabs(new QTabBar), m_chart(new ChartPane(*this)), m_stack(new QStackedWidget)
{
    const auto addPage = [this](const QString &title, ControlPage *page) {
        m_tabs->addTab(title);
        m_stack->addWidget(page);
        m_pages.push_back(page);
    };
    addPage(tr("Alarms"), new AlarmsPage(*this));
    addPage(tr("Baseline"), new BaselinePage(*this));
    addPage(tr("Rows"), new RowsPage(*this));
    addPage(tr("Two variables"), new BoundaryPage(*this));
    addPage(tr("Run lengths"), new RunLengthPage(*this));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    describe(m_tabs, tr("Views"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_stack);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 1000});
    auto *top = new QHBoxLayout;
    top->addWidget(m_tabs);
    top->addStretch();
    top->addWidget(m_chart->tools());
    auto *views = new QWidget;
    auto *column = new QVBoxLayout(views);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(splitter, 1);
    setViews(views);
    addControlOptions(*this);
    setInvitation(tr("Chart a process"),
                  tr("Drop a table here, with a row for each sample in time order and a column for each variable. It "
                     "should begin with a stretch in which the process ran well."),
                  tr("Import a table…"));

    connect(m_tabs, &QTabBar::currentChanged, this, &ControlWorkspace::refresh);
    connect(m_chart, &ChartPane::rangeDragged, this, &ControlWorkspace::useRange);
    connect(m_chart, &ChartPane::rowClicked, this, [this](Index row) { m_pages[m_tabs->currentIndex()]->pick(row); });
}

void ControlWorkspace::refresh()
{
    ControlPage *page = m_pages[m_tabs->currentIndex()];
    // A stack is as large as its largest page, unless the hidden ones are told not to count.
    for (ControlPage *each : m_pages) {
        const auto policy = each == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        each->setSizePolicy(policy, policy);
    }
    m_stack->setCurrentWidget(page);
    // Until there can be alarms, the chart has their room for choosing the baseline.
    m_stack->setVisible(study().isFitted() || page != m_pages.front());
    m_chart->setVisible(page->isUnderChart());
    m_chart->tools()->setVisible(page->isUnderChart());
    if (isEmpty())
        return;
    m_chart->refresh();
    page->refresh();
}

/// A selection never hides an alarm that is going on.
Status ControlWorkspace::status() const
{
    Status status = shown().status();
    if (study().isInAlarm() && !shown().isInAlarm()) {
        status.tone = Tone::Alarm;
        status.verdict += u' ' + tr("Beyond this selection, the process is in alarm now.");
    }
    return status;
}

void ControlWorkspace::chooseImport()
{
    if (const QString path = ImportDialog::chooseFile(tr("Import process data"), this); !path.isEmpty())
        importPaths({path});
}

void ControlWorkspace::importPaths(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (!import({.path = path}))
            break;
    }
}

void ControlWorkspace::importText(const QString &text)
{
    import({.pastedText = text});
}

bool ControlWorkspace::import(ImportRequest request)
{
    request.title = tr("Import process data");
    request.roles = {ColumnRole::Variable, ColumnRole::Time,     ColumnRole::Id,      ColumnRole::Subgroup,
                     ColumnRole::Lot,      ColumnRole::Cavity,   ColumnRole::Product, ColumnRole::Machine,
                     ColumnRole::Shift,    ColumnRole::Operator, ColumnRole::Ignored};
    request.guessRoles = [](const Table &table) {
        return table.columns | std::views::transform(roleOf) | std::ranges::to<std::vector>();
    };
    const std::optional<Table> table = ImportDialog::run(request, this);
    if (!table)
        return false;
    editInBackground(
        tr("Import rows"),
        [table](ControlStudy &study, const Progress &progress) {
            const bool isFirst = study.itemCount() == 0;
            if (!study.import(*table, progress))
                throw Error(tr("Nothing was added: the study has every row of %1 already.").arg(table->title()));
            if (isFirst)
                study.preferWeeklyFalseAlarms();
        },
        [this] { setDrag(study().isFitted() ? DragPurpose::Zoom : DragPurpose::Baseline); });
    return true;
}

void ControlWorkspace::fit()
{
    refitWith(tr("Fit the chart"), [](ControlStudy &) {});
}

void ControlWorkspace::refitWith(const QString &text, const std::function<void(ControlStudy &)> &change)
{
    editInBackground(
        text,
        [change](ControlStudy &study, const Progress &progress) {
            change(study);
            study.fit(progress);
        },
        [this] {
            setDrag(DragPurpose::Zoom);
            m_chart->showStatistic();
        });
}

void ControlWorkspace::setDrag(DragPurpose drag)
{
    m_drag = drag;
    if (drag != DragPurpose::Zoom && !m_pages[m_tabs->currentIndex()]->isUnderChart())
        m_tabs->setCurrentIndex(0);
    emit dragChanged(drag);
    m_chart->setDrag(drag);
}

void ControlWorkspace::useRange(RowRange rows)
{
    if (m_drag == DragPurpose::Exclusion)
        exclude({study().inWholeSubgroups(rows)});
    else if (m_drag == DragPurpose::Stage)
        refitWith(tr("Start a new stage"), [rows](ControlStudy &study) { study.startStage(rows); });
    else
        refitWith(tr("Choose the baseline"), [rows](ControlStudy &study) { study.setBaseline(rows); });
}

void ControlWorkspace::exclude(const std::vector<RowRange> &rows)
{
    const std::optional<QStringList> answer = askForSignedTexts(
        this, tr("Exclude from the baseline"),
        tr("Exclude only rows whose cause you know. The report lists them with the reason."), {{tr("Reason"), {}}});
    if (answer)
        refitWith(tr("Exclude rows"), [rows, reason = answer->front()](ControlStudy &study) {
            for (const RowRange &span : rows)
                study.exclude(span, reason);
        });
}

void ControlWorkspace::showRow(Index row)
{
    m_chart->highlight(row);
}

void ControlWorkspace::showAlarm(const Episode &episode)
{
    m_chart->showAlarm(episode);
}

const ControlStudy &ControlWorkspace::holding(RowRange rows)
{
    constexpr Index mostRecalled = 2'000'000;
    if (std::exchange(m_recalledRevision, study().revision) != study().revision)
        m_recalled.clear();
    if (rows.isEmpty() || !shown().shelves().hold(rows) || shown().shelves().count(rows) > mostRecalled)
        return shown();
    for (const auto &[covered, view] : m_recalled) {
        if (rows.within(covered) == rows)
            return view ? *view : shown();
    }
    m_recalled.emplace_front(rows, nullptr);
    m_recalled.resize(std::min<std::size_t>(m_recalled.size(), 2));
    document().jobs().run(
        {.title = tr("Read older rows"), .owner = this},
        [whole = std::static_pointer_cast<const ControlStudy>(anyShown()), rows](const Progress &progress) {
            return whole->withRows(rows, progress);
        },
        [this, rows](const std::shared_ptr<const ControlStudy> &read) {
            for (auto &[covered, view] : m_recalled)
                view = covered == rows && read->revision == m_recalledRevision ? read : view;
            refresh();
        });
    return shown();
}

bool ControlWorkspace::hasSource() const
{
    return study().connection.link && idColumn(study().history().rows);
}

void ControlWorkspace::openSource(Index row)
{
    if (!hasSource())
        return;
    const History &history = study().history();
    const Column &ids = *idColumn(history.rows);
    if (std::isnan(history.valueAt(ids, row)))
        emit document().failed(tr("Row %1 is too old to be opened.").arg(row));
    else
        emit revealRequested(study().connection.link->study, ids.text(history.positionOf(row)));
}

} // namespace plumbline::control
