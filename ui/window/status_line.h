#pragma once

#include <QLabel>
#include <QStatusBar>

#include "ui/construct/constructor.h"
#include "ui/run_controller.h"
#include "ui/window/banner.h"

namespace bricklayer {

// Tells how the run is doing in the status bar, and what came of it in the banner.
class StatusLine : public QObject {
    Q_OBJECT

public:
    StatusLine(QStatusBar& bar, Banner& banner, RunController& runs);

    void showConstruction(const Constructor& constructor);
    void showPointedBrick(const QString& description) { pointed_->setText(description); }

private:
    void onRunStateChanged();
    void onRunFinished(const Run& run);
    void onWrote(const WrittenFiles& written);

    Banner& banner_;
    RunController& runs_;
    QLabel* status_;
    QLabel* pointed_;
    QLabel* rate_;
};

}  // namespace bricklayer
