#pragma once

#include <QCoreApplication>

namespace plumbline {

/// Translation for code outside QObjects: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(plumbline::Text)
};

} // namespace plumbline
