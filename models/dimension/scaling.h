#pragma once

#include "models/core/progress.h"
#include "models/dimension/shots.h"
#include "models/numeric/matrix.h"

namespace plumbline::dimension {

/// Whether a model uses an input, and if not, why.
enum class InputUse { Kept, NotOffered, Empty, Constant, Duplicate, Weak, Drifting };

/// Turns the inputs that a model uses into standard scores, with the training median for a blank.
class Scaling {
public:
    /// Drops empty, constant and duplicate inputs. An empty `offered` offers them all.
    static Scaling fit(const Inputs &inputs, const Rows &rows, const std::vector<bool> &offered,
                       const Progress &progress);

    Index width() const { return Index(m_kept.size()); }
    /// The input behind a column of the scores.
    int inputOf(Index column) const { return m_kept[column].input; }
    const std::vector<InputUse> &uses() const { return m_uses; }
    /// Takes a use for each column of the scores, and drops those that are not Kept.
    void narrow(const std::vector<InputUse> &uses);

    /// Rows of zeros follow, up to `leastRows`.
    MatrixF scores(const Inputs &inputs, std::span<const Index> rows, Index leastRows = 0) const;
    /// The scores of a shot with the median of every input.
    VectorF usualScores() const;
    /// The columns of the scores for which the shot has no value.
    Rows blanksOf(const Inputs &inputs, Index row) const;
    /// Marks the shots with a value far outside the training range, or with many more blanks than any in training.
    std::vector<bool> outliers(const Inputs &inputs, std::span<const Index> rows) const;

    template <class A>
    void fields(A &a)
    {
        a("kept", m_kept);
        a("constant", m_constant);
        a("fates", m_uses);
        a("mostBlanks", m_mostBlanks);
    }

private:
    struct Summary {
        int input = 0;
        double median = 0;
        double centre = 0;
        double spread = 0;
        double lowest = 0;
        double highest = 0;

        float score(double value) const;
        bool operator==(const Summary &) const = default;
        template <class A>
        void fields(A &a)
        {
            a("input", input);
            a("median", median);
            a("centre", centre);
            a("spread", spread);
            a("lowest", lowest);
            a("highest", highest);
        }
    };

    static Summary summarise(int input, std::vector<double> values);
    std::vector<int> blankCounts(const Inputs &inputs, std::span<const Index> rows) const;

    std::vector<Summary> m_kept;
    std::vector<Summary> m_constant;
    std::vector<InputUse> m_uses;
    int m_mostBlanks = 0;
};

} // namespace plumbline::dimension
