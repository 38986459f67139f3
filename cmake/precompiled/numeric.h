#pragma once

#include "cmake/precompiled/core.h"

#include <Eigen/Core>
