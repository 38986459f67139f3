#pragma once

#include "models/table/table.h"

#include <QSet>

class QJsonObject;

namespace plumbline {

/// Gathers rows from JSON objects. A column takes the field of its name, unless `fields` has "COLUMN@KEY" for it; dots
/// in a key lead into nested objects and arrays. A field that is absent or null is a blank cell.
class JsonRows {
public:
    /// Throws if a field is for a column that there is not.
    JsonRows(const Table &columns, const QStringList &fields);

    /// One object, or an array of them. Throws, adding nothing, if the message is malformed.
    void add(const QByteArray &message);
    /// The rows since the last call.
    Table take();

private:
    struct Field {
        Column column;
        QString key;
        std::vector<double> numbers;
        QStringList texts;
        /// A lot or the like, which alone makes no row.
        bool isContext = false;
        /// Other keys that it has come under.
        QStringList aliases;
    };

    void addContextFields(const QJsonObject &object);
    void addRow(const QJsonObject &object);

    std::vector<Field> m_fields;
    std::size_t m_rowCount = 0;
    QSet<QString> m_seenKeys;
};

/// One row as a JSON object, keyed by column, with null for a blank cell.
QByteArray jsonOfRow(const Table &table, Index row);

/// A number, or a date and time, as a Number or Time column holds it; missing if the text is blank or NA. Throws if it
/// is neither.
double cellFromText(const Column &column, const QString &text);

} // namespace plumbline
