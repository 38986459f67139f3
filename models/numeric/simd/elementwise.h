#pragma once

#include "models/numeric/simd/export.h"

#include <span>

namespace plumbline::simd {

// Each replaces every value with its function.

PLUMBLINE_SIMD void applyExp(std::span<double> values);
PLUMBLINE_SIMD void applyExp(std::span<float> values);
PLUMBLINE_SIMD void applyLog(std::span<double> values);
PLUMBLINE_SIMD void applyTanh(std::span<float> values);

} // namespace plumbline::simd
