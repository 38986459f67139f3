#include "models/burn/mapteaching.h"

#include "models/burn/trainingview.h"
#include "models/core/parallel.h"
#include "models/numeric/statistics.h"

#include <numeric>
#include <set>

namespace plumbline::burn {
namespace {

constexpr int networkCount = 3;
constexpr int rounds = 4;
constexpr Index mostExamples = 1000;
/// About as many cells of each kind are drawn for a round.
constexpr double poolSize = 24'000;

class Teacher {
public:
    Teacher(const Lesson &lesson, std::span<const int> parts, std::vector<bool> covering)
        : m_lesson(lesson), m_examples(lesson.affordable(mostExamples)), m_map{.covering = std::move(covering)}
    {
        m_map.foldOfExample = foldsByPart(parts, lesson.labels(), networkCount);
        for (const Index example : m_examples) {
            for (Index view = 0; view < viewCount; ++view)
                m_views.push_back(TrainingView::of(lesson, example, view));
            if (m_views.back().painted.size() > 0)
                m_paintedClasses.insert(labelOf(m_views.back()));
        }
    }

    TaughtMap run(const Progress &progress)
    {
        for (m_round = 0; m_round < rounds; ++m_round) {
            const Progress part = progress.part(double(m_round) / rounds, double(m_round + 1) / rounds);
            if (m_round > 0)
                score(part.part(0, 0.3));
            if (m_round == 1)
                findFaintCoveringClasses();
            parallelFor(std::ssize(m_views), part.part(0.3, 0.35), [&](Index view) { mark(m_views[view]); });
            drawCells();
            train(gather(part.part(0.35, 0.6)), part.part(0.6, 1));
        }
        return m_map;
    }

private:
    int labelOf(const TrainingView &view) const { return m_lesson.examples[view.example].label(); }
    bool isGood(const TrainingView &view) const { return labelOf(view) == m_lesson.good; }

    void forEachView(const Progress &progress, const std::function<void(Index, const Cells &)> &visit) const
    {
        parallelFor(std::ssize(m_examples), progress, [&](Index i) {
            const auto views = m_lesson.views(m_examples[i]);
            for (Index view = 0; view < viewCount; ++view) {
                progress.check();
                visit(i * viewCount + view, (*views)[view]);
            }
        });
    }

    void score(const Progress &progress)
    {
        forEachView(progress, [&](Index number, const Cells &cells) {
            TrainingView &view = m_views[number];
            view.odds += (m_map.strangerTo(view.example).logOdds(cells) - view.odds) / float(m_round);
        });
        std::vector<double> sample;
        Random random(m_lesson.seed);
        for (const TrainingView &view : m_views) {
            for (int i = 0; i < 64 && isGood(view); ++i)
                sample.push_back(view.odds[random.below(view.odds.size())]);
        }
        m_levels = {float(median(sample)), float(quantile(sample, 0.97))};
    }

    /// A covering tint may be too faint to be novel. Given enough examples, the networks find even its coolest cells
    /// far from sound.
    void findFaintCoveringClasses()
    {
        constexpr Index fewestViews = 10 * viewCount;
        std::vector<std::vector<double>> evenness(m_lesson.classCount);
        for (const TrainingView &view : m_views)
            evenness[labelOf(view)].push_back(view.evenness(m_levels));
        for (int label = 0; label < m_lesson.classCount; ++label) {
            if (!m_paintedClasses.contains(label) && std::ssize(evenness[label]) >= fewestViews &&
                median(evenness[label]) > 0.45)
                m_map.covering[label] = true;
        }
    }

    void mark(TrainingView &view) const
    {
        // The first guess is that all of a defective photograph is burnt, unless masks of its class know better.
        const bool guessing = m_round == 0 && !m_paintedClasses.contains(labelOf(view));
        if (isGood(view))
            view.markAll(false);
        else if (view.painted.size() > 0)
            view.markAsPainted();
        else if (guessing || m_map.covering[labelOf(view)])
            view.markAll(true);
        else if (m_round > 0)
            view.markPeak(m_levels);
        if (m_round > 0)
            view.markDeceptive(m_levels);
    }

