#include "models/live/jsonrows.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/table/clocks.h"
#include "models/table/columnnames.h"
#include "models/table/numbertext.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace plumbline {
namespace {

QJsonValue valueAt(const QJsonObject &object, const QString &key)
{
    if (QJsonValue value = object.value(key); !value.isUndefined())
        return value;
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (field.key().compare(key, Qt::CaseInsensitive) == 0)
            return field.value();
    }
    QJsonValue value = object;
    for (const QString &step : key.split(u'.')) {
        bool isPosition = false;
        const int position = step.toInt(&isPosition);
        value = value.isArray() && isPosition ? value[position] : value[step];
    }
    return value;
}

QJsonDocument parsed(const QByteArray &message)
{
    constexpr qsizetype longest = 16 << 20;
    if (message.size() > longest)
        throw Error(Text::tr("It is longer than 16 MB."));
    if (QJsonDocument document = QJsonDocument::fromJson(message); !document.isNull())
        return document;
    // Python's json module writes a missing number as NaN.
    static const QRegularExpression notANumber(QStringLiteral(R"(:\s*NaN(?=\s*[,}]))"));
    return QJsonDocument::fromJson(QString::fromUtf8(message).replace(notANumber, QStringLiteral(":null")).toUtf8());
}

double numberOf(const Column &column, const QJsonValue &value)
{
    if (value.isString())
        return cellFromText(column, value.toString());
    if (value.isBool())
        return value.toBool() ? 1 : 0;
    if (column.kind == ColumnKind::Time)
        return timeFromUnixTime(value.toDouble(missing)) + shiftBetween(0, zoneOfUnit(column.unit));
    return value.toDouble(missing);
}

QString textOf(const QJsonValue &value)
{
    // Whole numbers go by toVariant(), which keeps all the digits of a serial number.
    return value.isNull() || value.isUndefined() ? QString() : value.toVariant().toString();
}

/// A text that would not stay as it is written if it were read as a number.
bool isCode(const QJsonValue &value)
{
    const QString text = value.toString().trimmed();
    return !text.isEmpty() && QString::number(text.toInt()) != text;
}

} // namespace

JsonRows::JsonRows(const Table &columns, const QStringList &fields)
{
    for (const Column &column : columns.columns)
        m_fields.emplace_back(column, column.name).isContext = roleOf(column) > ColumnRole::Ignored;
    for (const QString &field : fields) {
        const Column &column = columns.column(field.section(u'@', 0, -2));
        m_fields[&column - columns.columns.data()].key = field.section(u'@', -1);
    }
}

void JsonRows::add(const QByteArray &message)
{
    const std::size_t before = m_rowCount;
    try {
        const QJsonDocument document = parsed(message);
        const QJsonArray objects = document.isObject() ? QJsonArray{document.object()} : document.array();
        if (objects.isEmpty())
            throw Error(Text::tr("It is not a JSON object."));
        for (const QJsonValue object : objects)
            addRow(object.toObject());
    } catch (const Error &) {
        m_rowCount = before;
        for (Field &field : m_fields) {
            field.numbers.resize(std::min(field.numbers.size(), before));
            field.texts.resize(std::min(field.texts.size(), qsizetype(before)));
        }
        throw;
    }
}

/// A lot, a cavity or the like comes along even if the study's files had none, or had it under another name.
void JsonRows::addContextFields(const QJsonObject &object)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString key = member.key();
        if (member.value().isArray() || member.value().isObject() || m_seenKeys.contains(key))
            continue;
        constexpr qsizetype mostRemembered = 10'000;
        if (m_seenKeys.size() < mostRemembered)
            m_seenKeys.insert(key);
        const ColumnRole role = roleByName(key);
        const bool isTaken = std::ranges::any_of(m_fields, [&](const Field &field) {
            return field.key.compare(key, Qt::CaseInsensitive) == 0 || field.column.name == key;
        });
        if (role <= ColumnRole::Ignored || isTaken)
            continue;
        const auto same =
            std::ranges::find_if(m_fields, [&](const Field &field) { return roleOf(field.column) == role; });
        if (same == m_fields.end())
            m_fields.push_back(
                {{.name = key, .kind = ColumnKind::Text}, key, {}, QStringList(qsizetype(m_rowCount)), true});
        else
            same->aliases.append(key);
    }
}

void JsonRows::addRow(const QJsonObject &object)
{
    addContextFields(object);
    bool hasAny = false;
    for (Field &field : m_fields) {
        QJsonValue value = valueAt(object, field.key);
        for (const QString &alias : std::as_const(field.aliases))
            value = value.isUndefined() ? object.value(alias) : value;
        // Lots that have been numbers so far may not stay so.
        if (field.isContext && field.column.kind == ColumnKind::Number && isCode(value)) {
            const Column sofar{.values = std::exchange(field.numbers, {})};
            for (Index row = 0; row < sofar.values.size(); ++row)
                field.texts.append(sofar.text(row));
            field.column.kind = ColumnKind::Text;
        }
        if (value.isArray() || value.isObject())
            throw Error(Text::tr("Its field “%1” holds more than one value.").arg(field.key));
        hasAny = hasAny || (!value.isUndefined() && !field.isContext);
        if (field.column.kind == ColumnKind::Text)
            field.texts.append(textOf(value));
        else
            field.numbers.push_back(numberOf(field.column, value));
    }
    if (!hasAny)
        throw Error(Text::tr("It has none of the study's columns."));
    ++m_rowCount;
}

Table JsonRows::take()
{
    Table table;
    if (std::exchange(m_rowCount, 0) == 0)
        return table;
    for (Field &field : m_fields) {
        Column &column = table.columns.emplace_back(field.column);
        const Column texts = Column::fromTexts(column.name, std::exchange(field.texts, {}));
        column.labels = texts.labels;
        column.values = column.kind == ColumnKind::Text ? texts.values : std::exchange(field.numbers, {});
    }
    return table;
}

QByteArray jsonOfRow(const Table &table, Index row)
{
    QJsonObject object;
    for (const Column &column : table.columns) {
        const double value = column.values[row];
        object.insert(column.name, std::isnan(value)                   ? QJsonValue()
                                   : column.kind == ColumnKind::Number ? QJsonValue(value)
                                                                       : QJsonValue(column.text(row)));
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

double cellFromText(const Column &column, const QString &text)
{
    const std::string bytes = text.trimmed().toStdString();
    if (meansMissing(bytes))
        return missing;
    const bool isTime = column.kind == ColumnKind::Time;
    const SpelledNumber number = parseNumber(bytes);
    const SpelledTime time = parseTime(bytes);
    const double usual = isTime ? time.with(DateOrder::DayFirst) : number.withPoint;
    const double other = isTime ? time.with(DateOrder::MonthFirst) : number.withComma;
    if (std::isnan(usual) && std::isnan(other)) {
        throw Error(
            (isTime ? Text::tr("“%1” in “%2” is not a date or a time.") : Text::tr("“%1” in “%2” is not a number."))
                .arg(text.left(40), column.name));
    }
    // A point is a decimal point, but one value alone cannot tell what the comma in 1,234 is, or the order of 03/04.
    if (usual != other && !std::isnan(usual) && !std::isnan(other) && (isTime || text.contains(u',')))
        throw Error(Text::tr("“%1” in “%2” can be read in two ways.").arg(text.left(40), column.name));
    return (std::isnan(usual) ? other : usual) + (isTime ? shiftBetween(time.zone, zoneOfUnit(column.unit)) : 0);
}

} // namespace plumbline
