#pragma once

#include <QWidget>

#include "ui/document.h"
#include "ui/view/wall_widget.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"

class QLabel;
class QSlider;

namespace bricklayer {

// The centre of the window: the document's wall, with its title, its verdict and the tools that act on it.
class WallPane : public QWidget {
    Q_OBJECT

public:
    WallPane(Document& document, const Actions& actions);

    WallWidget& view() { return *view_; }
    Banner& banner() { return *banner_; }

private:
    QLayout* makeHeader();
    QWidget* makeWatchBar();
    void applyViewOptions();
    void applyWatchSpeed();
    void onDocumentChanged();

    Document& document_;
    const Actions& actions_;
    WallWidget* view_;
    Banner* banner_;
    QLabel* title_;
    QLabel* verdict_;
    QSlider* speed_;
    QLabel* watchStatus_;
    QWidget* watchBar_;
};

}  // namespace bricklayer
