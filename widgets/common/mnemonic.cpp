#include "widgets/common/mnemonic.h"

#include <QRegularExpression>

namespace plumbline {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&)"));
    return text.remove(mnemonic);
}

} // namespace plumbline
