#include "models/burn/search.h"

#include "models/burn/parts.h"
#include "models/core/parallel.h"
#include "models/numeric/folds.h"
#include "models/numeric/statistics.h"

#include <numeric>

namespace plumbline::burn {
namespace {

constexpr int foldCount = 5;

/// Scaled examples to fit a machine to.
struct Batch {
    Scaling scaling;
    MatrixF scaled;
    std::vector<int> labels;
};

class Search {
public:
    Search(const Examples &examples, const SearchPlan &plan)
        : m_examples(examples), m_plan(plan), m_photos(std::ssize(examples.labels)), m_validated(m_photos)
    {
        for (Fold &fold : foldsFrom(foldsByPart(examples.parts, examples.labels, foldCount))) {
            const auto taught = byClass(fold.train);
            if (std::count_if(taught.begin(), taught.end(), [](const auto &own) { return !own.empty(); }) < 2)
                continue;
            for (const Index photo : fold.test)
                m_validated[photo] = !taught[examples.labels[photo]].empty();
            m_folds.push_back(std::move(fold));
        }
    }

    SearchResult run(const Progress &progress)
    {
        SearchResult result;
        Validation &validation = result.validation;
        validation.parts = *std::max_element(m_examples.parts.begin(), m_examples.parts.end()) + 1;
        validation.grid = m_plan.grid;
        const Trial trial = validate(m_plan.grid, 1, progress.part(0, 0.7));
        for (const MatrixF &margins : trial.margins)
            validation.gridAccuracies.push_back(confusionOf(margins).accuracy());
        const Index point = validation.chosenPoint = choose(validation.gridAccuracies);
        validation.confusion = confusionOf(trial.margins[point]);

        const SvmGrid chosen{{m_plan.grid.cost(point)}, {m_plan.grid.gamma(point)}};
        constexpr std::array shares{0.1, 0.25, 0.5};
        std::array<Trial, shares.size()> smaller;
        const auto validateSmaller = [&] {
            parallelFor(std::ssize(shares), progress.part(0.7, 0.85),
                        [&](Index i) { smaller[i] = validate(chosen, shares[i], progress.part(0, 0)); });
        };
        together(progress, {validateSmaller, [&] { result.classifier = fitAll(chosen, progress.part(0.85, 1)); }});
        for (const Trial &part : smaller)
            addToCurve(validation, part.size, confusionOf(part.margins[0]).accuracy());
        addToCurve(validation, trial.size, validation.confusion.accuracy());
        calibrate(trial.margins[point], trial.distances, result);
        return result;
    }

private:
    /// What the held-out photographs got: a column each.
    struct Trial {
        std::vector<MatrixF> margins;
        MatrixF distances;
        double size = 0;
    };

    std::vector<std::vector<Index>> byClass(std::span<const Index> photos) const
    {
        std::vector<std::vector<Index>> groups(m_examples.classCount);
        for (const Index photo : photos)
            groups[m_examples.labels[photo]].push_back(photo);
        return groups;
    }

    /// The columns of a share of each class's photographs. If there are too many, the largest classes give up their
    /// copies first, and then photographs.
    std::vector<Index> columnsFor(std::span<const Index> photos, double share) const
    {
        auto groups = byClass(photos);
        std::stable_sort(groups.begin(), groups.end(),
                         [](const auto &a, const auto &b) { return a.size() < b.size(); });
        Random random(m_plan.seed);
        std::vector<Index> columns;
        Index groupsLeft = std::ssize(groups);
        for (std::vector<Index> &group : groups) {
            random.shuffle(group);
            const auto count = Index(std::ceil(share * double(group.size())));
            const Index room = (m_plan.mostExamples - std::ssize(columns)) / groupsLeft--;
            for (Index i = 0; i < std::min(room, count * m_examples.views); ++i)
                columns.push_back(group[i % count] * m_examples.views + (i % count + i / count) % m_examples.views);
        }
        return columns;
    }

    Batch batchOf(std::span<const Index> columns) const
    {
        Batch batch;
        for (const Index column : columns)
            batch.labels.push_back(m_examples.labels[column / m_examples.views]);
        const MatrixF features = columnsOf(m_examples.features, columns);
        batch.scaling = m_plan.scaling(features, batch.labels);
        batch.scaled = batch.scaling(features);
        return batch;
    }

    MatrixF originals(std::vector<Index> photos) const
    {
        for (Index &photo : photos)
            photo *= m_examples.views;
        return columnsOf(m_examples.features, photos);
    }

