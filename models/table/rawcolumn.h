#pragma once

#include "models/core/series.h"

#include <QtGlobal>

#include <string>
#include <string_view>

namespace plumbline {

/// The cells of a column that are neither plain numbers nor missing, kept as text until the column can be judged whole.
class TextCells {
public:
    struct Cell {
        /// In the table, from 0; and in the file, from 1.
        Index row;
        qint64 fileRow;
        std::string_view text;
    };

    Index size() const { return Index(m_places.size()); }
    Cell operator[](Index index) const
    {
        const Place &place = m_places[index];
        const std::size_t start = index == 0 ? 0 : m_places[index - 1].end;
        return {place.row, place.fileRow, std::string_view(m_text).substr(start, place.end - start)};
    }

    void add(const Cell &cell)
    {
        m_text.append(cell.text);
        m_places.push_back({m_text.size(), quint32(cell.row), quint32(cell.fileRow)});
    }

    /// Makes room for this many times the cells so far.
    void reserveTimes(double factor)
    {
        m_text.reserve(std::size_t(factor * double(m_text.size())));
        m_places.reserve(std::size_t(factor * double(m_places.size())));
    }

private:
    struct Place {
        std::size_t end;
        quint32 row;
        quint32 fileRow;
    };

    std::string m_text;
    std::vector<Place> m_places;
};

/// A column as it was scanned: `values` has the plain numbers, and is missing elsewhere.
struct RawColumn {
    std::vector<double> values;
    TextCells texts;
};

} // namespace plumbline
