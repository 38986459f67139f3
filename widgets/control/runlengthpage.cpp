#include "widgets/control/runlengthpage.h"

#include "models/studies/control/comparisonviews.h"
#include "models/studies/control/controlwords.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"
#include "widgets/common/typednumbers.h"
#include "widgets/import/tableview.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace plumbline::control {

RunLengthPage::RunLengthPage(ControlWorkspace &owner)
    : ControlPage(owner), m_shape(new QComboBox), m_dimensions(new QLineEdit), m_correlations(new QLineEdit),
      m_shifts(new QLineEdit), m_spreads(new QLineEdit), m_runs(new QSpinBox), m_process(new QComboBox),
      m_byShift(new ChartView), m_bySpread(new ChartView), m_table(new TableView)
{
    describe(m_process, tr("Results for"), tr("The simulated process whose results are shown."));
    describe(m_byShift, tr("Run length by shift"));
    describe(m_bySpread, tr("Run length by spread"));
    describe(m_table, tr("Run-length table"), tr("Mean samples to an alarm; the ± columns are standard errors."));
    m_byShift->setPlaceholder(tr("Simulate to see how soon each chart alarms, at the same false-alarm rate."));

    auto *actions = new QHBoxLayout;
    actions->addWidget(makeButton(tr("Simulate"), tr("Runs all four charts, with ARL0, λ, f and s from the options."),
                                  [this] { simulate(); }));
    actions->addWidget(makeButton(tr("Published experiment"), tr("Fills in the experiment of the S-MEWMA paper."),
                                  [this] { showOptions(ComparisonOptions::published()); }));
    actions->addStretch();
    actions->addWidget(m_process);
    m_process->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *plots = new QHBoxLayout;
    plots->addWidget(m_byShift, 3);
    plots->addWidget(m_bySpread, 2);
    for (QWidget *view : std::initializer_list<QWidget *>{m_byShift, m_bySpread, m_table})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(makeForm());
    column->addLayout(actions);
    column->addLayout(plots, 4);
    column->addWidget(m_table, 3);
    showOptions({});
    connect(m_process, &QComboBox::activated, this, &RunLengthPage::refresh);
}

QLayout *RunLengthPage::makeForm()
{
    for (int shape = 0; shape <= int(Shape::Baseline); ++shape)
        m_shape->addItem(shapeName(Shape(shape)));
    m_shape->addItem(tr("All four shapes"));
    connect(m_shape, &QComboBox::currentIndexChanged, this, [this](int shape) {
        m_dimensions->setEnabled(shape != int(Shape::Baseline));
        m_correlations->setEnabled(shape != int(Shape::Baseline));
    });
    m_runs->setRange(100, 1'000'000);
    m_runs->setSingleStep(1000);

    const std::array forms{new QFormLayout, new QFormLayout, new QFormLayout};
    addField(forms[0], tr("Process"), m_shape,
             tr("The shape of the simulated samples, which are independent in time."));
    addField(forms[0], tr("Runs"), m_runs, tr("How many runs each figure is the mean of."));
    addField(forms[1], tr("Dimensions"), m_dimensions, tr("One or more numbers of variables."));
    addField(forms[1], tr("Correlations"), m_correlations, tr("One or more correlations between the variables."));
    addField(forms[2], tr("Shifts"), m_shifts, tr("Shifts of the mean, as Mahalanobis distances."));
    addField(forms[2], tr("Spreads"), m_spreads, tr("Factors on the standard deviations."));
    auto *row = new QHBoxLayout;
    row->setSpacing(12);
    for (QFormLayout *form : forms) {
        form->setSpacing(4);
        row->addLayout(form, 1);
    }
    return row;
}

void RunLengthPage::showOptions(const ComparisonOptions &options)
{
    m_shape->setCurrentIndex(int(options.shapes.front()));
    m_dimensions->setText(listOf({options.dimensions.begin(), options.dimensions.end()}));
    m_correlations->setText(listOf(options.correlations));
    m_shifts->setText(listOf(options.shifts));
    m_spreads->setText(listOf(options.spreads));
    m_runs->setValue(int(options.runs));
}

ComparisonOptions RunLengthPage::chosenOptions() const
{
    const auto numbers = [](const QLineEdit *field) { return numbersIn(field->text(), field->accessibleName()); };
    ComparisonOptions options;
    options.shapes = {Shape::Normal, Shape::HeavyTailed, Shape::Skewed, Shape::Curved};
    if (m_shape->currentIndex() <= int(Shape::Baseline))
        options.shapes = {Shape(m_shape->currentIndex())};
    options.dimensions.clear();
    for (const double count : numbers(m_dimensions))
        options.dimensions.push_back(int(std::clamp(count, 0.0, 1e6)));
    options.correlations = numbers(m_correlations);
    options.shifts = numbers(m_shifts);
    options.spreads = numbers(m_spreads);
    options.chart = study().settings.chart;
    options.chart.arl0 = std::min(options.chart.arl0, longestComparedArl0);
    options.runs = m_runs->value();
    return options;
}

void RunLengthPage::simulate()
{
    ComparisonOptions options;
    if (const QString error = messageOf([&] { options = chosenOptions(); }); !error.isEmpty()) {
        emit workspace().document().failed(error);
        return;
    }
    // Not a long edit, which would hold up live rows for as long as it takes.
    workspace().document().jobs().run(
        {tr("Run-length study"), this, QStringLiteral("comparison")},
        [options, study = workspace().snapshot()](const Progress &progress) {
            return Series(study->compareCharts(options, progress));
        },
        [this](const Series<ComparisonCell> &cells) {
            workspace().edit(tr("Run-length study"), [cells](ControlStudy &study) { study.comparison = cells; });
        });
}

void RunLengthPage::refresh()
{
    const std::vector<Series<ComparisonCell>> processes = byProcess(study().comparison);
    QStringList names;
    for (const Series<ComparisonCell> &process : processes)
        names.append(processName(process.front()));
    setEntries(m_process, names);
    for (QWidget *view : std::initializer_list<QWidget *>{m_process, m_bySpread, m_table})
        view->setVisible(!processes.empty());
    if (processes.empty())
        return m_byShift->setPlot({});
    const Series<ComparisonCell> &cells = processes[m_process->currentIndex()];
    m_byShift->setPlot(comparisonPlot(cells, Against::Shift));
    m_bySpread->setPlot(comparisonPlot(cells, Against::Spread));
    m_table->setListing(comparisonListing(cells));
}

} // namespace plumbline::control
