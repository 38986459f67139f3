#include "models/studies/burn/exports.h"

#include "models/burn/model.h"
#include "models/core/error.h"
#include "models/core/files.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/studies/burn/intake.h"
#include "models/studies/burn/overlay.h"
#include "models/studies/burn/photofile.h"

#include <QDir>
#include <QSet>

namespace plumbline::burn {
namespace {

/// A different path for each file, even for "a.jpg" beside "a.png". Throws if one would replace a photograph.
QStringList targetsFor(const QString &folder, const QStringList &files, const QStringList &photoPaths)
{
    QStringList targets;
    if (folder.isEmpty())
        return targets;
    QSet<QString> photos;
    for (const QString &path : photoPaths)
        photos.insert(QFileInfo(path).canonicalFilePath());
    QSet<QString> taken;
    for (const QString &file : files) {
        QString name = withPngEnding(file);
        for (int copy = 2; taken.contains(name); ++copy)
            name = withPngEnding(file).chopped(4) + QStringLiteral(" (%1).png").arg(copy);
        taken.insert(name);
        const QFileInfo target(QDir(folder).filePath(name));
        if (target.exists() && photos.contains(target.canonicalFilePath()))
            throw Error(Text::tr("“%1” is one of the images. Choose another folder.").arg(target.filePath()));
        targets.append(target.filePath());
    }
    return targets;
}

QStringList pathsOf(const BurnStudy &study)
{
    QStringList paths;
    for (const EntryPointer &entry : study.album().entries())
        paths.append(study.album().pathOf(*entry));
    return paths;
}

void writePng(const QImage &image, const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    replaceFile(path, [&](QIODevice &device) { device.write(encodeImage(image, "png")); });
}

} // namespace

Outcome classifyFiles(const BurnStudy &study, const Batch &batch, const PictureFolders &folders,
                      const Progress &progress)
{
    const Model &model = *study.training()->model;
    const bool wantsPictures = !folders.overlays.isEmpty() || !folders.maps.isEmpty();
    QStringList paths;
    for (const QString &file : batch.files)
        paths.append(batch.folder + u'/' + file);
    const QStringList guarded = wantsPictures ? paths + pathsOf(study) : QStringList();
    const QStringList overlays = targetsFor(folders.overlays, batch.files, guarded);
    const QStringList maps = targetsFor(folders.maps, batch.files, guarded);

    std::vector<EntryPointer> entries(paths.size());
    std::vector<QString> problems(paths.size());
    parallelFor(paths.size(), progress, [&](Index i) {
        QImage photo;
        try {
            photo = decodePhoto(readPhotoBytes(paths.at(i)), paths.at(i));
        } catch (const Error &error) {
            problems[i] = error.message();
            return;
        }
        Specimen specimen(photo, model.region);
        const Inspection inspection = model.inspect(specimen);
        entries[i] = std::make_shared<const Entry>(Entry{.file = batch.files[i], .finding = findingOf(inspection)});
        if (!wantsPictures)
            return;
        const BurnMap map = inspection.map ? *inspection.map : model.map(specimen, inspection.judgement);
        if (!maps.isEmpty())
            writePng(map.rendered(photo.size()), maps[i]);
        if (!overlays.isEmpty())
            writePng(withOverlay(photo, map, outlineThreshold(study, *entries[i])), overlays[i]);
    });
    std::erase(entries, nullptr);
    std::erase(problems, QString());
    if (entries.empty() && !problems.empty())
        throw Error(problems.front());
    return {.lines = linesOf(study, entries), .problems = {problems.begin(), problems.end()}};
}

QStringList exportOverlays(const BurnStudy &study, Entries entries, const QString &folder, const Progress &progress)
{
    QStringList files;
    for (const EntryPointer &entry : entries)
        files.append(entry->file);
    const QStringList targets = targetsFor(folder, files, pathsOf(study));
    return forEachFile(std::ssize(entries), progress, [&](Index i) {
        const Viewing viewing = viewingOf(study, *entries[i]);
        if (!viewing.problem.isEmpty())
            throw Error(viewing.problem);
        if (!viewing.map)
            throw Error(Text::tr("“%1” has not been classified yet.").arg(entries[i]->file));
        writePng(withOverlay(viewing.photo, *viewing.map, outlineThreshold(study, *entries[i])), targets[i]);
    });
}

} // namespace plumbline::burn
