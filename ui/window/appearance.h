#pragma once

#include <QIcon>

#include "ui/render/style.h"

namespace bricklayer {

enum class Theme { System, Light, Dark };

constexpr std::array<StyleChoice, 3> themes{{{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}}};

void applyTheme(Theme theme);

enum class Glyph {
    Start,
    Pause,
    Stop,
    Step,
    ZoomIn,
    ZoomOut,
    Fit,
    Fold,
    Close,
    Again,
    Options,
    Previous,
    Next,
    Star,
    Gallery,
    Skip,
    Present
};

// Drawn in the palette's text colour whenever it is shown, so it is sharp at any scale and in any theme.
QIcon glyphIcon(Glyph glyph);
QIcon applicationIcon();

}  // namespace bricklayer
