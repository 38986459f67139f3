#include "models/studies/burn/figures.h"

#include "models/burn/model.h"
#include "models/core/format.h"
#include "models/core/translate.h"

namespace plumbline::burn {
namespace {

using namespace Qt::StringLiterals;

/// In the order in which they are shown.
std::vector<std::pair<Method, const Validation *>> validationsOf(const Training &training)
{
    std::vector<std::pair<Method, const Validation *>> all{{training.model->method, &training.validation}};
    if (training.published)
        all.emplace_back(Method::Paper, &*training.published);
    return all;
}

std::vector<double> inPercent(std::vector<double> shares)
{
    for (double &share : shares)
        share *= 100;
    return shares;
}

QStringList exponentsOf(const std::vector<double> &powers)
{
    QStringList names;
    for (const double power : powers)
        names.append(QString::number(std::ilogb(power)));
    return names;
}

} // namespace

QString methodName(Method method)
{
    return method == Method::Auto ? Text::tr("Default") : Text::tr("Published");
}

HeatGrid confusionGrid(const BurnStudy &study)
{
    const Confusion &confusion = study.training()->validation.confusion;
    const qint64 most = *std::max_element(confusion.counts.begin(), confusion.counts.end());
    return {.title = Text::tr("Confusion matrix"),
            .rowTitle = Text::tr("Label"),
            .columnTitle = Text::tr("Model's answer"),
            .rowNames = study.trainedClasses(),
            .columnNames = study.trainedClasses(),
            .values = {confusion.counts.begin(), confusion.counts.end()},
            .scale = {0, std::max(double(most), 1.0)}};
}

HeatGrid searchGrid(const Validation &validation)
{
    const std::vector<double> values = inPercent(validation.gridAccuracies);
    const double least = values.empty() || std::isnan(values[0]) ? 0 : *std::min_element(values.begin(), values.end());
    return {.title = Text::tr("Accuracy by C and γ (%)"),
            .rowTitle = u"log₂ γ"_s,
            .columnTitle = u"log₂ C"_s,
            .rowNames = exponentsOf(validation.grid.gammas),
            .columnNames = exponentsOf(validation.grid.costs),
            .values = values,
            .decimals = validation.grid.size() > 20 ? 0 : 1,
            .scale = {std::min(least, 90.0), 100},
            .marked = validation.chosenPoint};
}

Plot learningCurve(const Training &training)
{
    Plot plot{.title = Text::tr("Learning curve"),
              .x = {.title = Text::tr("Labelled images"), .scale = Scale::Whole},
              .y = {.title = Text::tr("Accuracy (%)")}};
    for (const auto &[method, validation] : validationsOf(training)) {
        const Series<double> accuracies = inPercent(validation->curveAccuracies);
        const bool isOwn = validation == &training.validation;
        const Ink ink = isOwn ? Ink::Primary : Ink::Muted;
        plot.layers.push_back(Line{methodName(method), validation->curveSizes, accuracies, ink});
        plot.layers.push_back(
            Points{methodName(method), validation->curveSizes, accuracies, ink, isOwn ? Marker::Dot : Marker::Square});
    }
    return plot;
}

Listing methodListing(const BurnStudy &study)
{
    const Training &training = *study.training();
    const std::optional<int> good = training.model->good;
    QStringList methods;
    for (const auto &row : validationsOf(training))
        methods.append(methodName(row.first));
    Table table{{Column::fromTexts(Text::tr("Method"), methods)}};
    const auto add = [&](const QString &name, const std::function<double(const Confusion &)> &share) {
        Column &column = table.columns.emplace_back(Column{name});
        for (const auto &row : validationsOf(training))
            column.values.append(std::round(1000 * share(row.second->confusion)) / 10);
    };
    if (training.model->classifier)
        add(Text::tr("Accuracy (%)"), &Confusion::accuracy);
    if (good) {
        add(Text::tr("Missed (%)"), [&](const Confusion &confusion) { return confusion.missed(*good); });
        add(Text::tr("False rejects (%)"),
            [&](const Confusion &confusion) { return confusion.falselyRejected(*good); });
    }
    return {Text::tr("Validation"), table, {0, 1, 1, 1}};
}

QString validationText(const BurnStudy &study)
{
    const Training &training = *study.training();
    QStringList sentences{Text::tr("Each of the %1 labelled images was judged by a model that never saw its part. "
                                   "Separate parts, counting near-duplicates as one: %2.")
                              .arg(formatCount(training.images), formatCount(training.validation.parts))};
    for (int label = 0; training.model->classifier && label < study.trainedClasses().size(); ++label) {
        if (training.validation.confusion.total(label) == 0) {
            sentences.append(Text::tr("“%1” could not be validated: it needs images of more parts.")
                                 .arg(study.trainedClasses()[label]));
        }
    }
    const Validation &validation = training.validation;
    const std::vector<double> &accuracies = validation.gridAccuracies;
    if (std::any_of(accuracies.begin(), accuracies.end(),
                    [&](double other) { return other > accuracies[validation.chosenPoint]; }))
        sentences.append(Text::tr("The usual C and γ were kept, as no others did better by more than chance."));
    return sentences.join(u' ');
}

} // namespace plumbline::burn
