#pragma once

// Each gives a missing value for arguments outside its domain.

namespace plumbline {

double normalCdf(double z);
double normalQuantile(double probability);
double studentCdf(double t, double degrees);
double studentQuantile(double probability, double degrees);
double chiSquaredQuantile(double probability, double degrees);
double fisherQuantile(double probability, double numeratorDegrees, double denominatorDegrees);

} // namespace plumbline
