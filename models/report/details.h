#pragma once

#include <QByteArray>
#include <QString>

namespace plumbline {

enum class Paper { A4, Letter };

/// What heads a project's reports.
struct ReportDetails {
    QString title;
    QString company;
    QString part;
    QString lot;
    QByteArray logo; ///< PNG.
    Paper paper = Paper::A4;

    bool operator==(const ReportDetails &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("title", title);
        a("company", company);
        a("part", part);
        a("lot", lot);
        a("logo", logo);
        a("paper", paper);
    }
};

} // namespace plumbline
