#include "ui/window/manual.h"

#include <QAction>
#include <QDialog>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace bricklayer {
namespace {

constexpr std::array<const char*, 9> manualPages{"window.md",   "own-walls.md",    "recipes.md",
                                                 "searches.md", "construction.md", "command-line.md",
                                                 "formats.md",  "performance.md",  "architecture.md"};

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setOpenExternalLinks(true);
        document()->setDocumentMargin(16);
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        constexpr int besideThePage = 250;
        const int widestPicture = std::max(200, window()->width() - besideThePage);
        QImage picture(":/manual/pictures/" + name.fileName());
        picture.setDevicePixelRatio(std::max(1.0, double(picture.width()) / widestPicture));
        return picture;
    }

    // Qt's Markdown has no anchors for headings, and its tables are cramped.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* const frame : document()->rootFrame()->childFrames()) {
            auto* const table = qobject_cast<QTextTable*>(frame);
            if (table == nullptr) continue;
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().placeholderText());
            table->setFormat(format);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0) continue;
            format.setTopMargin(block.position() == 0 ? 0 : 18);
            format.setBottomMargin(6);
            QTextCursor heading(block);
            heading.setBlockFormat(format);
            if (block.text().toLower().replace(' ', '-') != name.fragment()) continue;
            moveCursor(QTextCursor::End);
            setTextCursor(heading);
        }
    }
};

// Null if there is one of that name already.
QDialog* newHelpWindow(QWidget& window, const char* name, const QString& title, QSize size) {
    auto* dialog = window.findChild<QDialog*>(name);
    const bool isNew = dialog == nullptr;
    if (isNew) {
        dialog = new QDialog(&window);
        dialog->setObjectName(name);
        dialog->setWindowTitle(title);
        dialog->resize(size.boundedTo(window.size() * 0.92));
        (new QHBoxLayout(dialog))->setContentsMargins({});
    }
    dialog->show();
    dialog->activateWindow();
    return isNew ? dialog : nullptr;
}

QString shortcutRow(const QString& command, const QString& keys) {
    return QString("<tr><td>%1</td><td><b>%2</b></td></tr>").arg(command.toHtmlEscaped(), keys.toHtmlEscaped());
}

QString shortcutRowsOf(const QMenu& menu) {
    QString rows;
    for (const QAction* const action : menu.actions()) {
        if (const auto* const inner = action->menu()) rows += shortcutRowsOf(*inner);
        if (!action->shortcut().isEmpty())
            rows += shortcutRow(action->text().remove('&').remove(u'…'),
                                action->shortcut().toString(QKeySequence::NativeText));
    }
    return rows;
}

}  // namespace

void showManual(QWidget& window) {
    QDialog* const dialog = newHelpWindow(window, "manualWindow", QDialog::tr("Bricklayer Manual"), {980, 700});
    if (dialog == nullptr) return;
    auto* const pages = new QListWidget;
    auto* const browser = new ManualBrowser;
    pages->setAccessibleName(QDialog::tr("Pages"));
    pages->setFixedWidth(180);
    pages->setSpacing(3);
    browser->setAccessibleName(QDialog::tr("Manual"));
    for (const char* const name : manualPages)
        if (QFile page(QString(":/manual/") + name); page.open(QIODevice::ReadOnly))
            pages->addItem(QString::fromUtf8(page.readLine()).mid(2).trimmed());
    dialog->layout()->addWidget(pages);
    dialog->layout()->addWidget(browser);
    QObject::connect(pages, &QListWidget::currentRowChanged, browser,
                     [browser](int row) { browser->setSource(QUrl(QString("qrc:/manual/") + manualPages.at(row))); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, pages, [pages](const QUrl& source) {
        const QSignalBlocker blocker(pages);
        pages->setCurrentRow(
            int(std::ranges::find_if(manualPages, [&](const char* name) { return source.fileName() == name; }) -
                manualPages.begin()));
    });
    pages->setCurrentRow(0);
}

void showShortcuts(QWidget& window) {
    QDialog* const dialog = newHelpWindow(window, "shortcutsWindow", QDialog::tr("Shortcuts"), {900, 640});
    if (dialog == nullptr) return;
    const auto section = [](const QString& title, const QString& rows) {
        return QString("<h3>%1</h3><table width=100% cellpadding=2>%2</table>").arg(title, rows);
    };
    QStringList sections;
    for (const QAction* const entry : window.findChild<QMenuBar*>()->actions())
        sections << section(entry->text().remove('&'), shortcutRowsOf(*entry->menu()));
    sections << section("On the wall", shortcutRow("Go from brick to brick", "Arrows, Home, End") +
                                           shortcutRow("Carry a brick", "Shift+Left, Shift+Right") +
                                           shortcutRow("Lay a brick of a puzzle, or take it back", "Space") +
                                           shortcutRow("Pan", "Page Up, Page Down"));
    auto* const browser = new QTextBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setHtml(
        QString(
            "<table width=100% cellpadding=14><tr><td width=33%>%1</td><td width=33%>%2</td><td>%3</td></tr></table>")
            .arg(sections.mid(0, 3).join(""), sections.mid(3, 1).join(""), sections.mid(4).join("")));
    dialog->layout()->addWidget(browser);
}

}  // namespace bricklayer
