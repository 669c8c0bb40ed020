#pragma once

#include <QWidget>

#include "ui/gallery/slideshow.h"
#include "ui/window/actions.h"

class QLabel;
class QSlider;

namespace bricklayer {

// Under the wall: Previous and Next, the pace at which a run's walls are shown, and the ways to other views.
class ShowBar : public QWidget {
    Q_OBJECT

public:
    ShowBar(Slideshow& slideshow, const Actions& actions);

private:
    void applyPace();

    Slideshow& slideshow_;
    QSlider* pace_;
    QLabel* paceInWords_;
};

}  // namespace bricklayer
