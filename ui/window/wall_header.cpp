#include "ui/window/wall_header.h"

#include <fmt/format.h>

#include <QBoxLayout>
#include <cmath>

#include "core/wall/problem.h"
#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

std::string stressed(const std::string& text, QRgb colour) {
    return fmt::format("<b style='color:#{:06x}'>{}</b>", colour & RGB_MASK, text);
}

std::string shapeInWords(const WallSource& wall) {
    const std::string pins = hasPins(wall.givens()) ? ", " + counted(wall.givens()->pins().size(), "pin") : "";
    return fmt::format("{}, {}, {} wide{}", orderInWords(wall.order(), wall.givens()), counted(wall.height(), "row"),
                       grouped(wall.width()), pins);
}

std::string clashesInWords(const DrawableWall& wall) {
    return stressed(grouped(wall.clashes().size()) + (wall.clashes().size() == 1 ? " clash" : " clashes"),
                    Palette::warning);
}

const char* heightInWords(const WallSource& wall) {
    return wall.height() == greatestHeight(wall.order(), variantOf(wall.isCorral()), wall.givens())
               ? " · greatest height"
               : "";
}

}  // namespace

QString verdictOn(const Constructor& constructor) {
    const double percent = std::floor(1000 * constructor.shareVerified()) / 10;
    std::string state = constructor.isWorking() ? fmt::format("<b>Checking… {:.1f}%</b>", percent)
                                                : fmt::format("<b>Check stopped at {:.1f}%</b>", percent);
    if (constructor.isVerified()) state = stressed("Verified: no joints line up", Palette::success);
    const WallSource& wall = *constructor.drawing();
    return toQt(fmt::format("{} · {}{}", state, shapeInWords(wall), heightInWords(wall)));
}

QString verdictOn(const PartialScene& scene) {
    const std::size_t loose = scene.wall().problem.brickCount() - scene.wall().allBricks().size();
    std::string state = scene.isSolved() ? stressed("No joints line up", Palette::success)
                                         : fmt::format("<b>{} to lay</b>", counted(loose, "brick"));
    if (!scene.clashes().empty()) state = clashesInWords(scene) + " · " + state;
    return toQt(fmt::format("{} · {}", state, shapeInWords(scene)));
}

QString verdictOn(const Scene& scene) {
    const std::string shape = shapeInWords(scene);
    const std::string free = scene.freePositions() == 0 ? "" : ", " + grouped(scene.freePositions()) + " free";
    if (!scene.clashes().empty()) return toQt(fmt::format("{}{} · {}", clashesInWords(scene), free, shape));
    return toQt(
        fmt::format("{} · {}{}{}", stressed("No joints line up", Palette::success), shape, free, heightInWords(scene)));
}

WallHeader::WallHeader(const Actions& actions) : title_(new ElidedLabel("wallTitle")), verdict_(new QLabel) {
    title_->setFont(scaled(font(), 1.45, QFont::DemiBold));
    verdict_->setObjectName("verdict");
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* const top = new QHBoxLayout;
    top->setSpacing(1);
    top->addWidget(buttonFor(actions.star));
    top->addSpacing(3);
    top->addWidget(title_, 1);
    for (QAction* const action : {actions.newPuzzle, actions.watch, actions.repair, actions.exportWalls})
        top->addWidget(buttonFor(action));
    auto* const below = new QHBoxLayout;
    below->setSpacing(1);
    below->addSpacing(5);
    below->addWidget(verdict_, 1);
    for (QAction* const action : {actions.zoomOut, actions.zoomIn, actions.fit, actions.fold})
        below->addWidget(buttonFor(action));
    auto* const lines = new QVBoxLayout(this);
    lines->setContentsMargins(10, 6, 10, 0);
    lines->setSpacing(0);
    lines->addLayout(top);
    lines->addLayout(below);
}

void WallHeader::describe(const GalleryEntry& entry, const QString& verdict) {
    title_->setText(entry.title());
    const std::optional<Origin> origin = entry.wall ? entry.wall->origin : std::nullopt;
    title_->setToolTip(
        origin ? "<p>" + toQt(recipe(entry.wall->order, entry.wall->view().height(), *origin, entry.wall->givens.get()))
                             .toHtmlEscaped()
               : QString());
    verdict_->setText(verdict);
}

}  // namespace bricklayer
