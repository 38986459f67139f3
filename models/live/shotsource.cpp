#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/live/source.h"
#include "models/studies/dimension/curvereader.h"

#include <QDeadlineTimer>
#include <QHash>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

QString withoutLeadingZeros(QString id)
{
    while (id.size() > 1 && id.front() == u'0')
        id.remove(0, 1);
    return id;
}

/// The rows alone say what is new, so the folder needs no marks: a curve file is delivered whenever its row is.
class ShotSource : public Source {
public:
    ShotSource(std::unique_ptr<Source> rows, const QString &folder, QString idName)
        : m_rows(std::move(rows)), m_curves(makeFolderSource({Scheme::Folder, folder}, StudyKind::Files::Curves)),
          m_idName(std::move(idName))
    {
    }

    bool recall(const QByteArray &mark) override { return m_rows->recall(mark); }

    Delivery poll() override
    {
        for (QStringList files; !(files = m_curves->poll().arrival.files).isEmpty();) {
            for (const QString &path : std::as_const(files))
                m_fileOfShot.insert(withoutLeadingZeros(dimension::idInName(path)), path);
        }
        if (m_held.isEmpty()) {
            m_held = m_rows->poll();
            m_patience.setRemainingTime(10s);
        }
        const QStringList files = filesOfHeldRows();
        if (files.contains(QString()) && !m_patience.hasExpired())
            return {};
        m_held.arrival.files = files;
        m_held.arrival.files.removeAll(QString());
        m_held.arrival.files.removeDuplicates();
        return std::exchange(m_held, {});
    }

    QString obstacle() const override
    {
        return m_rows->obstacle().isEmpty() ? m_curves->obstacle() : m_rows->obstacle();
    }

private:
    /// Empty where a shot's file has not come.
    QStringList filesOfHeldRows() const
    {
        QStringList files;
        const Table &rows = m_held.arrival.rows;
        for (Index row = 0; row < rows.rowCount(); ++row)
            files.append(m_fileOfShot.value(withoutLeadingZeros(rows.column(m_idName).text(row))));
        return files;
    }

    std::unique_ptr<Source> m_rows;
    std::unique_ptr<Source> m_curves;
    QString m_idName;
    QHash<QString, QString> m_fileOfShot;
    Delivery m_held;
    QDeadlineTimer m_patience;
};

} // namespace

std::unique_ptr<Source> withCurveFiles(std::unique_ptr<Source> rows, const QString &folder, const Study &study)
{
    for (const Column &column : study.expectedColumns().columns) {
        if (column.role == ColumnRole::Id && study.kind().files == StudyKind::Files::Curves)
            return std::make_unique<ShotSource>(std::move(rows), folder, column.name);
    }
    throw Error(Text::tr("Curve files need a Dimensions study whose shots have an id."));
}

} // namespace plumbline
