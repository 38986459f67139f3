#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/whatif.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/pages.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

#include <cmath>

namespace plumbline::dimension {
namespace {

class WhatIfPage : public Page {
public:
    explicit WhatIfPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_scroll->setWidgetResizable(true);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_scroll->setFocusPolicy(Qt::NoFocus);
        auto *left = new QVBoxLayout;
        left->addWidget(m_scroll, 1);
        left->addLayout(inRow({{m_suggest, 1}, {m_reset, 1}}));
        auto *right = new QVBoxLayout;
        right->addWidget(m_sizes, 1);
        right->addWidget(m_sweep, 2);
        auto *row = new QHBoxLayout(m_body);
        row->setContentsMargins({});
        row->addLayout(left, 2);
        row->addLayout(right, 3);
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_verdict, 0, Qt::AlignTop);
        column->addWidget(m_body, 1);
    }

    void refresh() override
    {
        const DimensionStudy &study = m_workspace.study();
        const auto fit = study.isFitted() ? study.results().front().fit : nullptr;
        const WhatIf whatIf(study);
        m_body->setVisible(!whatIf.settings().empty());
        if (whatIf.settings().empty()) {
            m_verdict->setMessage(
                Tone::Neutral,
                fit ? Text::tr("No setting varied over the measured shots. Import the settings, and fit again.")
                    : Text::tr("Fit the model first."));
            return;
        }
        if (std::exchange(m_shownFit, fit) != fit)
            buildControls(whatIf);
        showOutlook();
    }

private:
    static constexpr int sliderSteps = 100;

    struct Control {
        WhatIf::Setting setting;
        QSlider *slider;
        QDoubleSpinBox *number;
    };

    void buildControls(const WhatIf &whatIf)
    {
        auto *form = new QWidget;
        auto *grid = new QGridLayout(form);
        grid->setContentsMargins(0, 0, 6, 0);
        m_controls.clear();
        for (const WhatIf::Setting &setting : whatIf.settings()) {
            const std::size_t index = m_controls.size();
            const double range = setting.highest - setting.lowest;
            auto *slider = new QSlider(Qt::Horizontal);
            slider->setRange(0, sliderSteps);
            auto *number = new QDoubleSpinBox;
            number->setDecimals(decimalsFor(range / 10));
            number->setRange(setting.lowest, setting.highest);
            number->setSingleStep(range / 20);
            number->setKeyboardTracking(false);
            const QString help =
                Text::tr("Tried from %1 to %2.").arg(formatNumber(setting.lowest), formatNumber(setting.highest));
            describe(number, setting.name, help);
            describe(slider, Text::tr("Slider of %1").arg(setting.name), help);
            connect(slider, &QSlider::valueChanged, this,
                    [=, this](int step) { move(index, setting.lowest + range * step / sliderSteps); });
            connect(number, &QDoubleSpinBox::valueChanged, this, [=, this](double value) { move(index, value); });
            grid->addWidget(plainLabel(setting.name), int(index), 0);
            grid->addWidget(slider, int(index), 1);
            grid->addWidget(number, int(index), 2);
            m_controls.push_back({setting, slider, number});
        }
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(grid->rowCount(), 1);
        m_scroll->setWidget(form);
        m_swept = 0;
        setValues(whatIf.latest());
    }

    void move(std::size_t control, double value)
    {
        m_swept = control;
        WhatIf::Values values = m_values;
        values[m_controls[control].setting.position] = value;
        setValues(values);
    }

    void setValues(const WhatIf::Values &values)
    {
        m_values = values;
        for (const auto &[setting, slider, number] : m_controls) {
            const QSignalBlocker sliderBlocker(slider), numberBlocker(number);
            const double value = values[setting.position];
            slider->setValue(
                int(std::lround(sliderSteps * (value - setting.lowest) / (setting.highest - setting.lowest))));
            number->setValue(value);
        }
        showOutlook();
    }

    void showOutlook()
    {
        const WhatIf whatIf(m_workspace.study());
        const Outlook outlook = whatIf.outlook(m_values);
        m_sizes->setListing(whatIf.table(outlook));
        m_sweep->setPlot(whatIf.sweep(m_values, m_controls[m_swept].setting, m_workspace.shownSize()));
        QStringList sentences{std::isnan(outlook.risk)
                                  ? Text::tr("Give the sizes tolerances to see the risk of scrap.")
                                  : Text::tr("At these settings, the risk of scrap over all sizes is %1.")
                                        .arg(formatPercent(outlook.risk))};
        if (outlook.untried)
            sentences.append(Text::tr("Nothing like this combination has been tried."));
        m_verdict->setMessage(outlook.untried || outlook.risk > 0.1 ? Tone::Warning : Tone::Neutral,
                              sentences.join(u' '));
        m_suggest->setEnabled(!std::isnan(outlook.risk));
    }

    void suggest()
    {
        m_workspace.document().jobs().run(
            {.title = Text::tr("Looking for the safest settings"), .owner = this, .key = QStringLiteral("safest")},
            [study = m_workspace.snapshot()](const Progress &progress) { return WhatIf(*study).safest(progress); },
            [this, fit = m_shownFit](const WhatIf::Values &values) {
                const DimensionStudy &study = m_workspace.study();
                if (study.isFitted() && study.results().front().fit == fit)
                    setValues(values);
            });
    }

    Banner *m_verdict = described<Banner>(Text::tr("Risk at these settings"));
    QWidget *m_body = new QWidget;
    QScrollArea *m_scroll = new QScrollArea;
    TableView *m_sizes = described<TableView>(Text::tr("Sizes at these settings"));
    ChartView *m_sweep = described<ChartView>(Text::tr("Size against the setting last moved"));
    QPushButton *m_suggest =
        makeButton(Text::tr("Suggest settings"),
                   Text::tr("Finds the settings with the least risk over all sizes, among the values tried."),
                   [this] { suggest(); });
    QPushButton *m_reset =
        makeButton(Text::tr("Last used"), Text::tr("Goes back to the settings of the last fitted shots."),
                   [this] { setValues(WhatIf(m_workspace.study()).latest()); });
    std::shared_ptr<const SizeFit> m_shownFit;
    std::vector<Control> m_controls;
    WhatIf::Values m_values;
    std::size_t m_swept = 0;
};

} // namespace

Page *makeWhatIfPage(DimensionWorkspace &workspace)
{
    return new WhatIfPage(workspace);
}

} // namespace plumbline::dimension
