#pragma once

#include "models/records/ledger.h"

namespace plumbline::dimension {

/// The readings of parts that have been measured again. The latest counts, and these are kept beside it.
class EarlierReadings {
public:
    /// Pairs of a part's key and a reading. Those that are here already are passed over.
    void add(const QString &size, const std::vector<std::pair<Index, double>> &readings);
    /// A person has said which reading of this part counts. That holds until it is measured again.
    void settle(const QString &size, Index key) { m_settled[size].push_back(key); }
    /// The ledger's rows, in order, that have an earlier reading for which `isBad` holds, and are not settled.
    Rows rowsInDoubt(const QString &size, const Ledger &ledger, const std::function<bool(Index, double)> &isBad) const;
    /// Texts for the ledger's rows [from, to), such as "50.41; 50.38"; nothing if no part has any.
    std::optional<Column> textsOf(const Column &size, const Ledger &ledger, Index from, Index to) const;

    template <class A>
    void fields(A &a)
    {
        a("bySize", m_bySize);
        a("settled", m_settled);
    }

private:
    /// Keys and readings.
    std::map<QString, std::pair<Series<double>, Series<double>>> m_bySize;
    std::map<QString, Rows> m_settled;
};

} // namespace plumbline::dimension
