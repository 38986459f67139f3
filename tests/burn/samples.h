#pragma once

#include "models/studies/burn/example.h"
#include "models/studies/burn/photofile.h"
#include "tests/support/support.h"

namespace plumbline::test {

inline const QStringList burnClasses{u"none"_s, u"spot"_s, u"line"_s, u"full"_s};

/// Writes FOLDER/CLASS/N.jpg, `each` for each of the first classes, and returns the folder.
inline QString writeParts(const QString &folder, int each, Seed seed, int classes = 4, QSize size = {128, 96})
{
    for (int label = 0; label < classes; ++label) {
        for (int i = 0; i < each; ++i) {
            const QImage photo = burn::simulatePart(burn::BurnShape(label), size, seed + i * 4 + label).photo;
            writeFile(u"%1/%2/%3.jpg"_s.arg(folder, burnClasses[label]).arg(i + 1), burn::encodeImage(photo, "jpeg"));
        }
    }
    return folder;
}

} // namespace plumbline::test
