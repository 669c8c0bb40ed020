#include "ui/render/sheets.h"

#include <fmt/format.h>

#include <QStringList>
#include <algorithm>
#include <cmath>

#include "core/puzzle/puzzle.h"
#include "core/words.h"
#include "ui/render/cut_sheet.h"
#include "ui/render/page.h"
#include "ui/render/partial_scene.h"
#include "ui/render/picture.h"
#include "ui/render/poster.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

constexpr double captionHeight = 20;
constexpr double footerHeight = 16;

struct SheetEntry {
    DrawablePointer wall;
    QString caption;
};

struct Fitted {
    std::shared_ptr<const Picture> picture;
    double scale = 1;

    // Grows with the bricks, less something for shrunken text and for each fold.
    double merit() const {
        const Layout& layout = picture->layout();
        return std::pow(scale, 3.5) * std::pow(layout.unit, 1.5) / std::pow(layout.strips(), 1.4);
    }
};

bool hasGivenSize(const PictureOptions& options) { return options.width > 0 || options.unit > 0; }

// A picture is laid out at about its size on the page, so that it folds for its labels. The scale is 0 if a given size
// does not fit.
Fitted fitInto(QSizeF cell, const DrawablePointer& wall, PictureOptions options) {
    if (hasGivenSize(options)) {
        auto picture = std::make_shared<Picture>(wall, options);
        const bool fits = picture->size().width() <= cell.width() && picture->size().height() <= cell.height();
        return {std::move(picture), fits ? 1.0 : 0.0};
    }
    Fitted best;
    for (const double share : {0.7, 0.85, 1.0, 1.2, 1.4}) {
        options.width = std::max(150.0, std::floor(cell.width() * share) - 1);
        auto picture = std::make_shared<Picture>(wall, options);
        const double scale =
            std::min({1.0, cell.width() / picture->size().width(), cell.height() / picture->size().height()});
        if (const Fitted fitted{std::move(picture), scale}; !best.picture || fitted.merit() > best.merit())
            best = fitted;
    }
    // Room that is left goes to a puzzle's rows, which are written in.
    const Layout& layout = best.picture->layout();
    const double spare = (cell.height() - best.picture->size().height()) / (layout.rows * layout.strips());
    if (best.scale < 1 || spare < 1 || options.rowHeight > 0 ||
        dynamic_cast<const PartialScene*>(wall.get()) == nullptr)
        return best;
    options.width = best.picture->size().width();
    options.rowHeight =
        std::floor(std::min(layout.rowHeight + spare, std::max(layout.rowHeight, 14 * pixelsPerMillimetre)));
    return {std::make_shared<Picture>(wall, options)};
}

class SheetMaker {
public:
    explicit SheetMaker(Paper paper) : paper_(paper) {}

    // False, with nothing added, if their given size does not fit.
    bool add(std::span<const SheetEntry> entries, const PictureOptions& options, const QString& title,
             const QStringList& rule, int perPage) {
        const double heading = (title.isEmpty() ? 0 : 38) + 18.0 * double(rule.size()) + (rule.isEmpty() ? 0 : 10);
        const Grid grid = bestGrid(entries.front().wall, options, heading, perPage);
        std::vector<Fitted> fitted;
        for (const SheetEntry& entry : entries) fitted.push_back(fitInto(grid.room(), entry.wall, options));
        if (std::ranges::min(fitted, {}, &Fitted::scale).scale <= 0) return false;
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (index % perPage == 0)
                beginPage(grid.page, title.isEmpty() ? fitted[index].picture->title() : title, !title.isEmpty(), rule);
            const int place = index % perPage;
            const int line = place / grid.columns;
            const QSizeF size = fitted[index].picture->size() * fitted[index].scale;
            const QPointF corner(
                Page::margin + place % grid.columns * grid.cell.width() + (grid.cell.width() - size.width()) / 2,
                Page::margin + heading + line * grid.cell.height() + captionHeight +
                    (grid.room().height() - size.height()) / 3);
            pages_.back()->place(fitted[index].picture, corner, fitted[index].scale);
            pages_.back()->write(corner + QPointF(2, -5), entries[index].caption,
                                 {11, Page::ink, TextStyle::Anchor::Left, !rule.isEmpty()}, size.width());
        }
        return true;
    }

    Drawings finish() {
        for (int number = 0; const std::shared_ptr<Page>& page : pages_) {
            const double foot = page->size().height() - Page::margin - 4;
            page->write({Page::margin, foot}, "Bricklayer", {9, Page::paleInk});
            page->write({page->size().width() - Page::margin, foot},
                        QString("Page %1 of %2").arg(++number).arg(pages_.size()),
                        {9, Page::paleInk, TextStyle::Anchor::Right});
        }
        return {pages_.begin(), pages_.end()};
    }

