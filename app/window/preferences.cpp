#include "app/window/preferences.h"

#include "models/core/translate.h"
#include "widgets/common/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace plumbline {
namespace {

constexpr QStringView themeKey = u"theme";
constexpr QStringView languageKey = u"language";

/// The setting is the position of the chosen name, as in the matching enum.
void addChoice(QMenu *menu, QStringView key, const QStringList &names, const std::function<void()> &chosen)
{
    auto *group = new QActionGroup(menu);
    for (int i = 0; i < names.size(); ++i) {
        QAction *action = menu->addAction(names[i], menu, [key, i, chosen] {
            QSettings().setValue(key, i);
            chosen();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toInt() == i);
        group->addAction(action);
    }
}

} // namespace

Language preferredLanguage()
{
    return Language(QSettings().value(languageKey).toInt());
}

void applyPreferredTheme()
{
    applyTheme(Theme(QSettings().value(themeKey).toInt()));
}

void addPreferenceMenus(QMenu *menu, const std::function<void()> &onLanguageChosen)
{
    const QString system = Text::tr("As the &system");
    addChoice(menu->addMenu(Text::tr("&Theme")), themeKey, {system, Text::tr("&Light"), Text::tr("&Dark")},
              applyPreferredTheme);
    addChoice(menu->addMenu(Text::tr("&Language")), languageKey,
              {system, QStringLiteral("&English"), QStringLiteral("简体中文（模型翻译）")}, onLanguageChosen);
}

} // namespace plumbline
