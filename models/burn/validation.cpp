#include "models/burn/validation.h"

#include "models/core/series.h"
#include "models/numeric/statistics.h"

#include <numeric>

namespace plumbline::burn {
namespace {

double share(qint64 part, qint64 whole)
{
    return whole > 0 ? double(part) / double(whole) : missing;
}

} // namespace

qint64 Confusion::total(int label) const
{
    const auto row = counts.begin() + Index(label) * classCount;
    return std::accumulate(row, row + classCount, qint64(0));
}

double Confusion::accuracy() const
{
    std::vector<double> shares;
    for (int label = 0; label < classCount; ++label)
        shares.push_back(share(at(label, label), total(label)));
    return mean(shares);
}

double Confusion::missed(int good) const
{
    qint64 passed = 0;
    qint64 defective = 0;
    for (int label = 0; label < classCount; ++label) {
        if (label != good) {
            passed += at(label, good);
            defective += total(label);
        }
    }
    return share(passed, defective);
}

double Confusion::falselyRejected(int good) const
{
    return share(total(good) - at(good, good), total(good));
}

} // namespace plumbline::burn
