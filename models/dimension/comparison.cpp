#include "models/dimension/comparison.h"

#include "models/core/parallel.h"
#include "models/dimension/baselines.h"
#include "models/dimension/screening.h"

#include <chrono>

namespace plumbline::dimension {
namespace {

class Stopwatch {
public:
    /// The seconds since the last lap.
    double lap()
    {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(now - std::exchange(m_start, now)).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

/// The shots to learn from, and those to predict.
struct Contest {
    Training training;
    MatrixF test;
    Seed seed = 0;
};

Entry enterRival(Rival rival, const Contest &contest, const std::function<Predictor(const Examples &)> &fit,
                 const Progress &progress)
{
    constexpr Index shotsBetweenChecks = 48;
    const Training &training = contest.training;
    const MatrixF &test = contest.test;
    Stopwatch watch;
    const Predictor predict = fit(training.examples);
    Entry entry{.rival = rival, .fitSeconds = watch.lap()};
    for (Index first = 0; first < test.rows(); first += shotsBetweenChecks) {
        progress.check();
        for (const float value : predict(test.middleRows(first, std::min(shotsBetweenChecks, test.rows() - first))))
            entry.predicted.push_back(training.centre + training.spread * value);
    }
    entry.secondsPerShot = watch.lap() / double(test.rows());
    return entry;
}

Predictor fitRidge(const Examples &examples, const Progress &progress)
{
    const Ridge ridge(examples.z, examples.y, Vector::Ones(examples.count()), progress);
    const Vector penalties = linearPenalties(asRelevance(Vector::Ones(examples.z.cols())));
    const Vector weights = ridge.solve(allCells, ridge.tuned(allCells, Horizon::Ahead, penalties, progress));
    return [=](const MatrixF &z) { return fittedValues(z, weights); };
}

std::vector<Entry> enterNetworks(Rival rival, const Contest &contest, double searchNorm, std::span<const double> norms,
                                 const Progress &progress)
{
    const Examples &examples = contest.training.examples;
    Stopwatch watch;
    const BlsShape best = searchBls(examples.z, examples.y, searchNorm, contest.seed, progress).best;
    const double searchSeconds = watch.lap();
    std::vector<Entry> entries(norms.size());
    parallelFor(std::ssize(norms), progress.part(1, 1), [&](Index i) {
        BlsShape shape = best;
        shape.norm = norms[i];
        const auto fit = [&](const Examples &) -> Predictor {
            return std::bind_front(&Bls::predict, Bls::fit(examples.z, examples.y, shape, contest.seed, progress));
        };
        entries[i] = enterRival(rival, contest, fit, progress);
        entries[i].norm = norms[i];
        entries[i].fitSeconds += searchSeconds;
    });
    return entries;
}

} // namespace

std::vector<Entry> compareModels(const Shots &shots, std::span<const double> sizes, const Rows &train, const Rows &test,
                                 const std::vector<bool> &publishedInputs, FitOptions options, const Progress &progress)
{
    options.method = Method::Auto;
    const Progress quiet = progress.part(0, 0);
    Contest all, screened{.seed = options.seed};
    Entry ours;
    const auto prepareAll = [&] {
        Stopwatch watch;
        all.training = Training::prepare(shots, sizes, train, options, progress.part(0, 0.1));
        ours.fitSeconds = watch.lap();
        all.test = all.training.scaling.scores(shots.inputs, test);
    };
    const auto prepareScreened = [&, published = options]() mutable {
        published.offered = publishedInputs;
        Training &training = screened.training = Training::prepare(shots, sizes, train, published, quiet);
        training.narrow(publishedScreening(training.examples.z, training.examples.y, quiet));
        screened.test = training.scaling.scores(shots.inputs, test);
    };
    together(progress, {prepareAll, prepareScreened});

    Entry mean{.rival = Rival::Mean};
    const auto enterOurs = [&] {
        Stopwatch watch;
        const SizeModel model = SizeModel::fit(all.training, shots, options, progress.part(0.1, 0.5));
        ours.fitSeconds += watch.lap();
        for (const Prediction &prediction : model.predict(shots, test, {}, quiet))
            ours.predicted.push_back(prediction.value);
        ours.secondsPerShot = watch.lap() / double(test.size());
        mean.predicted.assign(test.size(), model.meanSize());
    };
    // The rivals that cannot share their work start first, and the others fill the threads that are left.
    const auto quietly = [&](auto *fit) {
        return [&quiet, fit](const Examples &examples) { return fit(examples, quiet); };
    };
    std::vector<Entry> norms, plain;
    Entry perceptron, neighbours, svr, ridge;
    together(progress,
             {[&] { perceptron = enterRival(Rival::Perceptron, screened, quietly(fitPerceptron), quiet); },
              [&] { neighbours = enterRival(Rival::Neighbours, screened, fitNearestNeighbours, quiet); },
              [&] { svr = enterRival(Rival::Svr, screened, fitSvr, quiet); },
              [&] { ridge = enterRival(Rival::Ridge, all, quietly(fitRidge), quiet); }, enterOurs,
              [&] { norms = enterNetworks(Rival::Paper, screened, 1.5, publishedNorms, progress.part(0.5, 0.85)); },
              [&] { plain = enterNetworks(Rival::PlainBls, screened, 2, std::array{2.0}, progress.part(0.85, 1)); }});

    std::vector<Entry> entries{ours};
    entries.insert(entries.end(), norms.begin(), norms.end());
    entries.insert(entries.end(), {plain.front(), svr, neighbours, perceptron, ridge, mean});
    return entries;
}

} // namespace plumbline::dimension
