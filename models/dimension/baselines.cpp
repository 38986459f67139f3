#include "models/dimension/baselines.h"

#include "models/numeric/random.h"

#include <opencv2/ml.hpp>

namespace plumbline::dimension {
namespace {

template <class Dense>
cv::Mat toMat(const Dense &values)
{
    // Its own threads would not heed --threads.
    [[maybe_unused]] static const bool singleThreaded = (cv::setNumThreads(0), true);
    cv::Mat result(int(values.rows()), int(values.cols()), CV_32F);
    for (int row = 0; row < result.rows; ++row) {
        for (int column = 0; column < result.cols; ++column)
            result.at<float>(row, column) = float(values(row, column));
    }
    return result;
}

cv::Ptr<cv::ml::TrainData> trainingData(const Examples &examples, const Rows &rows, double sizeScale = 1)
{
    return cv::ml::TrainData::create(toMat(examples.z(rows, Eigen::all)), cv::ml::ROW_SAMPLE,
                                     toMat(Vector(examples.y(rows) * sizeScale)));
}

Predictor predictorOf(const cv::Ptr<cv::ml::StatModel> &model, float sizeScale = 1)
{
    return [=](const MatrixF &z) {
        cv::Mat values;
        model->predict(toMat(z), values);
        return VectorF(Eigen::Map<const VectorF>(values.ptr<float>(), z.rows()) / sizeScale);
    };
}

} // namespace

Predictor fitSvr(const Examples &examples)
{
    const auto svr = cv::ml::SVM::create();
    svr->setType(cv::ml::SVM::EPS_SVR);
    svr->setKernel(cv::ml::SVM::POLY);
    svr->setDegree(3);
    svr->setCoef0(1);
    svr->setGamma(0.3 / double(examples.z.cols()));
    svr->setC(1);
    svr->setP(0.1);
    svr->setTermCriteria({cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 15'000, 1e-3});
    svr->train(trainingData(examples, evenlySpread(examples.count(), 1500)));
    return predictorOf(svr);
}

Predictor fitNearestNeighbours(const Examples &examples)
{
    const auto nearest = cv::ml::KNearest::create();
    nearest->setIsClassifier(false);
    nearest->setDefaultK(int(std::clamp<Index>(examples.count() / 4, 1, 99)));
    nearest->train(trainingData(examples, rowRange(0, examples.count())));
    return predictorOf(nearest);
}

Predictor fitPerceptron(const Examples &examples, const Progress &progress)
{
    using cv::ml::ANN_MLP;
    // OpenCV's output unit is a tanh too, so the sizes are shrunk into its straight part.
    constexpr float sizeScale = 0.2F;
    constexpr int passes = 80;
    const auto network = ANN_MLP::create();
    network->setLayerSizes(std::vector{int(examples.z.cols()), 32, 16, 1});
    network->setActivationFunction(ANN_MLP::SIGMOID_SYM);
    network->setTermCriteria({cv::TermCriteria::COUNT, 1, 0});
    Random random(1);
    for (int pass = 0; pass < passes; ++pass) {
        progress.report(double(pass) / passes);
        network->setTrainMethod(ANN_MLP::BACKPROP, 0.02 * (passes - pass) / passes + 1e-3, 0.1);
        const auto data = trainingData(examples, random.sample(examples.count(), 2000), sizeScale);
        cv::Mat sizes = data->getResponses();
        sizes = cv::min(cv::max(sizes, -0.99), 0.99);
        network->train(data,
                       ANN_MLP::NO_INPUT_SCALE | ANN_MLP::NO_OUTPUT_SCALE | (pass > 0 ? ANN_MLP::UPDATE_WEIGHTS : 0));
    }
    return predictorOf(network, sizeScale);
}

} // namespace plumbline::dimension
