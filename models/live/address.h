#pragma once

#include <QList>
#include <QStringList>

namespace plumbline {

enum class Scheme { File, Folder, Replay, Mqtt, Modbus };

/// Where live data comes from or goes to; docs/live.md gives the spelling.
struct Address {
    Scheme scheme = Scheme::File;
    /// An absolute path, or the topic.
    QString path;
    QString host;
    int port = 0;
    bool usesTls = false;
    QString user;
    /// In no text that this class gives, its error messages included.
    QString password;
    QList<std::pair<QString, QString>> options;

    /// Throws unless the address and all its options make sense.
    static Address parse(const QString &text);

    /// Parses to the same address, less the password.
    QString text() const;
    /// Without user and options: the name by which the source is shown, and known again after a restart.
    QString name() const;

    /// Empty if it is not given.
    QString option(QStringView key) const;
    QStringList allOptions(QStringView key) const;
    double number(QStringView key, double byDefault) const;
    /// In place of those that it has; empty values are left out.
    void setOption(const QString &key, const QStringList &values);
};

/// Throws unless results can be published there without coming back in through one of the sources.
void requirePublishable(const Address &target, const QList<Address> &sources);

} // namespace plumbline
