#include "ui/window/status_line.h"

#include "core/run/report.h"
#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {

StatusLine::StatusLine(QStatusBar& bar, Banner& banner, RunController& runs)
    : banner_(banner),
      runs_(runs),
      status_(new QLabel(tr("Choose n and press Start."))),
      pointed_(new QLabel),
      rate_(new QLabel) {
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pointed_->setObjectName("pointed");
    rate_->setObjectName("rate");
    for (QLabel* const label : {status_, pointed_, rate_}) label->setContentsMargins(6, 0, 6, 0);
    bar.addWidget(status_, 1);
    bar.addPermanentWidget(pointed_);
    bar.addPermanentWidget(rate_);

    connect(&runs, &RunController::stateChanged, this, &StatusLine::onRunStateChanged);
    connect(&runs, &RunController::finished, this, &StatusLine::onRunFinished);
    connect(&runs, &RunController::wrote, this, &StatusLine::onWrote);
    connect(&runs, &RunController::troubled, &banner, &Banner::showError);
    connect(&runs, &RunController::ticked, this, [this](const Run& run) { rate_->setText(toQt(progressLine(run))); });
    connect(&runs, &RunController::started, this, [this](const Run& run) {
        if (!run.pipeline().warning.empty())
            banner_.showNews(sentence(run.pipeline().warning) + '.');
        else if (!run.pipeline().heightNote.empty())
            banner_.showNews(sentence(run.pipeline().heightNote) + '.');
    });
    connect(&runs, &RunController::tuningFinished, this, [this](std::size_t best) {
        status_->setText(best == 0 ? tr("No workgroup size found a wall in the time allowed.")
                                   : tr("The workgroup size is now %1, which was the fastest.").arg(best));
    });
}

void StatusLine::showConstruction(const Constructor& constructor) {
    if (!constructor.drawing() || runs_.isGoing()) return;
    const auto& verification = constructor.verification();
    std::string state = constructor.isWorking() ? "checking every brick" : "not verified";
    if (verification) state = verification->inWords();
    if (verification && !verification->warning.empty()) banner_.showNews(sentence(verification->warning) + '.');
    status_->setText(sentence(fmt::format("built {}; {}", constructor.drawing()->wall().methodInWords(), state)));
    rate_->clear();
}

void StatusLine::onRunStateChanged() {
    using State = RunController::State;
    const State state = runs_.state();
    if (state == State::Running || state == State::Paused) {
        status_->setText(
            (state == State::Paused ? tr("Paused, %1") : tr("Running %1")).arg(toQt(runs_.run()->place())));
    } else if (state == State::Idle) {
        status_->setText(tr("Stopped."));
    } else {
        status_->setText(state == State::Tuning ? tr("Tuning…") : tr("Preparing…"));
        rate_->clear();
    }
}

void StatusLine::onRunFinished(const Run& run) {
    if (!run.hasStarted() || run.failure()) return;
    const QString outcome = run.ending() == Ending::Stopped ? tr("Stopped after %1, %2") : tr("Finished in %1, %2");
    status_->setText(outcome.arg(toQt(durationInWords(run.seconds())), toQt(run.place())));
    QStringList news;
    if (const std::string note = endingNote(run); !note.empty()) news << sentence(note) + '.';
    if (!news.isEmpty() && (run.settings().delivery.output || !run.pipeline().heightNote.empty()))
        news << banner_.text();
    if (!news.isEmpty()) banner_.showNews(news.join(' '));
}

void StatusLine::onWrote(const WrittenFiles& written) {
    QStringList news;
    if (!written.files.empty())
        news << tr("Wrote %1 to %2").arg(toQt(counted(written.walls, "wall")), toQt(written.filesInWords()));
    if (const std::string partials = written.partialsInWords(); !partials.empty()) news << sentence(partials);
    if (!written.partial.empty()) news << tr("Search > Resume goes on from there.");
    if (!news.isEmpty()) banner_.showNews(news.join(". "));
}

}  // namespace bricklayer
