#pragma once

#include "models/core/error.h"

#include <QByteArray>
#include <QStringList>
#include <QTest>

#include <cmath>
#include <functional>

namespace plumbline::test {

using namespace Qt::StringLiterals;

/// A path below the repository's root.
QString sourcePath(const QString &relative);
/// A path in the folder of public data and reference values that may lie beside the repository.
QString sharedPath(const QString &relative = {});

/// Creates the folders on the way, and returns the path.
QString writeFile(const QString &path, const QByteArray &content);
QByteArray readFile(const QString &path);

/// The message of the Error that the action throws; empty if it throws none.
QString errorOf(const std::function<void()> &action);

struct Run {
    int status = 0;
    QByteArray output;
    QString messages;
};

QString programPath();
/// Runs the built program to its end, without a display.
Run runProgram(const QStringList &arguments, const QByteArray &input = {});

} // namespace plumbline::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    do {                                                                                                               \
        if (!QFile::exists(plumbline::test::sharedPath()))                                                             \
            QSKIP("The public data and reference values (../shared) are not here.");                                   \
    } while (false)

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actual_ = (actual), expected_ = (expected);                                                       \
        QVERIFY2(std::abs(actual_ - expected_) <= (tolerance),                                                         \
                 qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, actual_, expected_)));                \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString text_ = QStringView(text).toString();                                                            \
        QVERIFY2(text_.contains(part), qPrintable(text_));                                                             \
    } while (false)
