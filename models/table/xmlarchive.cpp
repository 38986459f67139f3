#include "models/table/xmlarchive.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/readlimits.h"

#include <expat.h>
#include <zip.h>

namespace plumbline {
namespace {

std::string_view localName(std::string_view name)
{
    return name.substr(name.rfind(':') + 1);
}

/// Carries exceptions round Expat, which is C.
struct Parse {
    const XmlHandlers &handlers;
    XML_Parser parser;
    std::string text;
    std::exception_ptr error;

    template <class Step>
    static void guarded(void *data, Step step)
    {
        Parse &parse = *static_cast<Parse *>(data);
        try {
            if (!parse.error)
                step(parse);
        } catch (...) {
            parse.error = std::current_exception();
            XML_StopParser(parse.parser, XML_FALSE);
        }
    }
};

void connect(Parse &target)
{
    XML_SetUserData(target.parser, &target);
    XML_SetStartElementHandler(target.parser, [](void *data, const char *name, const char **attributes) {
        Parse::guarded(data, [&](Parse &parse) {
            parse.text.clear();
            parse.handlers.start({localName(name), attributes});
        });
    });
    XML_SetEndElementHandler(target.parser, [](void *data, const char *name) {
        Parse::guarded(data, [&](Parse &parse) {
            if (parse.handlers.end)
                parse.handlers.end(localName(name), parse.text);
        });
    });
    XML_SetCharacterDataHandler(target.parser, [](void *data, const char *text, int length) {
        Parse::guarded(data, [&](Parse &parse) { parse.text.append(text, std::size_t(length)); });
    });
    // No workbook declares entities, and they can multiply without end.
    XML_SetStartDoctypeDeclHandler(target.parser, [](void *data, const char *, const char *, const char *, int) {
        XML_StopParser(static_cast<Parse *>(data)->parser, XML_FALSE);
    });
}

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const
{
    for (const char **pair = attributes; *pair; pair += 2) {
        if (localName(pair[0]) == wanted)
            return pair[1];
    }
    return {};
}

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

void XmlArchive::read(const std::string &part, const XmlHandlers &handlers, const Progress &progress) const
{
    zip_stat_t entry;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(m_zip.get(), part.c_str(), ZIP_FL_NOCASE),
                                                                  zip_fclose);
    if (!file || zip_stat(m_zip.get(), part.c_str(), ZIP_FL_NOCASE, &entry) != 0)
        throwDamaged(QString::fromStdString(part + ": " + zip_strerror(m_zip.get())));
    requireModestSize(entry.size);

    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    Parse parse{handlers, parser.get()};
    connect(parse);
    std::string block(std::min<zip_uint64_t>(entry.size + 1, 1 << 20), '\0');
    quint64 unpacked = 0;
    for (zip_int64_t length = 1; length > 0;) {
        length = zip_fread(file.get(), block.data(), block.size());
        if (length < 0)
            throwDamaged(QString::fromUtf8(zip_file_strerror(file.get())));
        // The size that the file states may be a lie.
        requireModestSize(unpacked += quint64(length));
        const XML_Status status = XML_Parse(parser.get(), block.data(), int(length), length == 0);
        if (parse.error)
            std::rethrow_exception(parse.error);
        if (status != XML_STATUS_OK)
            throwDamaged(QString::fromStdString(part + ": " + XML_ErrorString(XML_GetErrorCode(parser.get()))));
        progress.report(std::min(1.0, double(unpacked) / double(entry.size + 1)));
    }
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
