#include "models/live/address.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/live/registermap.h"

#include <QDir>
#include <QUrl>

#include <mosquitto.h>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

struct OptionRule {
    Scheme scheme;
    QStringView key;
    /// The words that it takes, if it is a choice.
    QStringView choices;
    /// Its range, if it is a number.
    double lowest = 0;
    double highest = 0;
};

constexpr OptionRule optionRules[] = {
    {Scheme::File, u"from", u"start, end"},
    {Scheme::File, u"curves"},
    {Scheme::File, u"encoding"},
    {Scheme::File, u"separator", u"comma, semicolon, tab, bar, space"},
    {Scheme::File, u"decimal", u"point, comma"},
    {Scheme::File, u"dates", u"dmy, mdy, ymd"},
    {Scheme::Folder, u"from", u"start, end"},
    {Scheme::Folder, u"encoding"},
    {Scheme::Folder, u"settle", {}, 0, 3600},
    {Scheme::Replay, u"speed", {}, 0.01, 1e9},
    {Scheme::Replay, u"encoding"},
    {Scheme::Mqtt, u"field"},
    {Scheme::Mqtt, u"curves"},
    {Scheme::Mqtt, u"ca"},
    {Scheme::Mqtt, u"client"},
    {Scheme::Mqtt, u"protocol", u"5, 3.1.1"},
    {Scheme::Modbus, u"column"},
    {Scheme::Modbus, u"curves"},
    {Scheme::Modbus, u"counter"},
    {Scheme::Modbus, u"words", u"high-first, low-first"},
    {Scheme::Modbus, u"unit", {}, 0, 255},
    {Scheme::Modbus, u"poll", {}, 0.01, 86400},
};

bool isLocal(Scheme scheme)
{
    return scheme != Scheme::Mqtt && scheme != Scheme::Modbus;
}

QString prefixOf(const Address &address)
{
    constexpr QStringView prefixes[] = {u"file:", u"folder:", u"replay:", u"mqtt://", u"modbus://"};
    return address.usesTls ? u"mqtts://"_s : prefixes[int(address.scheme)].toString();
}

QStringList keysOf(Scheme scheme)
{
    QStringList keys;
    for (const OptionRule &rule : optionRules) {
        if (rule.scheme == scheme)
            keys.append(rule.key.toString());
    }
    return keys;
}

void checkOption(Scheme scheme, const QString &key, const QString &value)
{
    const auto rule = std::find_if(std::begin(optionRules), std::end(optionRules),
                                   [&](const OptionRule &rule) { return rule.scheme == scheme && rule.key == key; });
    if (rule == std::end(optionRules))
        throw Error(Text::tr("The address has an unknown option. It may have: %1.").arg(keysOf(scheme).join(u", ")));
    if (!rule->choices.isEmpty() && !rule->choices.split(u", ").contains(value))
        throw Error(Text::tr("The option “%1” must be one of: %2.").arg(key, rule->choices));
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (rule->highest > 0 && !(isNumber && number >= rule->lowest && number <= rule->highest)) {
        throw Error(Text::tr("The option “%1” must be a number from %2 to %3.")
                        .arg(key, formatNumber(rule->lowest), formatNumber(rule->highest)));
    }
    if (key == u"field" && value.indexOf(u'@') < 1)
        throw Error(Text::tr("The option “field” is written COLUMN@KEY."));
}

void readOptions(Address &address, const QString &query)
{
    for (const QString &part : query.split(u'&', Qt::SkipEmptyParts)) {
        const QString key = part.section(u'=', 0, 0);
        const QString value = QUrl::fromPercentEncoding(part.section(u'=', 1).toUtf8());
        checkOption(address.scheme, key, value);
        address.options.append({key, value});
    }
}

/// A path is taken as it is written, so a question mark in it starts the options only if one of them follows.
void readLocal(Address &address, QString rest)
{
    const qsizetype mark = rest.lastIndexOf(u'?');
    if (mark >= 0 && keysOf(address.scheme).contains(rest.mid(mark + 1).section(u'=', 0, 0))) {
        readOptions(address, rest.mid(mark + 1));
        rest.truncate(mark);
    }
    if (rest.startsWith(u"///"))
        rest = QUrl(u"file:"_s + rest).toLocalFile();
    if (rest.isEmpty())
        throw Error(Text::tr("The address has no path."));
    address.path = QDir::cleanPath(QFileInfo(rest).absoluteFilePath());
}

