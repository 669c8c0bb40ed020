#include "ui/files/printing.h"

#include <QPrintDialog>
#include <QPrinter>

#include "core/words.h"
#include "ui/background.h"
#include "ui/failure_text.h"
#include "ui/files/file_task.h"
#include "ui/render/picture_encoder.h"
#include "ui/render/sheets.h"
#include "ui/text.h"
#include "ui/window/banner.h"

namespace bricklayer {
namespace {

// Returns the pages printed.
std::size_t printPages(QPrinter& printer, const Drawings& pages, const TaskProgress& progress) {
    printer.setResolution(int(pixelsPerInch));
    printer.setFullPage(true);
    printer.setDocName(pages.front()->title());
    {
        PagePainter painter(printer);
        for (const DrawingPointer& page : pages) {
            if (progress.isCancelled) {
                printer.abort();
                return 0;
            }
            painter.add(*page);
            if (printer.printerState() != QPrinter::Active) throw resourceFailure("the printer could not be started");
        }
    }
    if (printer.printerState() == QPrinter::Error) throw resourceFailure("the printer has failed");
    return pages.size();
}

}  // namespace

void print(QWidget& window, Banner& banner, const ExportChoice& walls, const PictureOptions& options) {
    const auto printer = std::make_shared<QPrinter>();
    QPrintDialog dialog(printer.get(), &window);
    dialog.setOptions(QAbstractPrintDialog::PrintToFile | QAbstractPrintDialog::PrintCollateCopies);
    if (dialog.exec() != QDialog::Accepted) return;
    auto* const task = new FileTask(window, QObject::tr("Printing…"), 0);
    inBackground(
        task,
        [=, progress = task->progress] {
            return printPages(*printer, drawingsOf(walls.drawables(), options), *progress);
        },
        [task, &banner](std::size_t pages) {
            task->finish();
            banner.showNews(pages == 0 ? QObject::tr("The print was cancelled.")
                                       : QObject::tr("Printed %1.").arg(toQt(counted(pages, "page"))));
        },
        [task, &banner](const Failure& failure) {
            task->finish();
            banner.showError(failureText(failure));
        });
}

}  // namespace bricklayer
