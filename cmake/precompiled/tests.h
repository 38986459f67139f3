#pragma once

#include "cmake/precompiled/numeric.h"
#include "cmake/precompiled/widgets.h"
