#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace plumbline {

struct Address;

enum class RegisterBank { Holding, Input };
enum class RegisterType { UInt16, Int16, UInt32, Int32, Float32, Float64 };
enum class WordOrder { HighFirst, LowFirst };

/// Where a value lies in a Modbus device, written BANK:ADDRESS:TYPE[:SCALE[:OFFSET]].
struct Register {
    RegisterBank bank = RegisterBank::Holding;
    /// Counted from 0, as it is sent.
    int address = 0;
    RegisterType type = RegisterType::UInt16;
    double scale = 1;
    double offset = 0;

    static Register parse(const QString &text);
    /// In the order of the enums.
    static QStringList bankNames();
    static QStringList typeNames();

    int wordCount() const;
    /// Scaled; missing if the words are no finite number.
    double value(std::span<const quint16> words, WordOrder order) const;
};

struct RegisterMap {
    struct Entry {
        QString column;
        Register place;
    };

    std::vector<Entry> entries;
    /// A row is taken each time that this changes; without it, at each poll.
    std::optional<Register> counter;
    WordOrder wordOrder = WordOrder::HighFirst;

    /// Throws if the address's options are not a whole map.
    static RegisterMap of(const Address &address);
};

} // namespace plumbline
