#pragma once

#include "models/core/progress.h"

#include <QByteArray>

#include <functional>
#include <string_view>

struct zip;

namespace plumbline {

/// The start of an XML element. Names are without their namespace prefix.
struct XmlElement {
    std::string_view name;
    const char **attributes;

    /// Empty if there is none.
    std::string_view attribute(std::string_view wanted) const;
};

struct XmlHandlers {
    std::function<void(const XmlElement &)> start;
    /// With the text since the last element started.
    std::function<void(std::string_view name, std::string_view text)> end;
};

/// A zip file of XML parts, which are unpacked only as far as they are read.
class XmlArchive {
public:
    /// `name` stands for the file in messages.
    XmlArchive(QByteArray bytes, QString name);

    bool contains(const std::string &part) const;
    /// Throws if the part is missing, damaged or a zip bomb.
    void read(const std::string &part, const XmlHandlers &handlers, const Progress &progress) const;

    /// Throws unless an honest file of this size could unpack to so many bytes.
    void requireModestSize(quint64 bytes) const;
    [[noreturn]] void throwDamaged(const QString &cause) const;

private:
    QByteArray m_bytes;
    QString m_name;
    std::shared_ptr<zip> m_zip;
};

} // namespace plumbline
