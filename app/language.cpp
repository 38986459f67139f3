#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace plumbline {

void useLanguage(Language language)
{
    const bool chinese = language == Language::Chinese ||
                         (language == Language::System && QLocale::system().script() == QLocale::SimplifiedHanScript);
    const auto install = [](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    const QString ownFolder = QStringLiteral(":/translations");
    // English has a translation too, for its plurals.
    install(QStringLiteral("plumbline_en"), ownFolder);
    if (chinese) {
        install(QStringLiteral("qtbase_zh_CN"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(QStringLiteral("plumbline_zh_CN"), ownFolder);
    }
}

} // namespace plumbline
