#pragma once

#include <QTimer>
#include <deque>

#include "ui/construct/constructor.h"
#include "ui/run_controller.h"
#include "ui/search/search_form.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"

namespace bricklayer {

// Starts runs from the form, and starts them anew when n, the device or the workgroup size changes under them.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(QWidget& window, SearchForm& form, RunController& runs, Constructor& constructor, const Actions& actions,
             Banner& banner, std::function<bool()> mayDiscardEdits);

    // Asks first if the run is writing to a file.
    bool mayEndRun();

signals:
    // `change` is empty unless the run replaces one that was changed, as in "workgroup 64".
    void launched(const bricklayer::RunSettings& settings, const QString& change);

private:
    void start(const Path& outputPath);
    void resume(const Path& outputPath);
    void runAgain();
    void countSeries();
    void countNext();
    void applyChange();
    void launch(const RunSettings& settings, const QString& change = {});
    QString changeInWords(const SearchChoices& now) const;
    void enableActions();

    QWidget& window_;
    SearchForm& form_;
    RunController& runs_;
    Constructor& constructor_;
    const Actions& actions_;
    Banner& banner_;
    std::function<bool()> mayDiscardEdits_;
    SearchChoices launched_;
    std::optional<std::pair<SearchChoices, std::uint64_t>> lastFind_;  // With its seed.
    std::deque<RunSettings> countsToDo_;
    QTimer afterTyping_;
};

}  // namespace bricklayer
