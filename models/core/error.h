#pragma once

#include <QString>

#include <stdexcept>

namespace plumbline {

/// Something the user can put right. The message is shown as it is, so it names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Thrown by Progress once the user has cancelled; never shown.
class Cancelled : public std::exception {};

} // namespace plumbline
