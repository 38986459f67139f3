#include "widgets/burn/validationpage.h"

#include "models/studies/burn/figures.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/heatgridview.h"
#include "widgets/common/controls.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace plumbline::burn {

ValidationPage::ValidationPage()
    : m_explanation(hintLabel()), m_figures(new QWidget), m_confusion(new HeatGridView), m_grid(new HeatGridView),
      m_curve(new ChartView), m_methods(new TableView)
{
    describe(m_confusion, tr("Confusion matrix"));
    describe(m_grid, tr("Search grid"));
    describe(m_curve, tr("Learning curve"));
    describe(m_methods, tr("Methods"));
    m_methods->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_methods->setFixedHeight(fontMetrics().height() * 11 / 2);

    auto *left = new QVBoxLayout;
    left->addWidget(m_confusion, 1);
    left->addWidget(m_methods);
    auto *right = new QVBoxLayout;
    right->addWidget(m_grid, 1);
    right->addWidget(m_curve, 1);
    for (QWidget *figure : std::initializer_list<QWidget *>{m_confusion, m_grid, m_curve})
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *row = new QHBoxLayout(m_figures);
    row->setContentsMargins({});
    row->addLayout(left, 11);
    row->addLayout(right, 10);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_explanation);
    column->addWidget(m_figures, 1);
    connect(m_confusion, &HeatGridView::cellClicked, this, &ValidationPage::cellChosen);
}

void ValidationPage::setStudy(const BurnStudy &study)
{
    const Training *training = study.training();
    m_figures->setVisible(training);
    m_explanation->setAlignment(training ? Qt::AlignLeft : Qt::AlignCenter);
    if (!training) {
        m_explanation->setText(tr("Train the model to see how well it does."));
        return;
    }
    m_explanation->setText(validationText(study) + u' ' + tr("Click a cell of the matrix to see its images."));
    m_confusion->setGrid(confusionGrid(study));
    m_methods->setListing(methodListing(study));
    const bool hasSearched = training->isClassifier();
    m_grid->setVisible(hasSearched);
    m_curve->setVisible(hasSearched);
    if (hasSearched) {
        m_grid->setGrid(searchGrid(training->validation));
        m_curve->setPlot(learningCurve(*training));
    }
}

} // namespace plumbline::burn
