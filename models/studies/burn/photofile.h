#pragma once

#include "models/core/progress.h"

#include <QImage>

namespace plumbline::burn {

constexpr int mostMegapixels = 64;

/// Such as "*.jpg".
QStringList photoPatterns();
bool hasPhotoEnding(const QString &name);

/// The photographs in and below a folder, relative to it, with numbers in names in their natural order. Hidden files
/// and those with other endings are passed over. A name that is not UTF-8 comes percent-encoded, and the
/// next two functions accept it so.
QStringList findPhotos(const QString &folder, const Progress &progress);

bool photoExists(const QString &path);
QByteArray readPhotoBytes(const QString &path);

/// Upright and in 8-bit colour. Errors name the file as `name`.
QImage decodePhoto(const QByteArray &bytes, const QString &name);

QByteArray encodeImage(const QImage &image, const char *format);

} // namespace plumbline::burn
