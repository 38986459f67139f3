#pragma once

/// Marks a function of the library that is built once for each level of the processor; see cmake/simd.cmake.
/// Such functions take plain memory, because Eigen aligns what it allocates differently at each level.
#if !defined(_WIN32)
#define PLUMBLINE_SIMD __attribute__((visibility("default")))
#elif defined(PLUMBLINE_SIMD_BUILD)
#define PLUMBLINE_SIMD __declspec(dllexport)
#else
#define PLUMBLINE_SIMD __declspec(dllimport)
#endif