    Trial validate(const SvmGrid &grid, double share, const Progress &progress) const
    {
        const MatrixF blank = MatrixF::Zero(m_examples.classCount, m_photos);
        Trial trial{std::vector(grid.size(), blank), blank};
        std::vector<double> sizes(m_folds.size());
        parallelFor(std::ssize(m_folds), progress, [&](Index number) {
            const Fold &fold = m_folds[number];
            // The scaling is fitted anew too: whitening by class has seen the labels.
            const Batch batch = batchOf(columnsFor(fold.train, share));
            progress.check();
            const MatrixF heldOut = batch.scaling(originals(fold.test));
            const auto margins =
                marginsOverGrid(batch.scaled, batch.labels, m_examples.classCount, grid, heldOut, progress.part(0, 0));
            const Clusters clusters = Clusters::of(batch.scaled, batch.labels, m_examples.classCount);
            for (Index i = 0; i < heldOut.cols(); ++i) {
                for (Index point = 0; point < grid.size(); ++point)
                    trial.margins[point].col(fold.test[i]) = margins[point].col(i);
                trial.distances.col(fold.test[i]) = clusters.distances(heldOut.col(i));
            }
            sizes[number] = std::min(share * double(fold.train.size()), double(batch.labels.size()));
        });
        trial.size = std::ceil(mean(sizes));
        return trial;
    }

    Confusion confusionOf(const MatrixF &margins) const
    {
        Confusion confusion(m_examples.classCount);
        for (Index photo = 0; photo < m_photos; ++photo)
            confusion.at(m_examples.labels[photo], winnerOf(margins.col(photo))) += m_validated[photo];
        return confusion;
    }

    Index choose(const std::vector<double> &accuracies) const
    {
        if (m_folds.empty())
            return m_plan.preferred.value_or(m_plan.grid.size() * 3 / 4);
        const Index best = std::max_element(accuracies.begin(), accuracies.end()) - accuracies.begin();
        if (!m_plan.preferred)
            return best;
        const double usual = accuracies[*m_plan.preferred];
        const double standardError = std::sqrt(usual * (1 - usual) / double(m_photos));
        return accuracies[best] > usual + standardError + 1 / double(m_photos) ? best : *m_plan.preferred;
    }

    static void addToCurve(Validation &validation, double size, double accuracy)
    {
        if (!validation.curveSizes.empty() && validation.curveSizes.back() == size) {
            validation.curveAccuracies.back() = accuracy;
        } else if (std::isfinite(size)) {
            validation.curveSizes.push_back(size);
            validation.curveAccuracies.push_back(accuracy);
        }
    }

    Classifier fitTo(std::span<const Index> columns, const SvmGrid &point, const Progress &progress) const
    {
        const Batch batch = batchOf(columns);
        const int classes = m_examples.classCount;
        return {batch.scaling, Svm::fit(batch.scaled, batch.labels, classes, point.cost(0), point.gamma(0), progress),
                Clusters::of(batch.scaled, batch.labels, classes)};
    }

    /// Where the examples are too many for one matrix, a first machine finds which of the rest matter: those inside its
    /// margin.
    Classifier fitAll(const SvmGrid &point, const Progress &progress) const
    {
        std::vector<Index> photos(m_photos);
        std::iota(photos.begin(), photos.end(), 0);
        std::vector<Index> columns = columnsFor(photos, 1);
        const Index total = m_examples.features.cols();
        if (std::ssize(columns) == total)
            return fitTo(columns, point, progress);

        const Classifier first = fitTo(columns, point, progress.part(0, 0.2));
        std::vector<char> matters(total);
        parallelBlocks(total, 256, progress.part(0.2, 0.7), [&](Index begin, Index end) {
            const MatrixF margins =
                first.svm.margins(first.scaling(m_examples.features.middleCols(begin, end - begin)));
            for (Index column = begin; column < end; ++column)
                matters[column] = margins(m_examples.labels[column / m_examples.views], column - begin) < 1;
        });
        for (const Index column : columns)
            matters[column] = false;
        std::vector<Index> more;
        for (Index column = 0; column < total; ++column) {
            if (matters[column])
                more.push_back(column);
        }
        for (const Index i : Random(m_plan.seed).sample(std::ssize(more), m_plan.mostExamples))
            columns.push_back(more[i]);
        return fitTo(columns, point, progress.part(0.7, 1));
    }

    void calibrate(const MatrixF &margins, const MatrixF &distances, SearchResult &result) const
    {
        std::vector<double> winning;
        std::vector<double> away;
        std::vector<bool> right;
        for (Index photo = 0; photo < m_photos; ++photo) {
            if (!m_validated[photo])
                continue;
            const int winner = winnerOf(margins.col(photo));
            winning.push_back(margins(winner, photo));
            away.push_back(distances(winner, photo));
            right.push_back(winner == m_examples.labels[photo]);
        }
        const Calibration calibration = result.classifier.calibration = Calibration::fit(winning, away, right);
        result.heldOut.resize(m_photos);
        for (Index photo = 0; photo < m_photos; ++photo) {
            const float distance = distances(winnerOf(margins.col(photo)), photo);
            if (m_validated[photo])
                result.heldOut[photo] = calibration.judge(margins.col(photo), distance, m_examples.good);
        }
    }

    const Examples &m_examples;
    const SearchPlan &m_plan;
    Index m_photos;
    std::vector<Fold> m_folds;
    std::vector<bool> m_validated;
};

} // namespace

SearchResult searchClassifier(const Examples &examples, const SearchPlan &plan, const Progress &progress)
{
    return Search(examples, plan).run(progress);
}

} // namespace plumbline::burn
