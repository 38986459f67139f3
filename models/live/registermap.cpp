#include "models/live/registermap.h"

#include "models/core/error.h"
#include "models/core/series.h"
#include "models/core/translate.h"
#include "models/live/address.h"

#include <bit>
#include <cmath>

namespace plumbline {

using namespace Qt::StringLiterals;

QStringList Register::bankNames()
{
    return {u"holding"_s, u"input"_s};
}

QStringList Register::typeNames()
{
    return {u"u16"_s, u"i16"_s, u"u32"_s, u"i32"_s, u"f32"_s, u"f64"_s};
}

Register Register::parse(const QString &text)
{
    const QStringList parts = text.split(u':');
    const qsizetype bank = bankNames().indexOf(parts.value(0));
    const qsizetype type = typeNames().indexOf(parts.value(2));
    bool hasAddress = false;
    bool hasScale = false;
    bool hasOffset = false;
    const Register result{RegisterBank(std::max<qsizetype>(bank, 0)), parts.value(1).toUShort(&hasAddress),
                          RegisterType(std::max<qsizetype>(type, 0)), parts.value(3, u"1"_s).toDouble(&hasScale),
                          parts.value(4, u"0"_s).toDouble(&hasOffset)};
    if (bank < 0 || type < 0 || parts.size() > 5 || !hasAddress || result.address + result.wordCount() > 0x10000 ||
        !hasScale || !hasOffset || !std::isfinite(result.scale + result.offset)) {
        throw Error(Text::tr("“%1” is not a register. Write BANK:ADDRESS:TYPE[:SCALE[:OFFSET]], with the bank holding "
                             "or input, an address from 0 to 65535, and one of the types %2.")
                        .arg(text, typeNames().join(u", ")));
    }
    return result;
}

int Register::wordCount() const
{
    return type == RegisterType::Float64 ? 4 : type == RegisterType::UInt16 || type == RegisterType::Int16 ? 1 : 2;
}

double Register::value(std::span<const quint16> words, WordOrder order) const
{
    quint64 bits = 0;
    for (int i = 0; i < wordCount(); ++i)
        bits = bits << 16 | words[order == WordOrder::HighFirst ? i : wordCount() - 1 - i];
    const double raw = type == RegisterType::Int16     ? qint16(bits)
                       : type == RegisterType::Int32   ? qint32(bits)
                       : type == RegisterType::Float32 ? double(std::bit_cast<float>(quint32(bits)))
                       : type == RegisterType::Float64 ? std::bit_cast<double>(bits)
                                                       : double(bits);
    return std::isfinite(raw) ? raw * scale + offset : missing;
}

RegisterMap RegisterMap::of(const Address &address)
{
    RegisterMap map{.wordOrder = address.option(u"words") == u"low-first" ? WordOrder::LowFirst : WordOrder::HighFirst};
    QStringList names;
    for (const QString &text : address.allOptions(u"column")) {
        const QString name = text.section(u'@', 0, -2);
        if (!text.contains(u'@') || name.isEmpty() || names.contains(name))
            throw Error(Text::tr("Write each column once, as in column=pressure@holding:10:f32, not “%1”.").arg(text));
        names.append(name);
        map.entries.push_back({name, Register::parse(text.section(u'@', -1))});
    }
    if (map.entries.empty() || !address.path.isEmpty())
        throw Error(
            Text::tr("A Modbus address lists its registers, as in modbus://plc?column=pressure@holding:10:f32."));
    if (!address.option(u"counter").isEmpty())
        map.counter = Register::parse(address.option(u"counter"));
    return map;
}

} // namespace plumbline
