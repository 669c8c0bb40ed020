#include "ui/window/wall_commands.h"

#include "ui/files/clipboard.h"

namespace bricklayer {

WallCommands::WallCommands(Document& document, Slideshow& slideshow, WallPane& pane, const Actions& actions)
    : document_(document), slideshow_(slideshow), pane_(pane) {
    connect(actions.pinBrick, &QAction::triggered, this, [this] { pin(false); });
    connect(actions.pinRow, &QAction::triggered, this, [this] { pin(true); });
    connect(actions.unpinAll, &QAction::triggered, &document, &Document::unpinAll);
    connect(&pane.view(), &WallWidget::pinRequested, actions.pinBrick, &QAction::trigger);
    connect(actions.star, &QAction::triggered, this, &WallCommands::star);
    connect(actions.copyText, &QAction::triggered, this, [this] {
        const WallList selected = slideshow_.selectedWalls();
        copyAsText(selected.size() > 1 ? selected : WallList{pane_.entry().wall}, pane_.banner());
    });
    connect(actions.copyPicture, &QAction::triggered, this, [this, &actions] {
        copyAsPicture(pane_.drawable(), {.style = pane_.view().wallStyle(), .ring = actions.ring->isChecked()},
                      pane_.banner());
    });
}

void WallCommands::pin(bool wholeRow) {
    const std::optional<Brick> brick = pane_.view().lastPointed();
    if (!brick) return pane_.banner().showNews(tr("Point at a brick first, or double-click it."));
    slideshow_.setLive(false);
    document_.togglePins(*brick, wholeRow);
}

void WallCommands::star(bool isStarred) {
    if (const std::vector<std::uint64_t> selected = slideshow_.selectedIds(); selected.size() > 1)
        slideshow_.setStarred(selected, isStarred);
    else
        slideshow_.setStarred({slideshow_.adopt(pane_.entry())}, isStarred);
}

}  // namespace bricklayer
