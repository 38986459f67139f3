#include "models/numeric/distributions.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace plumbline {
namespace {

namespace math = boost::math;
using Quiet = math::policies::policy<math::policies::domain_error<math::policies::ignore_error>,
                                     math::policies::overflow_error<math::policies::ignore_error>,
                                     math::policies::promote_double<false>>;

} // namespace

double normalCdf(double z)
{
    return cdf(math::normal_distribution<double, Quiet>(), z);
}

double normalQuantile(double probability)
{
    return quantile(math::normal_distribution<double, Quiet>(), probability);
}

double studentCdf(double t, double degrees)
{
    return cdf(math::students_t_distribution<double, Quiet>(degrees), t);
}

double studentQuantile(double probability, double degrees)
{
    return quantile(math::students_t_distribution<double, Quiet>(degrees), probability);
}

double chiSquaredQuantile(double probability, double degrees)
{
    return quantile(math::chi_squared_distribution<double, Quiet>(degrees), probability);
}

double fisherQuantile(double probability, double numeratorDegrees, double denominatorDegrees)
{
    return quantile(math::fisher_f_distribution<double, Quiet>(numeratorDegrees, denominatorDegrees), probability);
}

} // namespace plumbline
