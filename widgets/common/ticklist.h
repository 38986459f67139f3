#pragma once

#include <QListWidget>

namespace plumbline {

/// A short list of names with a check box each.
class TickList : public QListWidget {
    Q_OBJECT

public:
    /// It grows with its names up to `mostLines`, and then scrolls.
    TickList(const QString &name, const QString &help, int mostLines);

    /// Keeps the place in the list. Emits nothing, so it may be called in answer to `ticked`.
    void setNames(const QStringList &names, const std::function<bool(const QString &)> &isTicked);

signals:
    void ticked(const QString &name, bool isTicked);

private:
    int m_mostLines;
};

} // namespace plumbline
