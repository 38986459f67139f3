#include "models/core/translate.h"
#include "models/studies/dimension/dimensionstudy.h"

// What a selection and a comparison of groups need of a Dimensions study.

namespace plumbline {

using namespace dimension;

namespace {

QString predictedName(const QString &size)
{
    return Text::tr("%1, predicted").arg(size);
}

} // namespace

QString DimensionStudy::itemsName() const
{
    return m_data.hasSeveralCavities() ? Text::tr("Parts") : Study::itemsName();
}

RowRange DimensionStudy::extent() const
{
    return isNarrowed() ? RowRange{Index(m_data.numbers().front()), Index(m_data.numbers().back())} : Study::extent();
}

void DimensionStudy::keepOnly(const Rows &rows)
{
    m_data.keepOnly(rows);
    m_predictor.follow(rows, m_data);
    recount();
}

QStringList DimensionStudy::characteristicNames() const
{
    QStringList names;
    for (const Size &chosen : m_options.sizes)
        names.append(chosen.name);
    for (const SizeResults &fitted : results())
        names.append(predictedName(fitted.name));
    return names;
}

Characteristic DimensionStudy::characteristic(const QString &wanted) const
{
    const auto fitted =
        std::ranges::find(results(), wanted, [](const SizeResults &one) { return predictedName(one.name); });
    const bool isPredicted = !size(wanted) && fitted != results().end();
    Column column = m_data.table().column(isPredicted ? fitted->name : wanted);
    const SizeVerdicts standing = verdicts(column.name);
    std::vector<double> values(m_data.count()), isScrap(m_data.count());
    for (Index row = 0; row < m_data.count(); ++row) {
        const Verdict measured = standing.ofMeasurement(row);
        values[row] = isPredicted ? standing.predicted(row) : standing.measured(row);
        isScrap[row] = isPredicted ? (standing.tolerance(row).isSet() ? standing.isPredictedScrap(row) : missing)
                       : measured == Verdict::Accept || measured == Verdict::Reject ? measured == Verdict::Reject
                                                                                    : missing;
    }
    column.name = wanted;
    column.values = std::move(values);
    column.tolerance = standing.toleranceOver(0, m_data.count());
    return {column, std::move(isScrap), isPredicted ? Text::tr("Predicted scrap") : Text::tr("Scrap"),
            m_data.numbers()};
}

} // namespace plumbline
