#include "models/burn/model.h"
#include "models/burn/shape.h"
#include "models/burn/summary.h"
#include "models/studies/burn/burnstudy.h"
#include "models/studies/burn/results.h"

namespace plumbline {

using namespace burn;

namespace {

/// Format 1 had only the first values of today's summary and shape.
constexpr Index firstSummaryValues = 300;
constexpr Index firstShapeValues = 14;

/// The same map of the old features, blind to the new ones.
Scaling widened(const Scaling &old, bool hasShapes)
{
    const Index size = summaryValues + (hasShapes ? shapeValues : 0);
    Scaling scaling{VectorF::Zero(size), MatrixF::Zero(old.transform.rows(), size)};
    const auto move = [&](Index from, Index to, Index count) {
        scaling.centre.segment(to, count) = old.centre.segment(from, count);
        scaling.transform.middleCols(to, count) = old.transform.middleCols(from, count);
    };
    move(0, 0, firstSummaryValues);
    if (hasShapes)
        move(firstSummaryValues, summaryValues, firstShapeValues);
    return scaling;
}

} // namespace

/// An old model gives the answers that it gave. Old summaries are dropped, and the next training makes new ones.
/// The verdicts of images that came live count as issued.
void BurnStudy::migrate()
{
    Numbers outdated;
    for (const EntryPointer &entry : m_album.entries()) {
        if (entry->summaries && entry->summaries->rows() == firstSummaryValues)
            outdated.push_back(entry->number);
    }
    m_album.change(outdated, [](Entry &entry) { entry.summaries.reset(); });

    Numbers received;
    for (const EntryPointer &entry : m_album.entries()) {
        if (entry->cameLive && entry->finding && entry->isInspected())
            received.push_back(entry->number);
    }
    m_album.change(received, [this](Entry &entry) { issue(entry, answerOf(*this, entry)); });

    // A classifier of format 1 is known by its lack of lengths.
    if (!m_training || !m_training->model->classifier || m_training->model->classifier->svm.lengths.size() > 0)
        return;
    auto training = std::make_shared<Training>(*m_training);
    Model model = *training->model;
    model.classifier->svm.lengths = squaredLengths(model.classifier->svm.supports);
    if (model.method == Method::Auto)
        model.classifier->scaling = widened(model.classifier->scaling, model.network.has_value());
    training->model = std::make_shared<Model>(std::move(model));
    m_training = training;
}

} // namespace plumbline
