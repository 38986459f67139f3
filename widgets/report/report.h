#pragma once

#include "models/report/details.h"
#include "models/report/section.h"
#include "models/studies/contrast.h"

#include <QDateTime>

// All that a report says. The PDF, HTML and xlsx writers decide only how it looks.

namespace plumbline {

/// Why a study's results must not be taken at face value.
struct Caution {
    /// A word or two, for the head of each page.
    QString mark;
    QString sentence;
};

struct Chapter {
    QString name;
    /// The kind of study, and the range that is covered.
    QString scope;
    Status status;
    std::vector<Caution> cautions;
    std::vector<Block> findings;
    std::vector<Block> audit;
    /// From the first item that it covers to the last.
    RowRange items;
};

struct StudyChoice {
    StudyPointer study;
    RowRange range;
    /// The entries that touch those items.
    Trail trail;
    Selection selection;
};

/// Whether a study is reported on unless the user says otherwise.
bool hasContent(const Study &study);

/// The lots that the selections name, as a heading gives them; empty if none does.
QString selectedLots(const std::vector<StudyChoice> &choices);
/// A heading must not name one lot over the rows of another, so this selects it where the study has lots and none is
/// selected.
Selection withLot(Selection selection, const Study &study, const QString &lot);

/// Throws if the range holds none of the study's items.
std::vector<Chapter> composeChapters(const std::vector<StudyChoice> &choices, const Progress &progress);

/// A table of blank boxes to sign in.
struct SignOff {
    QString title;
    QString statement;
    QStringList columns;
    QStringList roles;
};

struct Report {
    ReportDetails details;
    std::vector<Chapter> chapters;
    QDateTime created = QDateTime::currentDateTime();

    /// One page that goes into another document, and so has no lines to sign.
    bool isBrief = false;

    QString title() const;
    /// Part, lot and date, as far as they are given.
    Facts facts() const;
    QString createdText() const;
    SignOff signOff() const;

    /// "Plumbline 1.0.0".
    static QString program();
    static QString auditTitle();
};

Report briefReport(const ReportDetails &details, const Study &study, const Selection &selection,
                   const Contrast &contrast);

/// Any picture file as a PNG of a size fit for ReportDetails::logo.
QByteArray readLogo(const QString &path);

} // namespace plumbline
