#include "widgets/import/preview.h"

#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/translate.h"
#include "models/table/bytesource.h"

#include <QFileInfo>
#include <QSettings>
#include <QStringDecoder>

namespace plumbline {
namespace {

struct Remembered {
    ReadOptions options;
    QStringList columns;

    template <class A>
    void fields(A &a)
    {
        a("options", options);
        a("columns", columns);
    }
};

ByteSource open(const ImportRequest &request)
{
    if (request.path.isEmpty())
        return {request.pastedText.toUtf8(), Text::tr("Pasted text"), true};
    return {request.path, true};
}

QByteArrayView startOf(const ByteSource &source)
{
    return source.block().first(std::min<qsizetype>(source.block().size(), 32'000));
}

/// A text file is known by its first line, and a workbook by its name; both without digits, which dates change.
QString kindOf(const ImportRequest &request, const ByteSource &source)
{
    const QByteArray start = startOf(source).toByteArray().trimmed();
    QByteArray signature = start.startsWith("PK\x03\x04") ? source.name().toUtf8() : start.left(start.indexOf('\n'));
    signature.removeIf([](char c) { return (c >= '0' && c <= '9') || c == '\r'; });
    return QStringLiteral("import/") + checksum(signature + toBytes(request.roles)).left(16);
}

QString firstLinesOf(const ByteSource &source, const QString &encoding)
{
    const auto marked = QStringDecoder::encodingForData(source.block());
    QStringDecoder decoder = marked || encoding.isEmpty() ? QStringDecoder(marked.value_or(QStringDecoder::Utf8))
                                                          : QStringDecoder(encoding.toLatin1().constData());
    const QString text = decoder.isValid() ? decoder.decode(startOf(source)) : QString();
    QStringList lines = text.chopped(text.endsWith(u'\n')).split(u'\n').mid(0, 100);
    for (qsizetype i = 0; i < lines.size(); ++i)
        lines[i] = QStringLiteral("%1  ").arg(i + 1, 3) + lines[i].left(400).remove(u'\r');
    return text.contains(QChar(0)) ? QString() : lines.join(u'\n');
}

Preview attempt(const ImportRequest &request, const ReadOptions &options, const Progress &progress)
{
    Preview preview{.options = options};
    try {
        ByteSource source = open(request);
        preview.kind = kindOf(request, source);
        preview.firstLines = firstLinesOf(source, options.encoding);
        readSource(source, options, progress, preview.reading);
        if (request.guessRoles && preview.reading.table.rowCount() > 0)
            preview.guessedRoles = request.guessRoles(preview.reading.table);
    } catch (const ChoiceNeeded &error) {
        preview.problem = error.message();
        preview.needed = error.option();
    } catch (const Error &error) {
        preview.problem = error.message();
    }
    return preview;
}

Remembered recall(const ImportRequest &request)
{
    try {
        return fromBytes<Remembered>(QSettings().value(kindOf(request, open(request))).toByteArray());
    } catch (const Error &) {
        return {}; // The attempt to read the file will say why.
    }
}

} // namespace

Preview makePreview(const ImportRequest &request, const std::optional<ReadOptions> &options, const Progress &progress)
{
    if (options)
        return attempt(request, *options, progress);
    if (const Remembered remembered = recall(request); !remembered.columns.isEmpty()) {
        Preview preview = attempt(request, remembered.options, progress);
        const auto known = std::count_if(remembered.columns.begin(), remembered.columns.end(),
                                         [&](const QString &name) { return preview.reading.table.find(name); });
        preview.usesRemembered = true;
        if (2 * known > remembered.columns.size())
            return preview;
    }
    return attempt(request, {}, progress);
}

void rememberChoices(const Preview &preview)
{
    if (preview.options == ReadOptions())
        QSettings().remove(preview.kind);
    else
        QSettings().setValue(preview.kind,
                             toBytes(Remembered{preview.options, preview.reading.table.names().mid(0, 50)}));
}

} // namespace plumbline
