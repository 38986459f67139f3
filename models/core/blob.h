#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

namespace plumbline {

/// Bytes that never change, and that leave memory once a project file holds them. Copies share them, on any thread.
class Blob {
public:
    /// Gives the bytes that have this checksum, or throws.
    using Reader = std::function<QByteArray(const QString &checksum)>;

    Blob() = default;
    explicit Blob(const QByteArray &bytes);
    Blob(const QString &checksum, const Reader &reader);

    bool isNull() const { return !m_state; }
    QString checksum() const;
    /// Throws if they are in a file that can no longer be read.
    QByteArray bytes() const;
    /// Frees the bytes, which the reader has from now on.
    void moveTo(const Reader &reader) const;

    /// Before a file drops bytes that Undo may still want: hands them to each blob that relies on that file.
    static void bringIntoMemory(const QString &checksum, const std::function<QByteArray()> &read);

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace plumbline
