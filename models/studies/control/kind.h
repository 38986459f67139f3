#pragma once

#include "models/studies/studykind.h"

namespace plumbline {

const StudyKind &controlKind();

} // namespace plumbline
