#pragma once

#include "models/core/blob.h"
#include "models/core/linkedpath.h"
#include "models/core/series.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <QUuid>

#include <cstring>
#include <functional>
#include <optional>
#include <type_traits>

// Saves and loads any type that lists its members:
//
//     template <class A> void fields(A &a) { a("lambda", lambda); a("weights", weights); }
//
// Members may be numbers, enums, QString, QByteArray, QUuid, LinkedPath, Blob, Eigen matrices, other such types, and
// optionals, shared pointers, pairs, vectors, lists, Series and std::maps of these. Names and enum values are the file
// format. A name that the file lacks keeps its default, so adding a member needs no migration.

namespace plumbline {

namespace archive {

template <class T, class A>
concept HasFields = requires(T &value, A &a) { value.fields(a); };
template <class T>
concept Dense = requires { T::RowsAtCompileTime; };
template <class T>
concept Pair = requires { typename T::second_type; };
template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept Pointer = std::is_same_v<T, std::shared_ptr<typename T::element_type>>;
template <class T>
concept Numbers = std::is_arithmetic_v<typename T::value_type> && requires(T &items) { items.data(); };

} // namespace archive

class Encoder {
public:
    struct Sink {
        /// Takes a long array, and returns the number under which it was stored.
        std::function<qint64(QByteArrayView)> array;
        std::function<void(const Blob &)> blob;
    };

    /// Without a sink, all is kept in the one value. Paths are made relative to `folder`.
    explicit Encoder(Sink sink = {}, QString folder = {});

    template <class T>
    void operator()(const char *name, const T &member)
    {
        QCborValue value = encode(member);
        m_record.insert(QLatin1String(name), value);
    }

    template <class T>
    QCborValue encode(const T &value)
    {
        using namespace archive;
        if constexpr (HasFields<T, Encoder>) {
            QCborMap outer = std::exchange(m_record, {});
            const_cast<T &>(value).fields(*this); // One list serves both directions; encoding only reads it.
            return std::exchange(m_record, outer);
        } else if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T> || std::is_same_v<T, QString>) {
            return QCborValue(value);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return qint64(value);
        } else if constexpr (std::is_same_v<T, QUuid>) {
            return QCborValue(value);
        } else if constexpr (std::is_same_v<T, LinkedPath>) {
            return path(value);
        } else if constexpr (std::is_same_v<T, Blob>) {
            return blob(value);
        } else if constexpr (std::is_same_v<T, Series<double>>) {
            return packed(value.span());
        } else if constexpr (Dense<T>) {
            return QCborArray{qint64(value.rows()), qint64(value.cols()), numbers(value.data(), value.size())};
        } else if constexpr (Optional<T> || Pointer<T>) {
            return value ? encode(*value) : QCborValue(nullptr);
        } else if constexpr (Pair<T>) {
            return QCborArray{encode(value.first), encode(value.second)};
        } else if constexpr (Numbers<T>) {
            return numbers(value.data(), Index(value.size()));
        } else {
            QCborArray items;
            for (const auto &item : value)
                items.append(encode<typename T::value_type>(item));
            return items;
        }
    }

private:
    template <class T>
    QCborValue numbers(const T *first, Index count)
    {
        return bytes({reinterpret_cast<const char *>(first), qsizetype(count * sizeof(T))});
    }
    QCborValue bytes(QByteArrayView data) const;
    QCborValue packed(std::span<const double> values) const;
    QCborValue blob(const Blob &value) const;
    QCborValue path(const LinkedPath &link) const;

    Sink m_sink;
    QString m_folder;
    QCborMap m_record;
};

class Decoder {
public:
    struct Source {
        std::function<QByteArray(qint64)> array;
        Blob::Reader blob;
    };

    explicit Decoder(Source source = {}, QString folder = {});

    template <class T>
    void operator()(const char *name, T &member)
    {
        const QCborValue value = m_record.value(QLatin1String(name));
        if (!value.isUndefined())
            decode(value, member);
    }

    template <class T>
    void decode(const QCborValue &value, T &target)
    {
        using namespace archive;
        if constexpr (HasFields<T, Decoder>) {
            const QCborMap outer = std::exchange(m_record, value.toMap());
            target.fields(*this);
            m_record = outer;
        } else if constexpr (std::is_same_v<T, bool>) {
            target = value.toBool();
        } else if constexpr (std::is_floating_point_v<T>) {
            target = T(value.toDouble());
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            target = T(value.toInteger());
        } else if constexpr (std::is_same_v<T, QString>) {
            target = value.toString();
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            target = bytes(value);
        } else if constexpr (std::is_same_v<T, QUuid>) {
            target = value.toUuid();
        } else if constexpr (std::is_same_v<T, LinkedPath>) {
            target = path(value);
        } else if constexpr (std::is_same_v<T, Blob>) {
            target = blob(value);
        } else if constexpr (Dense<T>) {
            const QByteArray data = bytes(value[2]);
            requireSize(data, value[0].toInteger(), value[1].toInteger(), sizeof(typename T::Scalar));
            target.resize(value[0].toInteger(), value[1].toInteger());
            copy(data, target.data());
        } else if constexpr (Optional<T>) {
            target = value.isNull() ? T() : T(decoded<typename T::value_type>(value));
        } else if constexpr (Pointer<T>) {
            using Item = std::remove_const_t<typename T::element_type>;
            target = value.isNull() ? nullptr : std::make_shared<Item>(decoded<Item>(value));
        } else if constexpr (Pair<T>) {
            decode(value[0], target.first);
            decode(value[1], target.second);
        } else {
            decodeItems(value, target);
        }
    }

    template <class T>
    T decoded(const QCborValue &value)
    {
        T result{};
        decode(value, result);
        return result;
    }

private:
    template <class T>
    void decodeItems(const QCborValue &value, T &target)
    {
        using Item = typename T::value_type;
        if constexpr (std::is_same_v<T, Series<double>>) {
            target = value.isArray() ? unpacked(value.toArray()) : decoded<std::vector<double>>(value);
        } else if constexpr (std::is_same_v<T, Series<Item>>) {
            target = decoded<std::vector<Item>>(value);
        } else if constexpr (requires { typename T::mapped_type; }) {
            const auto entries = decoded<std::vector<std::pair<typename T::key_type, typename T::mapped_type>>>(value);
            target = T(entries.begin(), entries.end());
        } else if constexpr (archive::Numbers<T>) {
            const QByteArray data = bytes(value);
            if constexpr (requires { target.resize(0); })
                target.resize(data.size() / qsizetype(sizeof(Item)));
            requireSize(data, qint64(target.size()), 1, sizeof(Item));
            copy(data, target.data());
        } else {
            const QCborArray items = value.toArray();
            target.clear();
            target.reserve(items.size());
            for (qsizetype i = 0; i < items.size(); ++i)
                target.push_back(decoded<Item>(items.at(i)));
        }
    }

    QByteArray bytes(const QCborValue &value) const;
    std::vector<double> unpacked(const QCborArray &pieces) const;
    Blob blob(const QCborValue &value) const;
    LinkedPath path(const QCborValue &value) const;
    static void requireSize(const QByteArray &data, qint64 rows, qint64 columns, qint64 itemSize);
    static void copy(const QByteArray &data, void *target);

    Source m_source;
    QString m_folder;
    QCborMap m_record;
};

template <class T>
QByteArray toBytes(const T &value)
{
    return Encoder().encode(value).toCbor();
}

template <class T>
T fromBytes(const QByteArray &bytes)
{
    return Decoder().decoded<T>(QCborValue::fromCbor(bytes));
}

} // namespace plumbline