private:
    struct Grid {
        QSizeF page;
        QSizeF cell;
        int columns = 1;

        QSizeF room() const { return (cell - QSizeF(0, captionHeight)).expandedTo({1, 1}); }
    };

    // Upright pages are preferred, unless lying ones are clearly better.
    Grid bestGrid(const DrawablePointer& wall, const PictureOptions& options, double heading, int perPage) const {
        Grid best;
        double bestMerit = -1;
        for (const bool isLandscape : {false, true}) {
            const QSizeF page = Page::sizeOf(paper_, isLandscape);
            const QSizeF body = page - QSizeF(2 * Page::margin, 2 * Page::margin + heading + footerHeight);
            for (int columns = 1; columns <= perPage; ++columns) {
                const int lines = (perPage + columns - 1) / columns;
                const Grid grid{page, {body.width() / columns, body.height() / lines}, columns};
                const double merit = fitInto(grid.room(), wall, options).merit() * (isLandscape ? 0.6 : 1);
                if (merit <= bestMerit) continue;
                best = grid;
                bestMerit = merit;
            }
        }
        return best;
    }

    void beginPage(QSizeF size, const QString& title, bool showsTitle, const QStringList& rule) {
        constexpr double nameWidth = 190;
        Page& page = *pages_.emplace_back(std::make_shared<Page>(size, title));
        const double right = size.width() - Page::margin;
        double y = Page::margin + 12;
        if (showsTitle)
            page.write({Page::margin, y}, title, {22, Page::ink, TextStyle::Anchor::Left, true},
                       right - Page::margin - (rule.isEmpty() ? 0 : nameWidth + 60));
        if (!rule.isEmpty()) {
            page.write({right - nameWidth - 6, y + 3}, "Name", {11, Page::paleInk, TextStyle::Anchor::Right});
            page.rule({right - nameWidth, y + 9}, {right, y + 9});
        }
        y += 14;
        for (const QString& line : rule)
            page.write({Page::margin, y += 18}, line, {12.5, Page::ink}, right - Page::margin);
    }

    Paper paper_;
    std::vector<std::shared_ptr<Page>> pages_;
};

QString captionOf(const DrawableWall& wall, const QString& noun, std::size_t number, std::size_t count) {
    QString caption = count > 1 ? QString("%1 %2").arg(noun).arg(number) : noun;
    if (const auto* const partial = dynamic_cast<const PartialScene*>(&wall))
        if (const auto level = levelOf(partial->wall()))
            caption += QString(" (%1)").arg(levelNames.at(std::size_t(*level)).data());
    return caption;
}

}  // namespace

Drawings pagesOf(std::span<const DrawablePointer> walls, const PictureOptions& options, Paper paper) {
    std::vector<SheetEntry> entries;
    std::vector<SheetEntry> answers;
    for (const DrawablePointer& wall : walls) {
        const auto* const partial = dynamic_cast<const PartialScene*>(wall.get());
        const QString noun = partial != nullptr ? "Puzzle" : wall->isCorral() ? "Corral" : "Wall";
        const QString alone = QString::fromStdString(
            fmt::format(", {}, {}", orderInWords(wall->order(), wall->givens()), counted(wall->height(), "row")));
        entries.push_back({wall, captionOf(*wall, noun, entries.size() + 1, walls.size()) +
                                     (walls.size() == 1 && partial == nullptr ? alone : "")});
        if (auto answer = partial != nullptr ? answerTo(partial->wall()) : std::nullopt) {
            const auto scene = std::make_shared<Scene>(std::make_shared<Wall>(std::move(*answer)));
            answers.push_back({scene, captionOf(*scene, noun, entries.size(), walls.size())});
        }
    }
    const bool isWorksheet = dynamic_cast<const PartialScene*>(walls.front().get()) != nullptr;
    const QString title = options.title.isEmpty() && isWorksheet ? "Finish the wall" : options.title;
    const QStringList rule{
        "Lay the loose bricks of each row into its gaps. A brick is as many units long as its number.",
        "No two joints may line up, however far apart their rows. Under the wall, note which row uses each position."};

    SheetMaker sheets(paper);
    if (!sheets.add(entries, options, title, isWorksheet ? rule : QStringList(), options.perPage)) {
        if (options.perPage > 1) throw badInput("{} walls of that size do not fit on one page", options.perPage);
        Drawings pages;
        for (const DrawablePointer& wall : walls)
            addPoster(pages, std::make_shared<Picture>(wall, options), options.title, paper);
        return pages;
    }
    if (answers.empty()) return sheets.finish();
    PictureOptions small = options;
    small.width = small.unit = small.rowHeight = 0;
    small.style.guides = false;
    sheets.add(answers, small, options.title.isEmpty() ? "Answers" : title + ": answers", {},
               std::clamp(int(answers.size()), 2, std::max(6, options.perPage)));
    return sheets.finish();
}

Drawings drawingsOf(std::span<const DrawablePointer> walls, const PictureOptions& options) {
    options.requireConsistent();
    if (options.paper) return pagesOf(walls, options, *options.paper);
    Drawings drawings;
    for (const DrawablePointer& wall : walls)
        drawings.push_back(options.isCutSheet ? DrawingPointer(std::make_shared<CutSheet>(*wall, options))
                                              : std::make_shared<Picture>(wall, options));
    return drawings;
}

}  // namespace bricklayer
