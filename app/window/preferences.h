#pragma once

#include "app/language.h"

#include <functional>

class QMenu;

namespace plumbline {

Language preferredLanguage();
void applyPreferredTheme();

/// Adds the choices of theme and language. A language takes effect at the next start, which `onLanguageChosen` says.
void addPreferenceMenus(QMenu *menu, const std::function<void()> &onLanguageChosen);

} // namespace plumbline
