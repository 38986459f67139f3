#include "models/table/xmlarchive.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/readlimits.h"

#include <QRegularExpression>

#include <zip.h>

namespace plumbline {
namespace {

/// With its tree, a block fits in the processor's second cache.
constexpr Index blockBytes = 128 << 10;
constexpr std::size_t nowhere = std::string::npos;

bool endsInCdata(std::string_view text)
{
    // Searching for the "<" would stop at every tag.
    for (std::size_t at = 1; (at = text.find("![CDATA[", at)) != nowhere; ++at) {
        if (text[at - 1] == '<' && (at = text.find("]]>", at)) == nowhere)
            return true;
    }
    return false;
}

/// Takes whole items out of a list that is being unpacked. What it leaves is still a document.
class ItemCutter {
public:
    explicit ItemCutter(XmlList list) : m_list(list) {}

    /// The text before `fresh` was seen by the last call.
    std::string cut(std::string &text, std::size_t fresh)
    {
        if (m_start == nowhere)
            findList(text, fresh);
        if (m_start == nowhere)
            return {};
        const std::size_t from = std::max(fresh, m_start);
        const std::size_t last = std::string_view(text).substr(from).rfind(m_endTag);
        if (last == nowhere)
            return {};
        const std::size_t length = from + last + m_endTag.size() - m_start;
        if (endsInCdata(std::string_view(text).substr(m_start, length)))
            return {};
        std::string items = text.substr(m_start, length);
        text.erase(m_start, length);
        return items;
    }

private:
    void findList(std::string_view text, std::size_t fresh)
    {
        constexpr std::size_t longestTag = 4096;
        const std::size_t from = fresh - std::min(fresh, longestTag);
        const QRegularExpression startTag(
            QStringLiteral("<(\\w+:|)%1(?:\\s[^<>]*+)?>").arg(QString::fromLatin1(m_list.name)));
        const QString searched = QString::fromLatin1(text.substr(from));
        if (const QRegularExpressionMatch match = startTag.match(searched); match.hasMatch()) {
            m_start = from + std::size_t(match.capturedEnd());
            m_endTag = "</" + match.captured(1).toStdString().append(m_list.item) + '>';
        }
    }

    XmlList m_list;
    std::size_t m_start = nowhere;
    std::string m_endTag;
};

} // namespace

/// A part that is being unpacked.
class XmlArchive::Part {
public:
    Part(const XmlArchive &archive, const std::string &name)
        : m_archive(archive), m_name(name),
          m_file(zip_fopen(archive.m_zip.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose)
    {
        if (!m_file || zip_stat(archive.m_zip.get(), name.c_str(), ZIP_FL_NOCASE, &m_entry) != 0)
            throwDamaged(zip_strerror(archive.m_zip.get()));
        archive.requireModestSize(m_entry.size);
    }

    Index statedSize() const { return Index(m_entry.size); }

    std::string nextItems(ItemCutter &cutter)
    {
        const std::size_t fresh = m_text.size();
        unpackBlock();
        return cutter.cut(m_text, fresh);
    }

    /// All that was not taken out as items.
    pugi::xml_document rest(const Progress &progress)
    {
        while (unpackBlock())
            progress.check();
        pugi::xml_document document = parse(m_text, pugi::parse_default | pugi::parse_doctype, pugi::encoding_auto);
        // No workbook declares entities, and pugixml would leave their names in place of their values.
        if (document.find_child([](xml::Node node) { return node.type() == pugi::node_doctype; }))
            throwDamaged("parsing aborted at a DOCTYPE");
        return document;
    }

    pugi::xml_document parse(std::string_view text, unsigned options, pugi::xml_encoding encoding) const
    {
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            text.data(), text.size(), options | pugi::parse_embed_pcdata | pugi::parse_ws_pcdata_single, encoding);
        if (!result)
            throwDamaged(result.description());
        return document;
    }

private:
    bool unpackBlock()
    {
        const std::size_t held = m_text.size();
        if (qint64(held) > limits::xmlTreeBytes) {
            throw Error(Text::tr("%1 has more than the limit of %2 MB of formatting. Save the sheet as CSV.")
                            .arg(m_archive.m_name, QString::number(limits::xmlTreeBytes / 1'000'000)));
        }
        m_text.resize(held + blockBytes);
        const zip_int64_t length = zip_fread(m_file.get(), m_text.data() + held, blockBytes);
        if (length < 0)
            throwDamaged(zip_file_strerror(m_file.get()));
        m_text.resize(held + std::size_t(length));
        // The size that the file states may be a lie.
        m_archive.requireModestSize(m_unpacked += quint64(length));
        return length > 0;
    }

    [[noreturn]] void throwDamaged(const char *cause) const
    {
        m_archive.throwDamaged(QString::fromStdString(m_name + ": " + cause));
    }

    const XmlArchive &m_archive;
    std::string m_name;
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    zip_stat_t m_entry{};
    std::string m_text;
    quint64 m_unpacked = 0;
};

XmlArchive::XmlArchive(QByteArray bytes, QString name) : m_bytes(std::move(bytes)), m_name(std::move(name))
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(m_bytes.constData(), zip_uint64_t(m_bytes.size()), 0, &error);
    zip_t *opened = zip_open_from_source(source, ZIP_RDONLY, &error);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!opened) {
        zip_source_free(source);
        throwDamaged(cause);
    }
    m_zip.reset(opened, zip_discard);
}

bool XmlArchive::contains(const std::string &part) const
{
    return zip_name_locate(m_zip.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

pugi::xml_document XmlArchive::read(const std::string &part, const Progress &progress) const
{
    return Part(*this, part).rest(progress);
}

void XmlArchive::readList(const std::string &part, XmlList list, const Progress &progress,
                          const std::function<void(xml::Node, const InTurn &)> &take) const
{
    Part source(*this, part);
    ItemCutter cutter(list);
    parallelInTurns(source.statedSize(), blockBytes, progress, [&](Index, Index, const InTurn &inTurn) {
        std::string items;
        inTurn([&] { items = source.nextItems(cutter); });
        take(source.parse(items, pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8), inTurn);
    });
    take(xml::descendant(source.rest(progress), list.name), atOnce);
}

void XmlArchive::requireModestSize(quint64 bytes) const
{
    constexpr qint64 alwaysAllowed = 20'000'000;
    if (bytes > quint64(limits::unpackingRatio * m_bytes.size() + alwaysAllowed)) {
        throw Error(Text::tr("%1 unpacks to more than %2 times its size, as a zip bomb does, and was not read.")
                        .arg(m_name, QString::number(limits::unpackingRatio)));
    }
    if (bytes > quint64(limits::wholeFileBytes)) {
        throw Error(Text::tr("%1 unpacks to more than the limit of %2 GB. Save the sheet as CSV.")
                        .arg(m_name, QString::number(limits::wholeFileBytes / 1'000'000'000)));
    }
}

void XmlArchive::throwDamaged(const QString &cause) const
{
    throw Error(Text::tr("%1 is damaged, or is not an xlsx workbook (%2).").arg(m_name, cause));
}

} // namespace plumbline
