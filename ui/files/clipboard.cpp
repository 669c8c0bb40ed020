#include "ui/files/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/formats/wall_writer.h"
#include "ui/background.h"
#include "ui/failure_text.h"
#include "ui/text.h"

namespace bricklayer {

void copyAsPicture(const DrawablePointer& wall, PictureOptions options, Banner& banner) {
    options.style.background = Style().background;
    inBackground(
        &banner, [wall, options] { return Picture(*wall, options).image(); },
        [](const QImage& image) { QGuiApplication::clipboard()->setImage(image); },
        [&banner](const Failure& failure) { banner.showError(failureText(failure)); });
}

void copyAsText(const WallList& walls, Banner& banner) {
    constexpr std::size_t mostBricksCopied = 2'100'000;
    std::size_t bricks = 0;
    for (const WallPointer& wall : walls) bricks += wall->bricks.size();
    if (bricks > mostBricksCopied)
        return banner.showError(Banner::tr("That is too large for the clipboard; export it to a file."));
    std::string text;
    WallWriter writer(Format::Txt, [&](std::string_view bytes) { text += bytes; });
    for (const WallPointer& wall : walls) writer.write(wall->view());
    writer.finish();
    QGuiApplication::clipboard()->setText(toQt(text));
}

}  // namespace bricklayer
