#pragma once

#include "models/report/section.h"
#include "models/studies/burn/results.h"

// For the window and the report alike. The study must be trained.

namespace plumbline::burn {

QString methodName(Method method);

/// A row for each label and a column for each answer, in the order of the trained classes.
HeatGrid confusionGrid(const BurnStudy &study);
HeatGrid searchGrid(const Validation &validation);
Plot learningCurve(const Training &training);

/// A row for the model and, beside a default model, one for the published method.
Listing methodListing(const BurnStudy &study);

/// How the model was validated, and any class that could not be.
QString validationText(const BurnStudy &study);

} // namespace plumbline::burn
