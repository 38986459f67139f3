#include "models/studies/dimension/curvereader.h"

#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/records/join.h"
#include "models/records/roles.h"
#include "models/table/readtable.h"

#include <QDateTime>
#include <QDirIterator>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

constexpr Index shotsAtOnce = 64;

struct RawShot {
    Column id;
    ShotCurves curves;
    /// For curves that have no clock of their own.
    double time = missing;
};

/// As in mold_data_20200708120001_56650.csv or 2020-07-08 12-00-01 56650.csv; missing if the name has no date.
double timeInName(const QString &path)
{
    static const QRegularExpression stamp(
        QStringLiteral(R"((?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?:[ _T-]?(\d\d)[-_.:]?(\d\d)[-_.:]?(\d\d))?\D+\d)"));
    const QRegularExpressionMatch match = stamp.match(QFileInfo(path).completeBaseName());
    const auto part = [&](int group) { return match.captured(group).toInt(); };
    const QDate date(part(1), part(2), part(3));
    const QTime time(part(4), part(5), part(6));
    return date.isValid() && time.isValid() ? double(QDateTime(date, time, Qt::UTC).toMSecsSinceEpoch()) : missing;
}

/// The first shots settle the length of the cycle.
void reduceInto(CurveSet &set, const std::vector<RawShot> &shots, const Progress &progress)
{
    if (set.cycle == 0 && !shots.empty()) {
        std::vector<double> durations;
        for (const RawShot &shot : std::span(shots).first(std::min<Index>(shotsAtOnce, std::ssize(shots))))
            durations.push_back(shot.curves.duration());
        set.cycle = median(durations) > 0 ? median(durations) : 1;
    }
    std::vector<CurveSet> reduced(shots.size());
    parallelFor(std::ssize(shots), progress.part(0, 0), [&](Index i) {
        reduced[i] = shots[i].curves.reduced(set.cycle);
        reduced[i].ids = shots[i].id;
        if (reduced[i].times.isBlank())
            reduced[i].times.values = {shots[i].time};
    });
    for (const CurveSet &shot : reduced)
        set.append(shot);
}

/// Cuts a long table into shots, wherever its pieces happen to end.
class LongTable {
public:
    LongTable(const CurveReading &reading, QString title, const Progress &progress)
        : m_idName(reading.idName), m_title(std::move(title)), m_progress(progress), m_set{.cycle = reading.cycle}
    {
    }

    void add(Table piece)
    {
        piece.origins = {{.path = m_title}};
        const Column &ids = idsIn(piece);
        m_idName = ids.name;
        for (Index first = 0, end = 0; first < piece.rowCount(); first = end) {
            while (end < piece.rowCount() && isSame(ids.values[end], ids.values[first]))
                ++end;
            if (std::isnan(ids.values[first]))
                continue;
            if (const QString id = ids.text(first); id != m_openId)
                open(id);
            m_open.append(piece.slice(first, end));
        }
    }

    CurveSet finish() &&
    {
        open({});
        reduceInto(m_set, m_waiting, m_progress);
        return std::move(m_set);
    }

private:
    const Column &idsIn(const Table &piece) const
    {
        if (!m_idName.isEmpty())
            return idColumnOf(piece, m_idName);
        const Column *guessed = columnWithRole(piece, ColumnRole::Id);
        return guessed ? *guessed : piece.columns.front();
    }

    void open(const QString &id)
    {
        if (m_open.rowCount() > 0) {
            m_waiting.push_back({m_open.column(m_idName).selected(Rows{0}), ShotCurves(m_open, m_idName)});
            requireWhole(m_waiting.back().curves);
        }
        if (std::ssize(m_waiting) == shotsAtOnce)
            reduceInto(m_set, std::exchange(m_waiting, {}), m_progress);
        m_openId = id;
        m_open = {};
    }

    /// An id may come again after the counter has restarted: then the shot's clock starts again, or is far on.
    void requireWhole(const ShotCurves &shot)
    {
        const auto [first, last] = shot.span();
        if (const auto earlier = m_seen.constFind(m_openId); earlier != m_seen.constEnd()) {
            const double length = earlier->second - earlier->first, pause = first - earlier->second;
            if (!(length > 0 && (pause < -length / 2 || (pause > 10 * length && m_open.rowCount() > 2)))) {
                throw Error(Text::tr("The rows of shot %1 are not together in %2. Sort the file by “%3”.")
                                .arg(m_openId, m_title, m_idName));
            }
        }
        m_seen.insert(m_openId, {first, last});
    }

    QString m_idName;
    QString m_title;
    Progress m_progress;
    CurveSet m_set;
    QHash<QString, std::pair<double, double>> m_seen;
    QString m_openId;
    Table m_open;
    std::vector<RawShot> m_waiting;
};

