#pragma once

#include <QMenu>

#include "core/files/descriptor.h"

namespace bricklayer {

// The Open Recent menu.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    explicit RecentFiles(QMenu& menu);

    void remember(const Path& path);

signals:
    void chosen(const bricklayer::Path& path);

private:
    void list();

    QMenu& menu_;
};

}  // namespace bricklayer
