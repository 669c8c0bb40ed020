#include "ui/files/recent_files.h"

#include <QSettings>

#include "ui/files/file_dialogs.h"
#include "ui/text.h"

namespace bricklayer {

RecentFiles::RecentFiles(QMenu& menu) : menu_(menu) { list(); }

void RecentFiles::remember(const Path& path) {
    constexpr int mostRecentFiles = 8;
    // The settings hold text, which a name that is not UTF-8 would not survive.
    const Path whole = absolute(path).lexically_normal();
    if (toPath(toQt(whole.native())) != whole) return;
    QStringList recent = QSettings().value("files/recent").toStringList();
    recent.prepend(toQt(whole.native()));
    recent.removeDuplicates();
    QSettings().setValue("files/recent", recent.mid(0, mostRecentFiles));
    rememberFolderOf(path);
    list();
}

void RecentFiles::list() {
    menu_.clear();
    for (const QString& path : QSettings().value("files/recent").toStringList())
        menu_.addAction(QString(path).replace('&', "&&"), this, [this, path] { emit chosen(toPath(path)); });
    menu_.setEnabled(!menu_.isEmpty());
}

}  // namespace bricklayer
