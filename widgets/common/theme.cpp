#include "widgets/common/theme.h"

#include "widgets/common/style.h"

#include <QApplication>

namespace plumbline {
namespace {

struct Shades {
    QRgb window, base, button, text, muted, line, accent;
};

QPalette paletteOf(const Shades &shades)
{
    QPalette palette(QColor(shades.button), QColor(shades.window));
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, blend(shades.window, shades.base, 0.6));
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::PlaceholderText, shades.muted);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, blend(shades.text, shades.window, 0.4));
    }
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, palette.color(QPalette::Disabled, QPalette::Text));
    palette.setColor(QPalette::Link, inkColor(Ink::Primary, palette));
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteOf({0xf3f4f6, 0xffffff, 0xf7f8fa, 0x1b2129, 0x5d6673, 0xd0d5dc, 0x1f66c1});
}

QPalette darkPalette()
{
    return paletteOf({0x262a31, 0x1b1e23, 0x353a43, 0xe6e9ee, 0xb4bcc8, 0x454c57, 0x2f6fc4});
}

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isDark(QApplication::palette());
    QApplication::setStyle(new Style);
    const bool dark = theme == Theme::Dark || (theme == Theme::System && systemIsDark);
    QApplication::setPalette(dark ? darkPalette() : lightPalette());
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor inkColor(Ink ink, const QPalette &palette)
{
    const auto shade = [dark = isDark(palette)](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    switch (ink) {
    case Ink::Primary:
        return shade(0x1f66c1, 0x69aaf7);
    case Ink::Good:
        return shade(0x1a7f45, 0x54c584);
    case Ink::Alarm:
        return shade(0xcc2a2a, 0xff7268);
    case Ink::Warning:
        return shade(0xa86200, 0xf0b040);
    case Ink::Foreground:
        return shade(0x1b2129, 0xe6e9ee);
    case Ink::Muted:
        return shade(0x737d8b, 0x8f99a8);
    case Ink::Extra1:
        return shade(0xdd6b12, 0xff9c4a);
    case Ink::Extra2:
        return shade(0x7b4bc4, 0xb794f4);
    case Ink::Extra3:
        return shade(0x0b8a92, 0x45ccd1);
    case Ink::Extra4:
        return shade(0xbd3a8a, 0xf283c3);
    }
    return {};
}

QColor toneColor(Tone tone, const QPalette &palette)
{
    switch (tone) {
    case Tone::Neutral:
        return inkColor(Ink::Foreground, palette);
    case Tone::Good:
        return inkColor(Ink::Good, palette);
    case Tone::Warning:
        return inkColor(Ink::Warning, palette);
    case Tone::Alarm:
        return inkColor(Ink::Alarm, palette);
    }
    return {};
}

QColor toneTint(Tone tone, const QPalette &palette)
{
    const QColor colour = tone == Tone::Neutral ? inkColor(Ink::Primary, palette) : toneColor(tone, palette);
    return blend(colour, palette.color(QPalette::Base), isDark(palette) ? 0.2 : 0.12);
}

QString toneSymbol(Tone tone)
{
    switch (tone) {
    case Tone::Neutral:
        return {};
    case Tone::Good:
        return QStringLiteral("✓");
    case Tone::Warning:
        return QStringLiteral("▲");
    case Tone::Alarm:
        return QStringLiteral("✖");
    }
    return {};
}

QColor blend(const QColor &first, const QColor &second, double share)
{
    const auto mix = [share](int a, int b) { return qRound(share * a + (1 - share) * b); };
    return {mix(first.red(), second.red()), mix(first.green(), second.green()), mix(first.blue(), second.blue())};
}

} // namespace plumbline
