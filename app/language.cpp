#include "app/language.h"

#include <QFont>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace plumbline {
namespace {

void install(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

/// Layouts measure their lines in the first font, and a Latin one leaves too little room for Chinese.
void preferChineseFont()
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return;
    QFont font = QGuiApplication::font();
    font.setFamilies({QStringLiteral("Noto Sans CJK SC"), font.family()});
    QGuiApplication::setFont(font);
}

} // namespace

void useLanguage(Language language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const bool chinese = language == Language::Chinese ||
                         (language == Language::System && QLocale::system().script() == QLocale::SimplifiedHanScript);
    if (chinese) {
        install(QStringLiteral("qtbase_zh_CN"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(QStringLiteral("plumbline_zh_CN"), QStringLiteral(":/translations"));
        preferChineseFont();
    }
}

} // namespace plumbline
