#include "models/live/source.h"
#include "models/records/merge.h"

namespace plumbline {
namespace {

class UnknownRowsSource : public Source {
public:
    UnknownRowsSource(std::unique_ptr<Source> all, Table known) : m_all(std::move(all)), m_known(std::move(known)) {}

    bool recall(const QByteArray &mark) override { return m_all->recall(mark); }
    QString obstacle() const override { return m_all->obstacle(); }

    Delivery poll() override
    {
        Delivery delivery = m_all->poll();
        Table &rows = delivery.arrival.rows;
        if (m_known.rowCount() == 0 || rows.rowCount() == 0)
            return delivery;
        // A large delivery is part of a backlog, which may have begun before the imported rows did.
        constexpr Index cellsOfBacklog = 10'000;
        const bool isBacklog = rows.rowCount() * rows.columnCount() > cellsOfBacklog;
        const Index offered = rows.rowCount();
        rows = newRows(m_known, rows);
        // Comparing takes time, and from here on a row that equals an old one does so by chance.
        if (!isBacklog && rows.rowCount() == offered)
            m_known = {};
        return delivery;
    }

private:
    std::unique_ptr<Source> m_all;
    Table m_known;
};

} // namespace

std::unique_ptr<Source> withoutImportedRows(std::unique_ptr<Source> rows, const Study &study)
{
    return std::make_unique<UnknownRowsSource>(std::move(rows), study.importedRows());
}

} // namespace plumbline
