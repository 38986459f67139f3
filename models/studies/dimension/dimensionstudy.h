#pragma once

#include "models/studies/dimension/kind.h"
#include "models/studies/dimension/typedsizes.h"
#include "models/studies/dimension/verdicts.h"
#include "models/studies/study.h"

namespace plumbline {

namespace dimension {

struct CurveReading;

/// Any of the four kinds of data that describe shots.
struct ShotFiles {
    std::optional<Table> shots;
    std::optional<CurveSet> curves;
    std::optional<Table> settings;
    std::optional<Table> sizes;
};

} // namespace dimension

/// Predicts moulded parts' sizes from their shots. ShotData joins the files, the Predictor has the models, and
/// SizeVerdicts says what stands; this keeps them in step, and tells the trail.
class DimensionStudy : public Study {
public:
    enum class Keep { No, Yes };

    const StudyKind &kind() const override { return dimensionKind(); }
    std::shared_ptr<Study> continued() const override { return std::make_shared<DimensionStudy>(*this); }
    QCborValue encode(Encoder &encoder) const override;
    void decode(Decoder &decoder, const QCborValue &record) override;

    Index itemCount() const override { return m_data.ledger().lastNumber; }
    bool isFitted() const override { return m_predictor.basis != nullptr; }
    bool isStale() const override;
    Status status() const override { return statusOn({}); }
    /// States the error of this size or, if it has no model, of the size that is predicted worst.
    Status statusOn(const QString &sizeName) const;
    Index issue(const RowRange &range) override;
    RowRange keysOf(const RowRange &range) const override;
    QString itemsName() const override;
    Table context() const override { return m_data.ledger().context(bookmarks.shiftStarts); }
    QList<ColumnRole> contextRolesHeld() const override
    {
        return m_data.ledger().contextRolesHeld(!bookmarks.shiftStarts.empty());
    }
    RowRange extent() const override;
    QStringList characteristicNames() const override;
    Characteristic characteristic(const QString &wanted) const override;

    Table expectedColumns() const override;
    /// A row with an id and sizes but no machine value is a measurement of an earlier shot, and prints no line.
    Outcome receive(const Arrival &arrival, const Progress &progress) override;
    /// Shots with an id are recognised as they come.
    Table importedRows() const override;
    void keepNewest(Index count) override;
    const Shelves &shelves() const override { return m_data.ledger().shelves; }
    std::vector<Feed> feeds() const override;
    Table feed(Feed which, Index first, const Progress &progress) const override;

    const dimension::ShotData &data() const { return m_data; }
    const dimension::Options &options() const { return m_options; }
    const dimension::Predictor &predictor() const { return m_predictor; }
    /// Needs a fit.
    const dimension::FitBasis &basis() const { return *m_predictor.basis; }
    const std::vector<dimension::SizeResults> &results() const { return m_predictor.results; }
    /// Null if the size is not among the options, or has not been fitted.
    const dimension::Size *size(const QString &sizeName) const { return m_options.size(sizeName); }
    const dimension::SizeResults *results(const QString &sizeName) const { return named(results(), sizeName); }
    Tolerance tolerance(const QString &sizeName) const { return m_predictor.tolerance(m_options, sizeName); }
    dimension::SizeVerdicts verdicts(const QString &sizeName) const
    {
        return {m_data, m_options, m_predictor, sizeName};
    }
    /// Blank where there is no measurement, the user has left it out, or it has failed.
    Series<double> trusted(const QString &sizeName) const;
    /// Over all shots, the shelved ones too.
    const dimension::Counts &counts() const { return m_counts; }
    dimension::Counts countsOver(Index from, Index to) const;
    /// How further curves must be read to match those that are here.
    dimension::CurveReading curveReading() const;

    /// Adds to the data or corrects it. Columns marked as sizes, or with tolerances, become sizes to predict.
    /// Older shots go to their place in time.
    void import(const dimension::ShotFiles &given, const Progress &progress) { import(given, {}, progress); }
    /// Imports again from each file that is still there.
    void reload(const Progress &progress);
    /// Forgets the data, the options and the model, and returns the study as it was.
    DimensionStudy clear();
    /// After clear() and new imports: takes over the exclusions and typed measurements of the shots that are still
    /// here.
    void carryOver(const DimensionStudy &before);

    /// Throws for a size that is no column of numbers, or a tolerance whose limits are the wrong way round. A
    /// machine value that stops being a size before any fit of it is an input again. `reason` is for the trail.
    void setOptions(dimension::Options options, const QString &reason = {});
    /// Overrules the guess that a column of the shots is a counter, or is measured on the part.
    void useAsInput(const QString &column);
    /// Predicts the shots since the fit again, with or without what their measurements teach.
    void setLearning(bool learn, const Progress &progress);
    void recall(const RowRange &range, const Progress &progress) override;
    /// A missing value removes the measurement. A reload keeps what is typed.
    void measure(const QString &sizeName, Index row, double value, const Progress &progress);

    void fit(const Progress &progress);
    /// Gives a line for each delivered shot or, without a table of shots, for each set of curves. If the study is to be
    /// kept, their verdicts are issued.
    Outcome predict(const dimension::ShotFiles &files, const Progress &progress, Keep keep = Keep::No);
    void compareModels(const QString &sizeName, const Progress &progress);
    /// Fits again without each sensor that has curves.
    void tryWithoutSensors(const QString &sizeName, const Progress &progress);

    template <class A>
    void fields(A &a)
    {
        commonFields(a);
        a("data", m_data);
        a("options", m_options);
        a("basis", m_predictor.basis);
        a("results", m_predictor.results);
        a("dataChanged", m_dataChanged);
        a("firstLive", m_firstLive);
        a("typedSizes", m_typed);
    }

private:
    Section section(const RowRange &range, const Progress &progress) const override;
    Table resultsOf(const RowRange &range) const override;
    Index reissue(const RowRange &range, const Progress &progress) override;
    Shelves *shelveBefore(double time) override;
    void keepOnly(const Rows &rows) override;

    /// What is `kept` stands over the files' measurements.
    void import(const dimension::ShotFiles &given, const dimension::TypedSizes &kept, const Progress &progress);
    dimension::SizeResults &fittedResults(const QString &sizeName);
    void adoptSizes(const Table &table, bool areAllSizes);
    /// For sizes by cavity: the first gives each shot the rows that they need, and the second throws if it lacks them.
    void makeRowsFor(const Table &sizes, Rows &delivered);
    void requireRowsFor(const Table &sizes) const;
    void renumber(const std::function<double(double)> &newNumber);
    /// Brings the predictions up to date with measurements that differ from those before.
    bool takeMeasurements(const Table &before, dimension::ShotData::From from);
    void recount();
    Terms terms() const;
    /// Returns the shots of the lines.
    Rows deliver(const dimension::ShotFiles &files, dimension::ShotData::From from, Outcome &outcome,
                 const Progress &progress);
    void addInputs(const dimension::ShotFiles &files, const Rows &delivered, dimension::ShotData::From from);
    /// Does the work on the files less their archived shots, with the shelved ones in memory that they may be about.
    void withShotsOf(dimension::ShotFiles files, const Progress &progress,
                     const std::function<void(const dimension::ShotFiles &)> &work);
    void shelve(Index from, Index to);

    dimension::ShotData m_data;
    dimension::Options m_options;
    dimension::Predictor m_predictor;
    dimension::TypedSizes m_typed;
    bool m_dataChanged = false;
    /// The shots before this one were imported or fitted on, and stay in memory.
    Index m_firstLive = 0;
    /// Not saved.
    dimension::Counts m_counts;
};

} // namespace plumbline
