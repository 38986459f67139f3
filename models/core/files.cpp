#include "models/core/files.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QDir>
#include <QSaveFile>

namespace plumbline {
namespace {

/// QSaveFile overlooks a write that only partly succeeds, as one does when the disk fills, and commits the stump.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        // Writing the rest brings out the error.
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    WholeFile file(path);
    // Unbuffered, because it also overlooks a failure of the last flush.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(Text::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace plumbline
