#include "models/burn/mapteaching.h"

#include "models/core/parallel.h"
#include "models/numeric/statistics.h"

#include <numeric>

namespace plumbline::burn {
namespace {

constexpr int networkCount = 3;
constexpr int rounds = 4;
constexpr float clearOdds = 2;
constexpr Index mostExamples = 1000;
/// About as many cells of each kind are drawn for a round.
constexpr double poolSize = 24'000;

float quantileOf(VectorF values, double probability)
{
    const auto place = values.begin() + Index(probability * double(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

/// One view of one example.
struct Sheet {
    Index example = 0;
    Index view = 0;
    int across = 0;
    /// From the network that has not seen its part, averaged over the rounds so far. A network that judged its own
    /// examples would only confirm its first guess.
    VectorF odds;
    std::vector<Index> burnt;
    std::vector<Index> sound;
    std::vector<Index> deceptive;
};

class Teacher {
public:
    Teacher(const Lesson &lesson, std::span<const int> parts)
        : m_lesson(lesson), m_examples(lesson.affordable(mostExamples)), m_covering(lesson.classCount)
    {
        m_map.foldOfExample = foldsByPart(parts, lesson.labels(), networkCount);
        for (const Index example : m_examples) {
            const int across = gridSize(lesson.region.frame(lesson.examples[example].size).size()).width();
            for (Index view = 0; view < viewCount; ++view)
                m_sheets.push_back({example, view, across, VectorF::Zero(lesson.cellCount(example))});
            if (!isGood(example) && isPainted(example))
                m_paintedClasses.push_back(lesson.examples[example].label());
        }
    }

    TaughtMap run(const Progress &progress)
    {
        for (m_round = 0; m_round < rounds; ++m_round) {
            const Progress part = progress.part(double(m_round) / rounds, double(m_round + 1) / rounds);
            if (m_round > 0)
                score(part.part(0, 0.3));
            if (m_round == 1)
                findCoveringClasses();
            parallelFor(std::ssize(m_sheets), part.part(0.3, 0.35), [&](Index sheet) { label(m_sheets[sheet]); });
            drawCells();
            train(gather(part.part(0.35, 0.6)), part.part(0.6, 1));
        }
        return m_map;
    }

private:
    bool isGood(Index example) const { return m_lesson.examples[example].label() == m_lesson.good; }
    bool isPainted(Index example) const { return m_lesson.examples[example].painted.sum() > 0; }

    void forEachSheet(const Progress &progress, const std::function<void(Index, const CellInputs &)> &visit) const
    {
        parallelFor(std::ssize(m_examples), progress, [&](Index i) {
            const auto views = m_lesson.views(m_examples[i]);
            for (Index view = 0; view < viewCount; ++view) {
                progress.check();
                visit(i * viewCount + view, CellInputs((*views)[view]));
            }
        });
    }

    void score(const Progress &progress)
    {
        forEachSheet(progress, [&](Index number, const CellInputs &inputs) {
            Sheet &sheet = m_sheets[number];
            sheet.odds += (m_map.strangerTo(sheet.example).logOdds(inputs) - sheet.odds) / float(m_round);
        });
        std::vector<double> sample;
        Random random(m_lesson.seed);
        for (const Sheet &sheet : m_sheets) {
            for (int i = 0; i < 64 && isGood(sheet.example); ++i)
                sample.push_back(sheet.odds[random.below(sheet.odds.size())]);
        }
        m_soundOdds = float(median(sample));
        m_deceptiveOdds = float(quantile(sample, 0.97));
    }

    /// The level of the hottest few cells, above that of sound ones.
    float heightOf(const Sheet &sheet) const
    {
        const double hottestShare = std::min(0.02, 16 / double(sheet.odds.size()));
        return quantileOf(sheet.odds, 1 - hottestShare) - m_soundOdds;
    }

    /// In a class such as "full", even the coolest cells are far from sound.
    void findCoveringClasses()
    {
        std::vector<std::vector<double>> ratios(m_lesson.classCount);
        for (const Sheet &sheet : m_sheets) {
            ratios[m_lesson.examples[sheet.example].label()].push_back((quantileOf(sheet.odds, 0.1) - m_soundOdds) /
                                                                       std::max(heightOf(sheet), 1.0F));
        }
        for (int label = 0; label < m_lesson.classCount; ++label)
            m_covering[label] = median(ratios[label]) > 0.4;
    }

    void label(Sheet &sheet) const
    {
        const Example &example = m_lesson.examples[sheet.example];
        const auto cellsWhere = [&](auto holds) {
            std::vector<Index> cells;
            for (Index cell = 0; cell < sheet.odds.size(); ++cell) {
                if (holds(cell))
                    cells.push_back(cell);
            }
            return cells;
        };
        const auto always = [](Index) { return true; };
        sheet.burnt = sheet.sound = sheet.deceptive = {};
        if (isGood(sheet.example)) {
            sheet.sound = cellsWhere(always);
        } else if (isPainted(sheet.example)) {
            const float enough = std::min(0.45F, example.painted.maxCoeff());
            sheet.burnt = cellsWhere([&](Index cell) { return example.painted[cell] >= enough; });
            sheet.sound = cellsWhere([&](Index cell) { return example.painted[cell] < 0.3F * enough; });
        } else if (std::count(m_paintedClasses.begin(), m_paintedClasses.end(), example.label()) > 0) {
            // Masks have shown what this class looks like, so the clear cases of the map can be believed.
            sheet.burnt = cellsWhere([&](Index cell) { return sheet.odds[cell] > clearOdds; });
            sheet.sound = cellsWhere([&](Index cell) { return sheet.odds[cell] < -clearOdds; });
        } else if (m_round == 0 || m_covering[example.label()]) {
            sheet.burnt = cellsWhere(always);
        } else {
            const float height = heightOf(sheet);
            const float least = m_soundOdds + std::min(height, 0.8F * height) - 1e-4F;
            const VectorF near = smoothed((sheet.odds.array() >= least).cast<float>().matrix().eval(), sheet.across);
            sheet.burnt = cellsWhere([&](Index cell) { return sheet.odds[cell] >= least; });
            sheet.sound =
                cellsWhere([&](Index cell) { return near[cell] == 0 && sheet.odds[cell] < m_soundOdds + height / 2; });
        }
        if (m_round > 0) {
            std::copy_if(sheet.sound.begin(), sheet.sound.end(), std::back_inserter(sheet.deceptive),
                         [&](Index cell) { return sheet.odds[cell] > m_deceptiveOdds; });
            keepHottest(sheet);
        }
    }

    /// A large photograph has thousands of mildly deceptive cells, which would drown the few that cause false rejects.
    static void keepHottest(Sheet &sheet)
    {
        const Index count = std::min<Index>(std::ssize(sheet.deceptive), 200);
        std::partial_sort(sheet.deceptive.begin(), sheet.deceptive.begin() + count, sheet.deceptive.end(),
                          [&](Index a, Index b) { return sheet.odds[a] > sheet.odds[b]; });
        sheet.deceptive.resize(count);
    }

    /// Replaces each list of cells with a draw from it. A large burn counts for more than a small one, but not by its
    /// area.
    void drawCells()
    {
        Random random(m_lesson.seed, networkCount + m_round);
        for (const auto kind : {&Sheet::burnt, &Sheet::sound, &Sheet::deceptive}) {
            const auto weight = [&](const Sheet &sheet) {
                const auto count = double((sheet.*kind).size());
                return kind != &Sheet::burnt ? count : std::sqrt(count) * (isPainted(sheet.example) ? 4 : 1);
            };
            double total = 1e-9;
            for (const Sheet &sheet : m_sheets)
                total += weight(sheet);
            for (Sheet &sheet : m_sheets) {
                std::vector<Index> drawn(std::size_t(std::ceil(poolSize * weight(sheet) / total)));
                for (Index &cell : drawn)
                    cell = (sheet.*kind)[random.below(std::ssize(sheet.*kind))];
                std::sort(drawn.begin(), drawn.end());
                sheet.*kind = drawn;
            }
        }
    }

    /// The inputs of the drawn cells, whose numbers become columns of the result.
    MatrixF gather(const Progress &progress)
    {
        std::vector<Index> starts{0};
        for (const Sheet &sheet : m_sheets)
            starts.push_back(starts.back() + Index(sheet.burnt.size() + sheet.sound.size() + sheet.deceptive.size()));
        MatrixF pool(CellInputs::size, starts.back());
        forEachSheet(progress, [&](Index number, const CellInputs &inputs) {
            Sheet &sheet = m_sheets[number];
            Index column = starts[number];
            for (std::vector<Index> *cells : {&sheet.burnt, &sheet.sound, &sheet.deceptive}) {
                pool.middleCols(column, std::ssize(*cells)) = inputs.at(*cells);
                std::iota(cells->begin(), cells->end(), column);
                column += std::ssize(*cells);
            }
        });
        return pool;
    }

    Drill drillWithout(int fold, const MatrixF &pool) const
    {
        Drill drill{pool};
        for (const Sheet &sheet : m_sheets) {
            if (m_map.foldOfExample[sheet.example] == fold)
                continue;
            drill.burnt.insert(drill.burnt.end(), sheet.burnt.begin(), sheet.burnt.end());
            drill.sound.insert(drill.sound.end(), sheet.sound.begin(), sheet.sound.end());
            drill.deceptive.insert(drill.deceptive.end(), sheet.deceptive.begin(), sheet.deceptive.end());
        }
        // With one part of a kind there is nothing to hold out.
        return fold >= 0 && (drill.burnt.empty() || drill.sound.empty()) ? drillWithout(-1, pool) : drill;
    }

    void train(const MatrixF &pool, const Progress &progress)
    {
        if (m_trainers.empty()) {
            const Scaling scaling = Scaling::standard(pool);
            for (int fold = 0; fold < networkCount; ++fold)
                m_trainers.emplace_back(scaling, Random(m_lesson.seed, fold));
        }
        const bool guessing = m_paintedClasses.empty();
        m_map.networks.resize(networkCount);
        parallelFor(networkCount, progress, [&](Index fold) {
            m_trainers[fold].train(drillWithout(int(fold), pool), guessing ? 300 : 600, guessing ? 0.5F : 0.3F,
                                   progress);
            m_map.networks[fold] = m_trainers[fold].network();
        });
    }

    const Lesson &m_lesson;
    std::vector<Index> m_examples;
    std::vector<Sheet> m_sheets;
    std::vector<int> m_paintedClasses;
    std::vector<bool> m_covering;
    std::vector<NetworkTrainer> m_trainers;
    TaughtMap m_map;
    int m_round = 0;
    float m_soundOdds = 0;
    float m_deceptiveOdds = 0;
};

} // namespace

TaughtMap teachMap(const Lesson &lesson, std::span<const int> parts, const Progress &progress)
{
    return Teacher(lesson, parts).run(progress);
}

} // namespace plumbline::burn
