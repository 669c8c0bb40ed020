#include "ui/window/wall_header.h"

#include <fmt/format.h>

#include <QBoxLayout>

#include "core/wall/problem.h"
#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {

QString verdictOn(const Scene& scene) {
    const auto stressed = [](const std::string& text, QRgb colour) {
        return fmt::format("<b style='color:#{:06x}'>{}</b>", colour & RGB_MASK, text);
    };
    const std::string shape = fmt::format("n = {}, {}, {} wide", grouped(scene.order()), counted(scene.height(), "row"),
                                          grouped(scene.width()));
    const std::string free = scene.freePositions() == 0 ? "" : ", " + grouped(scene.freePositions()) + " free";
    if (const std::size_t clashes = scene.clashes().size(); clashes > 0)
        return toQt(fmt::format("{}{} · {}",
                                stressed(grouped(clashes) + (clashes == 1 ? " clash" : " clashes"), Palette::warning),
                                free, shape));
    const bool isGreatest = scene.height() == greatestHeight(scene.order(), variantOf(scene.isCorral()));
    return toQt(fmt::format("{} · {}{}{}", stressed("No joints line up", Palette::success), shape, free,
                            isGreatest ? " · greatest height" : ""));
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
    const auto& origin = entry.wall->origin;
    title_->setToolTip(
        origin ? "<p>" + toQt(recipe(entry.wall->order, entry.wall->view().height(), *origin)).toHtmlEscaped()
               : QString());
    verdict_->setText(verdict);
}

}  // namespace bricklayer
