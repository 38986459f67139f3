#pragma once

#include "models/table/xmlarchive.h"

#include <QStringList>

namespace plumbline {

/// An xlsx file. Its sheets come out as text, so that titles, units and typed-in numbers are treated as in any table.
class WorkbookReader {
public:
    /// `name` stands for the file in messages.
    WorkbookReader(QByteArray bytes, const QString &name, const Progress &progress);

    QStringList sheets() const;
    QStringList visibleSheets() const;
    /// Gives a line for each row, empty ones too, with tabs between cells, ISO dates and texts in quotes.
    void readSheet(const QString &sheet, const Progress &progress,
                   const std::function<void(std::string_view lines)> &take) const;

private:
    struct Sheet {
        QString name;
        std::string part;
        bool isVisible;
    };
    enum class Format { Number, Date, Clock };
    class RowSpeller;

    void readStyles(const std::string &part, const Progress &progress);
    void readSharedTexts(const std::string &part, const Progress &progress);

    QString m_name;
    XmlArchive m_archive;
    std::vector<Sheet> m_sheets;
    std::vector<Format> m_styles;
    std::vector<std::string> m_sharedTexts;
    bool m_countsFrom1904 = false;
};

} // namespace plumbline
