#pragma once

#include "models/core/parallel.h"
#include "models/studies/dimension/results.h"
#include "models/studies/study.h"

#include <map>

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

/// Predicts moulded parts' sizes from their shots.
class DimensionStudy : public Study {
public:
    StudyKind kind() const override { return StudyKind::Dimension; }
    std::shared_ptr<Study> copy() const override { return std::make_shared<DimensionStudy>(*this); }
    QCborValue encode(Encoder &encoder) const override;
    void decode(Decoder &decoder, const QCborValue &record) override;

    Index itemCount() const override { return m_data.count() > 0 ? Index(m_data.numbers().back()) : 0; }
    bool isFitted() const override { return m_basis != nullptr; }
    bool isStale() const override { return m_basis && (m_dataChanged || !m_options.fitsLike(m_basis->options)); }
    Status status() const override { return statusOn({}); }
    /// States the error of this size or, if it has no model, of the size that is predicted worst.
    Status statusOn(const QString &sizeName) const;
    Section report(const RowRange &range, const Progress &progress) const override;

    Table expectedColumns() const override;
    /// A row with an id and sizes but no machine value is a measurement of an earlier shot, and prints no line.
    Outcome receive(const Arrival &arrival, const Progress &progress) override;
    void keepNewest(Index count) override;
    std::vector<Feed> feeds() const override;
    Table feed(Feed which, Index first, const Progress &progress) const override;

    /// Shots have been received since the last import or fit.
    bool hasLiveShots() const { return m_firstLive < m_data.count(); }
    const dimension::ShotData &data() const { return m_data; }
    const dimension::Options &options() const { return m_options; }
    /// Needs a fit.
    const dimension::FitBasis &basis() const { return *m_basis; }
    const std::vector<dimension::SizeResults> &results() const { return m_results; }
    /// Null if the size is not among the options, or has not been fitted.
    const dimension::Size *size(const QString &sizeName) const;
    const dimension::SizeResults *results(const QString &sizeName) const;
    Tolerance tolerance(const QString &sizeName) const;
    /// Blank where there is no measurement, the user has left it out, or it has failed.
    Series<double> trusted(const QString &sizeName) const;
    const dimension::Counts &counts() const { return m_counts; }
    dimension::Counts countsOver(Index from, Index to) const;
    /// How further curves must be read to match those that are here.
    dimension::CurveReading curveReading() const;

    /// Forgets the data, the options and the model.
    void clear();
    /// Adds to the data or corrects it. Columns marked as sizes, or with tolerances, become sizes to predict.
    /// Older shots go to their place in time.
    void import(const dimension::ShotFiles &files, const Progress &progress);
    /// Imports again from each file that is still there.
    void reload(const Progress &progress);
    /// Throws for a size that is no column of numbers, or a tolerance whose limits are the wrong way round. A
    /// machine value that stops being a size before any fit of it is an input again.
    void setOptions(dimension::Options options);
    /// Overrules the guess that a column of the shots is a counter, or is measured on the part.
    void useAsInput(const QString &column);
    /// Predicts the shots since the fit again, with or without what their measurements teach.
    void setLearning(bool learn, const Progress &progress);
    /// A missing value removes the measurement. A reload keeps what is typed.
    void measure(const QString &sizeName, Index row, double value, const Progress &progress);

    /// Fits twice: without the newest quarter of the measured shots, to state an honest error, and then on all.
    void fit(const Progress &progress);
    /// Gives a line for each delivered shot or, without a table of shots, for each set of curves.
    Outcome predict(const dimension::ShotFiles &files, const Progress &progress);
    void compareModels(const QString &sizeName, const Progress &progress);
    /// Fits again without each sensor that has curves.
    void tryWithoutSensors(const QString &sizeName, const Progress &progress);

    template <class A>
    void fields(A &a)
    {
        commonFields(a);
        a("data", m_data);
        a("options", m_options);
        a("basis", m_basis);
        a("results", m_results);
        a("dataChanged", m_dataChanged);
        a("firstLive", m_firstLive);
        a("typed", m_typed);
    }

private:
    struct Split;
    struct Judged;

    dimension::SizeResults &fittedResults(const QString &sizeName);
    /// Blank where there is no measurement, or the user has left it out.
    Series<double> included(const QString &sizeName) const;
    dimension::FitOptions fitOptions() const;
    dimension::SizeResults fitSize(const dimension::Size &size, const dimension::Shots &shots,
                                   const Progress &progress) const;
    Split heldOutSplit(const dimension::SizeResults &fitted) const;

    void adoptSizes(const Table &table, bool areAllSizes);
    void followMove(const dimension::Rows &order);
    void forgetReplacedTyped();
    void restoreTyped(const Progress &progress);
    void requireInputs(const Table &rows) const;
    void takeLoggedSettings(Table &rows);
    Outcome deliver(const dimension::ShotFiles &files, const Progress &progress);
    Outcome judge(const dimension::Rows &rows, const Progress &progress);
    Outcome judgeAtOnce(const dimension::Rows &rows, const InTurn &inTurn, const Progress &progress);
    Judged judgeSize(dimension::SizeResults &results, const dimension::Shots &shots, const dimension::Rows &rows,
                     const InTurn &inTurn, const Progress &progress);
    bool noteMeasurements(const Table &before);
    void judgeAgain(const Progress &progress);
    void addCounts(dimension::Counts &counts, Index from, Index to) const;

    dimension::ShotData m_data;
    dimension::Options m_options;
    std::shared_ptr<const dimension::FitBasis> m_basis;
    std::vector<dimension::SizeResults> m_results;
    /// Typed measurements, by size and then by the shot's number.
    std::map<QString, std::map<double, double>> m_typed;
    bool m_dataChanged = false;
    /// The shots before this one are in no journal, or were fitted on, and so are never forgotten.
    Index m_firstLive = 0;
    /// Over all shots; not saved.
    dimension::Counts m_counts;
};

} // namespace plumbline
