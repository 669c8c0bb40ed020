#pragma once

#include <QWidget>

#include "ui/construct/constructor.h"
#include "ui/window/actions.h"

class QLabel;
class QProgressBar;

namespace bricklayer {

// Under a constructed wall: the switch that colours it by part, with its key, and how far it is verified.
class PartsBar : public QWidget {
public:
    PartsBar(const Constructor& constructor, const Actions& actions);

private:
    void refresh();

    const Constructor& constructor_;
    const Actions& actions_;
    QAction* showParts_;
    QLabel* key_;
    QProgressBar* progress_;
};

}  // namespace bricklayer
