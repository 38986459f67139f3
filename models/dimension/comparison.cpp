#include "models/dimension/comparison.h"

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

Entry enterRival(Rival rival, const Training &training, const MatrixF &test, const std::function<Predictor()> &fit,
                 const Progress &progress)
{
    constexpr Index shotsBetweenChecks = 48;
    Stopwatch watch;
    const Predictor predict = fit();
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

void enterPublished(std::vector<Entry> &entries, const Training &training, const MatrixF &test, Seed seed,
                    const Progress &progress)
{
    const Examples &examples = training.examples;
    const auto enter = [&](Rival rival, const std::function<Predictor()> &fit) {
        entries.push_back(enterRival(rival, training, test, fit, progress));
    };
    const auto enterNetworks = [&](Rival rival, double searchNorm, std::span<const double> norms,
                                   const Progress &step) {
        Stopwatch watch;
        BlsShape shape = searchBls(examples.z, examples.y, searchNorm, seed, step).best;
        const double searchSeconds = watch.lap();
        for (const double norm : norms) {
            shape.norm = norm;
            enter(rival, [&] {
                return [bls = Bls::fit(examples.z, examples.y, shape, seed, step)](const MatrixF &z) {
                    return bls.predict(z);
                };
            });
            entries.back().norm = norm;
            entries.back().fitSeconds += searchSeconds;
        }
    };
    enterNetworks(Rival::PublishedNorm, 1.5, publishedNorms, progress.part(0, 0.4));
    enterNetworks(Rival::PlainBls, 2, std::array{2.0}, progress.part(0.4, 0.6));
    enter(Rival::Svr, [&] { return fitSvr(examples); });
    enter(Rival::Neighbours, [&] { return fitNearestNeighbours(examples); });
    enter(Rival::Perceptron, [&] { return fitPerceptron(examples, progress.part(0.7, 1)); });
}

} // namespace

std::vector<Entry> compareModels(const Shots &shots, std::span<const double> sizes, const Rows &train, const Rows &test,
                                 const std::vector<bool> &publishedInputs, FitOptions options, const Progress &progress)
{
    options.method = Method::Default;
    Stopwatch watch;
    const Training all = Training::prepare(shots, sizes, train, options, progress.part(0, 0.05));
    const SizeModel model = SizeModel::fit(all, shots, options, progress.part(0.05, 0.3));
    std::vector<Entry> entries{{.fitSeconds = watch.lap()}};
    for (const Prediction &prediction : model.predict(shots, test, {}, progress.part(0.3, 0.3)))
        entries.front().predicted.push_back(prediction.value);
    entries.front().secondsPerShot = watch.lap() / double(test.size());

    options.offered = publishedInputs;
    Training screened = Training::prepare(shots, sizes, train, options, progress.part(0.3, 0.35));
    screened.narrow(publishedScreening(screened.examples.z, screened.examples.y, progress.part(0.35, 0.35)));
    enterPublished(entries, screened, screened.scaling.scores(shots.inputs, test), options.seed,
                   progress.part(0.35, 1));

    const MatrixF z = all.scaling.scores(shots.inputs, test);
    entries.push_back(enterRival(
        Rival::Ridge, all, z, [&] { return fitRidge(all.examples, progress); }, progress));
    entries.push_back({.rival = Rival::Mean, .predicted = std::vector(test.size(), model.meanSize())});
    return entries;
}

} // namespace plumbline::dimension
