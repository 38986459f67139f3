#pragma once

namespace plumbline {

enum class Language { System, English, Chinese };

/// Translates all text that is made from here on.
void useLanguage(Language language);

} // namespace plumbline