void readRemote(Address &address, const QString &text)
{
    // "#" is MQTT's wildcard here, not the start of a fragment.
    const QUrl url(QString(text).replace(u'#', u"%23"_s));
    // An "@" in the path means that a "/" in the password has ended the host early.
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || url.path(QUrl::FullyEncoded).contains(u'@')) {
        throw Error(Text::tr("The address needs a host, and may have a port from 1 to 65535. In a user name, password "
                             "or topic, write @ as %40; in a password, write / as %2F and ? as %3F."));
    }
    const bool isMqtt = address.scheme == Scheme::Mqtt;
    address.host = url.host();
    address.port = url.port(!isMqtt ? 502 : address.usesTls ? 8883 : 1883);
    address.user = url.userName();
    address.password = url.password();
    address.path = url.path().mid(1);
    readOptions(address, url.query(QUrl::FullyEncoded));
    if (isMqtt && (address.path.isEmpty() || mosquitto_sub_topic_check(qUtf8Printable(address.path)) != 0))
        throw Error(Text::tr("The address needs a topic after the host, as in mqtt://broker:1883/line4/shots."));
    if (!address.usesTls && !address.option(u"ca").isEmpty())
        throw Error(Text::tr("A certificate is of use only with TLS. Begin the address with mqtts://."));
    if (!isMqtt)
        RegisterMap::of(address);
}

QString encoded(const QString &text, const QByteArray &plain)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, plain));
}

QString placeOf(const Address &address, const QString &path)
{
    const QString host = address.host.contains(u':') ? u'[' + address.host + u']' : address.host;
    return host + u':' + QString::number(address.port) + (path.isEmpty() ? path : u'/' + path);
}

} // namespace

Address Address::parse(const QString &text)
{
    for (const Address &kind :
         {Address{Scheme::File}, Address{Scheme::Folder}, Address{Scheme::Replay}, Address{Scheme::Mqtt},
          Address{.scheme = Scheme::Mqtt, .usesTls = true}, Address{Scheme::Modbus}}) {
        const QString prefix = prefixOf(kind);
        if (!text.startsWith(prefix, Qt::CaseInsensitive))
            continue;
        Address address = kind;
        if (isLocal(kind.scheme))
            readLocal(address, text.mid(prefix.size()));
        else
            readRemote(address, text);
        return address;
    }
    throw Error(Text::tr("An address begins with file:, folder:, replay:, mqtt://, mqtts:// or modbus://."));
}

QString Address::name() const
{
    return prefixOf(*this) + (isLocal(scheme) ? path : placeOf(*this, path));
}

QString Address::text() const
{
    QStringList query;
    for (const auto &[key, value] : options)
        query.append(key + u'=' + encoded(value, "@:/,"));
    const QString login = user.isEmpty() ? user : encoded(user, {}) + u'@';
    return prefixOf(*this) + (isLocal(scheme) ? path : login + placeOf(*this, encoded(path, "/+#$"))) +
           (query.isEmpty() ? QString() : u'?' + query.join(u'&'));
}

QString Address::option(QStringView key) const
{
    const QStringList values = allOptions(key);
    return values.isEmpty() ? QString() : values.back();
}

QStringList Address::allOptions(QStringView key) const
{
    QStringList values;
    for (const auto &option : options) {
        if (option.first == key)
            values.append(option.second);
    }
    return values;
}

double Address::number(QStringView key, double byDefault) const
{
    return option(key).isEmpty() ? byDefault : option(key).toDouble();
}

void Address::setOption(const QString &key, const QStringList &values)
{
    options.removeIf([&](const auto &option) { return option.first == key; });
    for (const QString &value : values) {
        if (!value.isEmpty())
            options.append({key, value});
    }
}

void requirePublishable(const Address &target, const QList<Address> &sources)
{
    if (target.scheme != Scheme::Mqtt || mosquitto_pub_topic_check(qUtf8Printable(target.path)) != 0)
        throw Error(Text::tr("Results are published to an MQTT topic without wildcards."));
    for (const Address &source : sources) {
        if (source.scheme != Scheme::Mqtt || source.host != target.host || source.port != target.port)
            continue;
        for (const QString &topic : {target.path, target.path + u"/alarms"_s}) {
            bool matches = false;
            mosquitto_topic_matches_sub(qUtf8Printable(source.path), qUtf8Printable(topic), &matches);
            if (matches)
                throw Error(
                    Text::tr("Results published to “%1” would come back as data. Pick another topic.").arg(topic));
        }
    }
}

} // namespace plumbline
