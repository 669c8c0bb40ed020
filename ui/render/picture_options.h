#pragma once

#include <QRectF>
#include <QString>
#include <array>
#include <optional>

#include "core/setting.h"
#include "ui/render/canvas.h"
#include "ui/render/style.h"

namespace bricklayer {

namespace setting {
constexpr Setting width{"--width", "The picture's width: pixels, or a true size such as 200mm or 8in", 100,
                        1'000'000'000};
constexpr Setting rowHeight{"--row-height", "A row's height: pixels, or a true size", 1, 100'000};
constexpr Setting unit{"--unit", "The size of the length 1: pixels, or a true size such as 10mm", 0, 100'000};
constexpr Setting strips{"--fold", "Fold the wall into this many strips", 1, 10'000};
constexpr Setting paper{"--paper",
                        "Make pages of a4, a3 or letter. A true size too large for one is tiled over several"};
constexpr Setting perPage{"--per-page", "Walls on each page", 1, 100};
constexpr Setting title{"--title", "The heading of the pages", 0, 200};
constexpr Setting cutSheet{"--cut-sheet",
                           "Draw the bricks and a frame for a laser cutter: red cuts, and black is engraved"};
constexpr Setting kerf{"--kerf", "The width that the cut burns away; 0.15mm by default", 0, 20};
}  // namespace setting

enum class Paper { A4, A3, Letter };

constexpr std::array<StyleChoice, 3> papers{{{"a4", "A4"}, {"a3", "A3"}, {"letter", "Letter"}}};

// A part of a wall, at the scale at which a view shows it.
struct Excerpt {
    QRectF part;  // In positions and rows.
    double unit = 1;
    double rowHeight = 1;
};

struct PictureOptions {
    Style style;
    double width = 0;  // In pixels. For these three and the unit, 0 means whatever suits the wall.
    double rowHeight = 0;
    int strips = 0;
    bool ring = false;  // Applies to corrals.
    std::optional<Excerpt> excerpt;
    double unit = 0;
    bool hasTrueSize = false;
    std::optional<Paper> paper;
    int perPage = 1;
    QString title;
    bool isCutSheet = false;
    double kerf = 0.15 * pixelsPerMillimetre;

    // These read a user's text, and throw the range. "200mm", "20cm" and "8in" are true sizes.
    void setSize(double PictureOptions::*size, const Setting& setting, std::string_view text);
    void setTitle(const QString& text);

    void requireConsistent() const;
};

QString trueSizeInWords(QSizeF pixels);  // "210 × 297 mm"

}  // namespace bricklayer
