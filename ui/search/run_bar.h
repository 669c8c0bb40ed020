#pragma once

#include <QTimer>
#include <QToolBar>

#include "ui/run_controller.h"
#include "ui/search/search_form.h"
#include "ui/window/actions.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace bricklayer {

// The front of the search: n, the device, the workgroup size and Start. Under them is a line of fixed height
// for the rule, or for what keeps the run from starting, or for what its set-up is doing.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    RunBar(SearchForm& form, RunController& runs, const Actions& actions, QAction* showOptions);

private:
    QLayout* makeControls(const Actions& actions, QAction* showOptions);
    QLayout* makeNotice(const Actions& actions);
    void showJob();
    void showNotice();

    SearchForm& form_;
    RunController& runs_;
    QLabel* job_;
    QLabel* notice_;
    QPushButton* mend_;
    QProgressBar* busy_;
    QLabel* seed_;
    QToolButton* again_ = nullptr;
    std::optional<Obstacle> obstacle_;
    QString setupStep_;
    Stopwatch sinceSetup_;
    QTimer setupClock_;
};

}  // namespace bricklayer
