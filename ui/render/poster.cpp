#include "ui/render/poster.h"

#include <cmath>

#include "core/failure.h"
#include "core/words.h"
#include "ui/render/page.h"

namespace bricklayer {
namespace {

// A page shows this much of its neighbours to the right and below, for the glue.
constexpr double posterOverlap = 5 * pixelsPerMillimetre;

struct Tiling {
    Tiling(QSizeF drawing, QSizeF page)
        : page(page),
          step(page - QSizeF(1, 1) * (2 * Page::margin + posterOverlap)),
          columns(std::ceil(drawing.width() / step.width())),
          lines(std::ceil(drawing.height() / step.height())) {}

    double pages() const { return columns * lines; }

    QSizeF page;
    QSizeF step;
    double columns;
    double lines;
};

void addCropMarks(Page& page, const QRectF& tile) {
    constexpr double near = Page::margin / 2;
    constexpr double far = Page::margin - 4;
    for (const double x : {tile.left(), tile.right()}) {
        page.rule({x, near}, {x, far});
        page.rule({x, page.size().height() - near}, {x, page.size().height() - far});
    }
    for (const double y : {tile.top(), tile.bottom()}) {
        page.rule({near, y}, {far, y});
        page.rule({page.size().width() - near, y}, {page.size().width() - far, y});
    }
}

}  // namespace

void addPoster(Drawings& pages, const DrawingPointer& drawing, const QString& title, Paper paper) {
    constexpr double mostPages = 200;
    const Tiling upright(drawing->size(), Page::sizeOf(paper, false));
    const Tiling lying(drawing->size(), Page::sizeOf(paper, true));
    const Tiling& tiling = lying.pages() < upright.pages() ? lying : upright;
    if (double(pages.size()) + tiling.pages() > mostPages)
        throw badInput("a picture of {} would take {} pages, and the limit for posters is {} in all",
                       trueSizeInWords(drawing->size()).toStdString(), grouped(std::uint64_t(tiling.pages())),
                       mostPages);
    const QString name = title.isEmpty() ? drawing->title() : title;
    const QRectF tile(QPointF(Page::margin, Page::margin), tiling.step);
    for (int line = 0; line < tiling.lines; ++line) {
        for (int column = 0; column < tiling.columns; ++column) {
            const auto page = std::make_shared<Page>(tiling.page, name);
            page->place(drawing, tile.topLeft() - QPointF(column * tile.width(), line * tile.height()), 1);
            page->cropTo(tile.adjusted(0, 0, posterOverlap, posterOverlap));
            addCropMarks(*page, tile);
            page->write(tile.topLeft() + QPointF(10, -12),
                        QString("%1: %2 of %3 across, %4 of %5 down. Trim the left and top at the marks.")
                            .arg(name, QString::number(column + 1), QString::number(tiling.columns),
                                 QString::number(line + 1), QString::number(tiling.lines)),
                        {9, Page::paleInk}, tile.width() - 20);
            pages.push_back(page);
        }
    }
}

}  // namespace bricklayer
