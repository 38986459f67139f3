#include "models/burn/burnmap.h"

#include "models/burn/cells.h"
#include "models/burn/classifier.h"
#include "models/burn/opencv.h"

#include <numeric>

namespace plumbline::burn {
namespace {

constexpr int evenOdds = 128;
constexpr float greysPerLogOdds = 8;

cv::Mat gridOf(const BurnMap &map)
{
    return {map.down, map.across, CV_8UC1, const_cast<char *>(map.scores.constData())};
}

void clearCorners(cv::Mat frame)
{
    for (int y = 0; y < frame.rows; ++y) {
        const auto [from, to] = ellipseSpan({frame.cols, frame.rows}, y);
        std::fill_n(frame.ptr(y), from, 0);
        std::fill_n(frame.ptr(y) + to, frame.cols - to, 0);
    }
}

/// The scores over the region's rectangle, which is drawn at `size`.
cv::Mat renderFrame(const BurnMap &map, QSize size)
{
    const QSize frame = map.region.frame(map.photoSize()).size();
    const cv::Size covered(std::max(size.width(), qRound(map.across * map.stepX * size.width() / frame.width())),
                           std::max(size.height(), qRound(map.down * map.stepY * size.height() / frame.height())));
    cv::Mat grid = gridOf(map);
    // Shrinking must not lose a small burn.
    if (covered.width < map.across)
        cv::dilate(gridOf(map), grid = cv::Mat(), cv::Mat(), {-1, -1}, map.across / covered.width / 2 + 1);
    cv::Mat pixels;
    cv::resize(grid, pixels, covered, 0, 0, map.tiled ? cv::INTER_NEAREST : cv::INTER_LINEAR);
    pixels = pixels(cv::Rect(0, 0, size.width(), size.height()));
    if (map.region.round)
        clearCorners(pixels);
    return pixels;
}

} // namespace

BurnMap BurnMap::fromOdds(const VectorF &logOdds, int across, int side, QSize photo, const Region &region)
{
    BurnMap map{.across = across,
                .down = int(logOdds.size() / across),
                .scores = QByteArray(logOdds.size(), 0),
                .photoWidth = photo.width(),
                .photoHeight = photo.height(),
                .region = region,
                .stepX = double(side),
                .stepY = double(side),
                .tiled = side != cellSide};
    std::transform(logOdds.begin(), logOdds.end(), map.scores.begin(),
                   [](float odds) { return char(std::clamp(int(evenOdds + greysPerLogOdds * odds), 0, 255)); });

    return map;
}

void BurnMap::agreeWith(const Judgement &judgement, int good)
{
    constexpr int clearance = 6;
    constexpr double peakHeight = 24;
    scores.detach();
    cv::Mat grid = gridOf(*this);
    // A place is burnt only if the photograph is, so the two probabilities multiply.
    grid += greysPerLogOdds * std::log(logistic(std::max(judgement.defectOdds, -4.0F)));
    if (judgement.label == good) {
        cv::min(grid, evenOdds - clearance, grid);
        return;
    }
    // Rendering rounds a lone peak off, so it is the peak's neighbourhood that has to pass. The rest stays as it is.
    cv::Mat rounded;
    cv::GaussianBlur(grid, rounded, {3, 3}, 0.4);
    const double peak = cv::norm(rounded, cv::NORM_INF);
    if (const double lack = evenOdds + clearance - peak; lack > 0)
        cv::addWeighted(grid, 1, cv::min(cv::Mat(grid - (peak - peakHeight)), peakHeight), lack / peakHeight, 0, grid);
}

BurnMap BurnMap::reduced(int side) const
{
    const int factor = (std::max(across, down) + side - 1) / side;
    if (factor <= 1)
        return *this;
    BurnMap small = *this;
    small.across = (across + factor - 1) / factor;
    small.down = (down + factor - 1) / factor;
    small.stepX *= factor;
    small.stepY *= factor;
    small.scores = QByteArray(qsizetype(small.across) * small.down, 0);
    const cv::Mat from = gridOf(*this);
    cv::Mat to = gridOf(small);
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x)
            to.ptr(y / factor)[x / factor] = std::max(to.ptr(y / factor)[x / factor], from.ptr(y)[x]);
    }
    return small;
}

QImage BurnMap::rendered(QSize size) const
{
    const QRect frame = region.frame(photoSize());
    const QRect drawn = QTransform::fromScale(double(size.width()) / photoWidth, double(size.height()) / photoHeight)
                            .mapRect(frame)
                            .intersected({{}, size});
    QImage image(size, QImage::Format_Grayscale8);
    image.fill(0);
    if (!drawn.isEmpty())
        renderFrame(*this, drawn.size()).copyTo(asMat(image)({drawn.x(), drawn.y(), drawn.width(), drawn.height()}));
    return image;
}

double BurnMap::highestScore() const
{
    return cv::norm(gridOf(*this), cv::NORM_INF) * 100 / 255;
}

AreaCurve BurnMap::areas() const
{
    // Four points each way in a cell measure the area as well as all its pixels do.
    const QSize frame = region.frame(photoSize()).size();
    const QSize size = frame.width() * qint64(frame.height()) > 1'000'000 ? frame / 2 : frame;
    const cv::Mat pixels = renderFrame(*this, size);
    cv::Mat counts;
    cv::calcHist(std::vector{pixels}, {0}, {}, counts, {256}, {0, 256});
    const double inside = double(regionPixels()) * size.width() / frame.width() * size.height() / frame.height();
    AreaCurve curve{1};
    const float *count = counts.ptr<float>();
    for (int step = 1; step < std::ssize(curve); ++step) {
        const double above = std::accumulate(count + greyOfThreshold(step * thresholdStep), count + 256, 0.0);
        curve[step] = float(std::min(above / inside, 1.0));
    }
    return curve;
}

qint64 BurnMap::regionPixels() const
{
    const QSize frame = region.frame(photoSize()).size();
    qint64 count = 0;
    for (int y = 0; y < frame.height(); ++y) {
        const auto [from, to] = region.round ? ellipseSpan(frame, y) : std::pair(0, frame.width());
        count += to - from;
    }
    return count;
}

std::vector<QPolygonF> outlinesOf(const QImage &rendered, int threshold)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(asMat(rendered) >= greyOfThreshold(threshold), contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<QPolygonF> outlines;
    for (const auto &contour : contours) {
        QPolygonF &outline = outlines.emplace_back();
        for (const cv::Point &point : contour)
            outline << QPointF(point.x + 0.5, point.y + 0.5);
    }
    return outlines;
}

} // namespace plumbline::burn
