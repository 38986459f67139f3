#include "models/table/readtable.h"

#include "models/table/bytesource.h"
#include "models/table/reading.h"

#include <QFileInfo>

namespace plumbline {
namespace {

Table read(ByteSource source, const ReadOptions &options, const Progress &progress,
           const std::function<void(const Table &)> &takePiece = {})
{
    Reading reading;
    readSource(source, options, progress, reading, takePiece);
    return std::move(reading.table);
}

} // namespace

Table readTable(const QString &path, const ReadOptions &options, const Progress &progress)
{
    return read({path, options.withChecksum}, options, progress);
}

Table readTableBytes(const QByteArray &bytes, const QString &name, const ReadOptions &options, const Progress &progress)
{
    return read({bytes, name, options.withChecksum}, options, progress);
}

Origin readTableInPieces(const QString &path, const ReadOptions &options, const Progress &progress,
                         const std::function<void(const Table &piece)> &take)
{
    return read({path, options.withChecksum}, options, progress, take).origins.front();
}

Table readOrigin(const Origin &origin, const Progress &progress)
{
    return readTable(origin.path, optionsOf(origin), progress);
}

bool canReload(const Origin &origin)
{
    const QFileInfo file(origin.path);
    return file.isAbsolute() && file.isFile();
}

QStringList tableFilePatterns()
{
    return QStringLiteral("*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.dfq *.dfd *.dfx").split(u' ');
}

bool isTableFile(const QString &path)
{
    return tableFilePatterns().contains(QStringLiteral("*.") + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace plumbline
