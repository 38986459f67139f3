#include "models/core/archive.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline::control {

QCborValue ControlStudy::encode(Encoder &encoder) const
{
    return encoder.encode(*this);
}

void ControlStudy::decode(Decoder &decoder, const QCborValue &record)
{
    decoder.decode(record, *this);
}

} // namespace plumbline::control
