#include "models/core/files.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QDir>
#include <QSaveFile>

namespace plumbline {

void replaceFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(Text::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace plumbline
