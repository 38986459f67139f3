#include "models/core/packing.h"

#include "models/core/error.h"
#include "models/core/series.h"
#include "models/core/translate.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <optional>

namespace plumbline {
namespace {

enum class Form : quint8 { Plain, Constant, Offsets, Steps };

/// Followed by the doubles, or by `count` codes of `width` bytes and then the exceptions. A code of all ones is a
/// blank. Any other is, less `least`, a value's digits as a whole number or their step from the value before.
struct Header {
    Form form = Form::Plain;
    quint8 decimals = 0;
    quint16 width = 0;
    quint32 count = 0;
    qint64 first = 0;
    qint64 least = 0;
};

/// A value that the decimals do not give exactly.
struct Exception {
    quint64 position;
    double value;
};

constexpr double powersOfTen[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
constexpr qint64 noDigits = std::numeric_limits<qint64>::min();

bool haveSameBits(double a, double b)
{
    return std::bit_cast<quint64>(a) == std::bit_cast<quint64>(b);
}

qint64 digitsOf(double value, double scale)
{
    const double scaled = value * scale;
    if (!(std::abs(scaled) < 1e15))
        return noDigits;
    const auto digits = qint64(scaled + std::copysign(0.5, scaled));
    return haveSameBits(double(digits) / scale, value) ? digits : noDigits;
}

/// Those that suit a sample of the values; none if most have all of a double's digits.
std::optional<quint8> decimalsOf(std::span<const double> values)
{
    quint8 most = 0;
    int balance = 0;
    for (std::size_t i = 0; i < values.size(); i += values.size() / 64 + 1) {
        const auto suits = [&](double scale) { return digitsOf(values[i], scale) != noDigits; };
        const double *scale = std::find_if(std::begin(powersOfTen), std::end(powersOfTen), suits);
        if (scale != std::end(powersOfTen))
            most = std::max(most, quint8(scale - powersOfTen));
        balance += std::isnan(values[i]) ? 0 : scale != std::end(powersOfTen) ? 1 : -1;
    }
    return balance >= 0 ? std::optional(most) : std::nullopt;
}

QByteArray withHeader(const Header &header, std::span<const std::byte> body)
{
    QByteArray bytes(reinterpret_cast<const char *>(&header), sizeof header);
    return bytes.append(reinterpret_cast<const char *>(body.data()), std::ssize(body));
}

struct Extent {
    qint64 least = std::numeric_limits<qint64>::max() / 2;
    qint64 most = std::numeric_limits<qint64>::min() / 2;

    void add(qint64 value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    /// In bytes, with room for the code of a blank.
    int width(bool hasBlanks) const
    {
        return most <= least ? int(hasBlanks) : (int(std::bit_width(quint64(most - least) + 1)) + 7) / 8;
    }
};

/// Empty if it would save nothing.
QByteArray packDigits(std::span<const double> values, quint8 decimals)
{
    Header header{.decimals = decimals, .count = quint32(values.size()), .first = noDigits};
    std::vector<qint64> digits(values.size());
    std::vector<Exception> exceptions;
    Extent offsets, steps;
    bool hasBlanks = false;
    qint64 previous = noDigits;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if ((digits[i] = digitsOf(values[i], powersOfTen[decimals])) == noDigits) {
            hasBlanks = true;
            if (!haveSameBits(values[i], missing))
                exceptions.push_back({i, values[i]});
            continue;
        }
        offsets.add(digits[i]);
        if (previous == noDigits)
            header.first = digits[i];
        else
            steps.add(digits[i] - previous);
        previous = digits[i];
    }
    const bool bySteps = steps.width(hasBlanks) < offsets.width(hasBlanks);
    header.form = bySteps ? Form::Steps : Form::Offsets;
    header.width = quint16((bySteps ? steps : offsets).width(hasBlanks));
    header.least = (bySteps ? steps : offsets).least;
    const std::size_t codeBytes = values.size() * header.width;
    if (codeBytes + exceptions.size() * sizeof(Exception) >= 7 * values.size())
        return {};

    std::vector<std::byte> body(codeBytes + sizeof(quint64));
    previous = bySteps ? header.first - header.least : 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const qint64 code = digits[i] == noDigits ? -1 : digits[i] - previous - header.least;
        std::memcpy(&body[i * header.width], &code, sizeof code);
        previous = bySteps && digits[i] != noDigits ? digits[i] : previous;
    }
    body.resize(codeBytes);
    const std::span<const std::byte> listed = std::as_bytes(std::span(exceptions));
    body.insert(body.end(), listed.begin(), listed.end());
    return withHeader(header, body);
}

void require(bool isSound)
{
    if (!isSound)
        throw Error(Text::tr("An array has the wrong length."));
}

void unpackDigits(const Header &header, QByteArrayView body, double *values)
{
    const qsizetype codeBytes = qsizetype(header.count) * header.width;
    require(header.width < 8 && header.decimals < std::size(powersOfTen) && codeBytes <= body.size() &&
            (body.size() - codeBytes) % qsizetype(sizeof(Exception)) == 0);
    const quint64 ones = (quint64(1) << (8 * header.width)) - 1;
    const double scale = powersOfTen[header.decimals];
    const bool bySteps = header.form == Form::Steps;
    quint64 previous = bySteps ? quint64(header.first) - quint64(header.least) : 0;
    for (qsizetype i = 0; i < header.count; ++i) {
        // Each code is read as the top of the word that ends with it, for which the header leaves room in front.
        quint64 code = 0;
        std::memcpy(&code, body.data() + (i + 1) * header.width - sizeof code, sizeof code);
        code = (code >> ((64 - 8 * header.width) % 64)) & ones;
        const bool isBlank = code == ones && header.width > 0;
        const quint64 digits = previous + quint64(header.least) + code;
        values[i] = isBlank ? missing : double(qint64(digits)) / scale;
        previous = bySteps && !isBlank ? digits : previous;
    }
    for (qsizetype at = codeBytes; at < body.size(); at += sizeof(Exception)) {
        Exception exception{};
        std::memcpy(&exception, body.data() + at, sizeof exception);
        require(exception.position < header.count);
        values[exception.position] = exception.value;
    }
}

} // namespace

QByteArray pack(std::span<const double> values)
{
    const auto count = quint32(values.size());
    if (count > 0 && std::all_of(values.begin(), values.end(), [&](double v) { return haveSameBits(v, values[0]); }))
        return withHeader({.form = Form::Constant, .count = count, .first = std::bit_cast<qint64>(values[0])}, {});
    const std::optional<quint8> decimals = decimalsOf(values);
    const QByteArray packed = decimals ? packDigits(values, *decimals) : QByteArray();
    return packed.isEmpty() ? withHeader({.count = count}, std::as_bytes(values)) : packed;
}

void unpack(QByteArrayView bytes, std::vector<double> &values)
{
    Header header;
    require(bytes.size() >= qsizetype(sizeof header));
    std::memcpy(&header, bytes.data(), sizeof header);
    const QByteArrayView body = bytes.sliced(sizeof header);
    const std::size_t before = values.size();
    values.resize(before + header.count, std::bit_cast<double>(header.first));
    if (header.form == Form::Plain) {
        require(body.size() == qsizetype(header.count * sizeof(double)));
        std::copy(body.begin(), body.end(), reinterpret_cast<char *>(values.data() + before));
    } else if (header.form != Form::Constant) {
        unpackDigits(header, body, values.data() + before);
    }
}

} // namespace plumbline