RawShot readShot(const QString &path, const CurveReading &reading, QString &sum, const Progress &progress)
{
    const QString name = QFileInfo(path).fileName(), id = idInName(path);
    if (id.isEmpty())
        throw Error(Text::tr("The name of %1 has no shot number.").arg(name));
    const Table samples = QFileInfo(path).size() == 0 ? Table() : readTable(path, reading.options, progress.part(0, 0));
    if (samples.rowCount() == 0)
        throw Error(Text::tr("%1 is empty.").arg(name));
    sum = samples.origins.empty() ? QString() : samples.origins.front().checksum;
    constexpr qsizetype exactDigits = 15;
    return {id.size() > exactDigits ? Column::fromTexts({}, {id}) : Column{.values = {id.toDouble()}},
            ShotCurves(samples, reading.idName), timeInName(path)};
}

/// Gives the checksum of the files' checksums too.
std::pair<CurveSet, QString> readFiles(QStringList files, const CurveReading &reading, const Progress &progress)
{
    std::vector<double> numbers;
    for (const QString &file : files)
        numbers.push_back(idInName(file).toDouble());
    Rows order = risingOrder(numbers);
    // Where numbers come twice, each day has a folder or a beginning of the name to itself.
    if (std::adjacent_find(order.begin(), order.end(), [&](Index a, Index b) {
            return numbers[a] == numbers[b] && !idInName(files[a]).isEmpty();
        }) != order.end()) {
        QStringList stems;
        for (const QString &file : files)
            stems.append(file.left(file.lastIndexOf(idInName(file))));
        std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return stems[a] < stems[b]; });
    }
    CurveSet set{.cycle = reading.cycle};
    QStringList notes;
    std::vector<QString> sums(order.size());
    for (Index first = 0; first < std::ssize(order); first += shotsAtOnce) {
        const Index count = std::min(shotsAtOnce, std::ssize(order) - first);
        std::vector<std::optional<RawShot>> read(count);
        std::vector<QString> problems(count);
        parallelFor(count, progress.part(0, 0), [&](Index i) {
            try {
                read[i] = readShot(files.at(order[first + i]), reading, sums[first + i], progress);
            } catch (const Error &error) {
                problems[i] = error.message();
            }
        });
        std::vector<RawShot> shots;
        for (Index i = 0; i < count; ++i) {
            if (read[i])
                shots.push_back(std::move(*read[i]));
            else
                notes.append(problems[i]);
        }
        reduceInto(set, shots, progress);
        progress.report(double(first + count) / double(order.size()));
    }
    set.features.notes = notes;
    return {std::move(set), checksum(QStringList(sums.begin(), sums.end()).join(u'\n').toLatin1())};
}

CurveSet readFolder(const QString &path, const CurveReading &reading, const Progress &progress)
{
    QStringList files;
    for (QDirIterator entries(path, tableFilePatterns(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files.append(entries.next());
    files.sort();
    auto [set, sum] = readFiles(files, reading, progress);
    if (set.count() == 0)
        throw Error(Text::tr("The folder %1 has no curve file that can be read. %2")
                        .arg(path, set.features.notes.value(0))
                        .trimmed());
    set.features.origins = {{QFileInfo(path).absoluteFilePath(), sum, set.count(), toBytes(reading.options)}};
    return set;
}

} // namespace

QString idInName(const QString &path)
{
    static const QRegularExpression lastNumber(QStringLiteral(R"(([0-9]+)[^0-9]*$)"));
    return lastNumber.match(QFileInfo(path).completeBaseName()).captured(1);
}

CurveSet readCurves(const QString &path, const CurveReading &reading, const Progress &progress)
{
    progress.setStage(Text::tr("Reading the curves"));
    if (QFileInfo(path).isDir())
        return readFolder(path, reading, progress);
    LongTable table(reading, QFileInfo(path).fileName(), progress);
    QStringList notes;
    const Origin origin = readTableInPieces(path, reading.options, progress, [&](const Table &piece) {
        notes.append(piece.notes);
        if (piece.rowCount() > 0)
            table.add(piece);
    });
    CurveSet set = std::move(table).finish();
    set.features.origins = {origin};
    set.features.notes = notes;
    return set;
}

CurveSet readCurveFiles(QStringList files, const CurveReading &reading, const Progress &progress)
{
    return readFiles(std::move(files), reading, progress).first;
}

CurveSet reduceCurves(const Table &samples, const CurveReading &reading, const Progress &progress)
{
    LongTable table(reading, samples.title(), progress);
    if (samples.rowCount() > 0)
        table.add(samples);
    CurveSet set = std::move(table).finish();
    set.features.origins = samples.origins;
    return set;
}

} // namespace plumbline::dimension
