#pragma once

#include "models/core/archive.h"
#include "models/studies/dimension/sizeview.h"
#include "tests/dimension/tables.h"

namespace plumbline::test {

inline const QString size = u"size"_s;

inline DimensionStudy imported(const Table &shots)
{
    DimensionStudy study;
    study.import({.shots = shots}, {});
    study.setOptions({.sizes = {{size, {199.925, 200.075}}}});
    return study;
}

inline DimensionStudy reopened(const DimensionStudy &study)
{
    Encoder encoder;
    Decoder decoder;
    DimensionStudy copy;
    copy.decode(decoder, QCborValue::fromCbor(study.encode(encoder).toCbor()));
    return copy;
}

inline QByteArray resultsOf(const DimensionStudy &study)
{
    return csv(dimension::SizeView(study, study.results().front().name).shots().table);
}

} // namespace plumbline::test
