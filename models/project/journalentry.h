#pragma once

#include "models/studies/study.h"

namespace plumbline {

/// One arrival, as the project file keeps it.
struct JournalEntry {
    qint64 number = 0;
    /// Which source delivered it, and that source's own note of how far it has come. A publisher leaves such notes too.
    QString source;
    QByteArray mark;
    /// As in a Time column.
    double time = 0;
    /// Set if the arrival belongs to a step that can be undone; see Connection::steps.
    QUuid step;
    Arrival arrival;
    QStringList malformed;
    QStringList gaps;
    /// The results as they were shown at the time.
    Table lines;
    QStringList alarms;
    Terms terms;
    std::vector<AlarmDetail> alarmDetails;

    template <class A>
    void fields(A &a)
    {
        int format = formatVersion;
        a("format", format);
        a("time", time);
        a("step", step);
        a("rows", arrival.rows);
        a("files", arrival.files);
        a("folder", arrival.folder);
        a("malformed", malformed);
        a("gaps", gaps);
        a("lines", lines);
        a("alarms", alarms);
        a("terms", terms);
        a("alarmDetails", alarmDetails);
    }
};

/// Successive entries in one record. Stored singly, a row would cost ten times its numbers in names and framing.
struct JournalPack {
    /// What many entries have in common.
    struct Shape {
        QString source;
        QUuid step;
        Terms terms;
        QString folder;
        QStringList rowColumns;
        QStringList lineColumns;

        bool operator==(const Shape &) const = default;
        template <class A>
        void fields(A &a)
        {
            a("source", source);
            a("step", step);
            a("terms", terms);
            a("folder", folder);
            a("rowColumns", rowColumns);
            a("lineColumns", lineColumns);
        }
    };
    /// What few entries have.
    struct Texts {
        QStringList files;
        QStringList malformed;
        QStringList gaps;
        QStringList alarms;
        std::vector<AlarmDetail> alarmDetails;

        template <class A>
        void fields(A &a)
        {
            a("files", files);
            a("malformed", malformed);
            a("gaps", gaps);
            a("alarms", alarms);
            a("alarmDetails", alarmDetails);
        }
    };

    /// For each entry.
    Series<double> numbers;
    Series<double> times;
    Series<double> shapeOfEntry;
    Series<double> rowCounts;
    Series<double> lineCounts;
    std::vector<Shape> shapes;
    /// By the entry's position.
    std::map<Index, Texts> texts;
    /// Those of all entries, with every column that any has.
    Table rows;
    Table lines;

    /// False, adding nothing, if a column of the entry is of another kind or unit than its namesake here.
    bool add(const JournalEntry &entry);
    /// Without their marks.
    std::vector<JournalEntry> entriesAfter(qint64 number) const;

    template <class A>
    void fields(A &a)
    {
        int format = formatVersion;
        a("format", format);
        a("numbers", numbers);
        a("times", times);
        a("shapeOfEntry", shapeOfEntry);
        a("rowCounts", rowCounts);
        a("lineCounts", lineCounts);
        a("shapes", shapes);
        a("texts", texts);
        a("rows", rows);
        a("lines", lines);
    }
};

} // namespace plumbline
