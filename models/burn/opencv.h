#pragma once

#include <opencv2/imgproc.hpp>

#include <QImage>

namespace plumbline::burn {

/// The pixels of an 8-bit grey or 32-bit image, without a copy. Write to them only if no other image shares them.
inline cv::Mat asMat(const QImage &image)
{
    // Images are spread over threads already, and --threads must hold.
    [[maybe_unused]] static const bool singleThreaded = (cv::setNumThreads(0), true);
    return {image.height(), image.width(), image.depth() == 8 ? CV_8UC1 : CV_8UC4,
            const_cast<uchar *>(image.constBits()), std::size_t(image.bytesPerLine())};
}

} // namespace plumbline::burn
