#pragma once

#include "models/core/parallel.h"
#include "models/table/xml.h"

#include <QByteArray>

struct zip;

namespace plumbline {

/// An element that may have millions of children, and their name.
struct XmlList {
    std::string_view name;
    std::string_view item;
};

/// A zip file of XML parts. Reading one throws if it is missing, damaged or a zip bomb.
class XmlArchive {
public:
    /// `name` stands for the file in messages.
    XmlArchive(QByteArray bytes, QString name);

    bool contains(const std::string &part) const;
    pugi::xml_document read(const std::string &part, const Progress &progress) const;
    /// Never holds the whole list: `take` gets one run of items after another as a node's children, on several threads.
    void readList(const std::string &part, XmlList list, const Progress &progress,
                  const std::function<void(xml::Node run, const InTurn &)> &take) const;

    /// Throws unless an honest file of this size could unpack to so many bytes.
    void requireModestSize(quint64 bytes) const;
    [[noreturn]] void throwDamaged(const QString &cause) const;

private:
    class Part;

    QByteArray m_bytes;
    QString m_name;
    std::shared_ptr<zip> m_zip;
};

} // namespace plumbline
