#include "ui/panels/walls_panel.h"

#include <QVBoxLayout>

#include "core/words.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "ui/window_budget.h"

namespace bricklayer {

WallsPanel::WallsPanel(Slideshow& slideshow)
    : grid_(new WallGrid(slideshow.model(), slideshow.selection(), {124, 42})) {
    grid_->setObjectName("wallList");
    grid_->setAccessibleName(tr("Walls found"));
    auto* const count = new ElidedLabel("wallCount");
    count->setMargin(4);
    count->setToolTip(tr("<p>The window holds up to %1 walls, or %2: every wall of a run at first, and then a few each "
                         "second in place of the oldest. Starred walls stay. Start to File saves them all.")
                          .arg(toQt(grouped(windowBudget.walls)), toQt(bytesInWords(windowBudget.bytes))));
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(grid_);
    column->addWidget(count);
    connect(&slideshow, &Slideshow::changed, this, [count, &slideshow] { count->setText(slideshow.census()); });
    connect(&slideshow, &Slideshow::moved, this, [this] { grid_->scrollTo(grid_->currentIndex()); });
}

}  // namespace bricklayer
