#include "tests/live/support/line.h"

#include "models/live/jsonrows.h"
#include "models/numeric/random.h"
#include "models/project/projectfile.h"
#include "models/table/writetable.h"

#include <QBuffer>

namespace plumbline::test {

Table processRows(Index from, Index to, double shift, int variables)
{
    std::vector<std::vector<double>> values(variables);
    for (Index row = from; row < to; ++row) {
        Random random{quint64(row)};
        for (std::vector<double> &column : values)
            column.push_back(std::round(1e4 * (10 + shift + random.normal())) / 1e4);
    }
    Table table;
    for (int i = 0; i < variables; ++i)
        table.columns.push_back({u'x' + QString::number(i + 1), values[i]});
    return table;
}

QByteArray csvOf(const Table &table, bool withHeader)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer, withHeader ? CsvHeader::With : CsvHeader::Without);
    return buffer.data();
}

QByteArrayList jsonOf(const Table &table)
{
    QByteArrayList messages;
    for (Index row = 0; row < table.rowCount(); ++row)
        messages.append(jsonOfRow(table, row));
    return messages;
}

std::shared_ptr<ControlStudy> fittedChart(int variables)
{
    const auto chart = std::make_shared<ControlStudy>();
    chart->name = QStringLiteral("Line 4");
    chart->simulated = true;
    chart->setData(processRows(-baselineRows, 0, 0, variables));
    chart->fit({});
    return chart;
}

QString saveChartProject(const QString &path, int variables)
{
    ProjectFile(path).save({{fittedChart(variables)}}, {});
    return path;
}

} // namespace plumbline::test