    /// The more of the painted burns a network misses on parts that it has not seen, the more it has learnt by heart.
    float noise() const
    {
        if (m_paintedClasses.empty())
            return 0.5F;
        float painted = 0;
        float missed = 0;
        for (const TrainingView &view : m_views) {
            painted += view.painted.sum();
            for (Index cell = 0; cell < view.painted.size(); ++cell)
                missed += view.odds[cell] < m_levels.deceptive ? view.painted[cell] : 0;
        }
        return 0.3F + 0.7F * missed / painted;
    }

    /// Replaces each list of cells with a draw from it. A large burn counts for more than a small one, but not by its
    /// area.
    void drawCells()
    {
        Random random(m_lesson.seed, networkCount + m_round);
        for (const auto kind : {&TrainingView::burnt, &TrainingView::sound, &TrainingView::deceptive}) {
            const auto weight = [&](const TrainingView &view) {
                const auto count = double((view.*kind).size());
                return kind != &TrainingView::burnt ? count : std::sqrt(count) * (view.painted.size() > 0 ? 4 : 1);
            };
            double total = 1e-9;
            for (const TrainingView &view : m_views)
                total += weight(view);
            for (TrainingView &view : m_views) {
                std::vector<Index> drawn(std::size_t(std::ceil(poolSize * weight(view) / total)));
                for (Index &cell : drawn)
                    cell = (view.*kind)[random.below(std::ssize(view.*kind))];
                std::sort(drawn.begin(), drawn.end());
                view.*kind = drawn;
            }
        }
    }

    /// The inputs of the drawn cells, whose numbers become columns of the result.
    MatrixF gather(const Progress &progress)
    {
        std::vector<Index> starts{0};
        for (const TrainingView &view : m_views)
            starts.push_back(starts.back() + Index(view.burnt.size() + view.sound.size() + view.deceptive.size()));
        // The lines of the grain find large faint burns, but without masks they make the outlines worse.
        const CellInputs::Kind kind = m_paintedClasses.empty() ? CellInputs::Local : CellInputs::WithGrain;
        MatrixF pool(Index(kind), starts.back());
        forEachView(progress, [&](Index number, const Cells &seen) {
            const CellInputs inputs(seen, kind);
            TrainingView &view = m_views[number];
            Index column = starts[number];
            for (std::vector<Index> *cells : {&view.burnt, &view.sound, &view.deceptive}) {
                pool.middleCols(column, std::ssize(*cells)) = inputs.at(*cells);
                std::iota(cells->begin(), cells->end(), column);
                column += std::ssize(*cells);
            }
        });
        return pool;
    }

    TrainingSet setWithout(int fold, const MatrixF &pool) const
    {
        TrainingSet set{pool};
        for (const TrainingView &view : m_views) {
            if (m_map.foldOfExample[view.example] == fold)
                continue;
            set.burnt.insert(set.burnt.end(), view.burnt.begin(), view.burnt.end());
            set.sound.insert(set.sound.end(), view.sound.begin(), view.sound.end());
            set.deceptive.insert(set.deceptive.end(), view.deceptive.begin(), view.deceptive.end());
        }
        // With one part of a kind there is nothing to hold out.
        return fold >= 0 && (set.burnt.empty() || set.sound.empty()) ? setWithout(-1, pool) : set;
    }

    void train(const MatrixF &pool, const Progress &progress)
    {
        if (m_trainers.empty()) {
            const Scaling scaling = Scaling::standard(pool);
            for (int fold = 0; fold < networkCount; ++fold)
                m_trainers.emplace_back(scaling, Random(m_lesson.seed, fold));
        }
        const int steps = m_paintedClasses.empty() ? 300 : 600;
        const float deviation = noise();
        m_map.networks.resize(networkCount);
        parallelFor(networkCount, progress, [&](Index fold) {
            m_trainers[fold].train(setWithout(int(fold), pool), steps, deviation, progress);
            m_map.networks[fold] = m_trainers[fold].network();
        });
    }

    const Lesson &m_lesson;
    std::vector<Index> m_examples;
    std::vector<TrainingView> m_views;
    std::set<int> m_paintedClasses;
    std::vector<NetworkTrainer> m_trainers;
    TaughtMap m_map;
    int m_round = 0;
    SoundLevels m_levels;
};

} // namespace

TaughtMap teachMap(const Lesson &lesson, std::span<const int> parts, std::vector<bool> covering,
                   const Progress &progress)
{
    return Teacher(lesson, parts, std::move(covering)).run(progress);
}

} // namespace plumbline::burn
