#include "ui/search/run_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

QString jobInWords(const SearchChoices& choices, const QString& verb) {
    const bool counts = choices.job == JobKind::Count;
    const char* const phrase = choices.job == JobKind::Construct ? "%1 a %2" : "%1 %2s";
    QStringList parts{
        QString(phrase).arg(counts && choices.estimate ? "Estimate" : verb, toQt(choices.variant.noun()))};
    if (const GivensPointer lengths = choices.bricks.isEmpty() ? nullptr : choices.lengths())
        parts << "bricks " + toQt(lengths->lengthsInBrief());
    if (choices.pins) parts << "keeping " + toQt(counted(choices.pins->allBricks().size(), "pin"));
    if (choices.height != 0) parts << QString("height %1").arg(choices.height);
    if (choices.job == JobKind::Find && !choices.seed.isEmpty()) parts << "seed " + choices.seed;
    if (choices.streams() && !choices.walls.isEmpty()) parts << "stop after " + choices.walls;
    if (choices.job != JobKind::Construct && !choices.timeLimit.isEmpty()) parts << choices.timeLimit + " s";
    if (choices.job != JobKind::Construct && !choices.shard.isEmpty()) parts << "shard " + choices.shard;
    return parts.join(" · ");
}

}  // namespace

RunBar::RunBar(SearchForm& form, RunController& runs, const Actions& actions, QAction* showOptions)
    : form_(form),
      runs_(runs),
      job_(new ElidedLabel("jobInWords", QPalette::PlaceholderText)),
      notice_(new ElidedLabel("notice")),
      mend_(new QPushButton),
      busy_(new QProgressBar),
      seed_(new QLabel) {
    setObjectName("runBar");
    setWindowTitle(tr("Run"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    auto* const page = new QWidget;
    page->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* const lines = new QVBoxLayout(page);
    lines->setContentsMargins(10, 2, 6, 0);
    lines->setSpacing(2);
    lines->addLayout(makeControls(actions, showOptions));
    lines->addLayout(makeNotice(actions));
    addWidget(page);

    connect(&form, &SearchForm::changed, this, &RunBar::showJob);
    connect(mend_, &QPushButton::clicked, this, [this] {
        form_.order->setFocus();
        form_.show(obstacle_.value_or(Obstacle()).mended);
    });
    connect(&setupClock_, &QTimer::timeout, this, &RunBar::showNotice);
    connect(&runs, &RunController::settingUp, this, [this](const QString& step) { setupStep_ = step; });
    connect(&runs, &RunController::stateChanged, this, [this] {
        setupStep_.clear();
        sinceSetup_ = {};
        runs_.state() == RunController::State::Preparing ? setupClock_.start(100) : setupClock_.stop();
        showNotice();
    });
    connect(&runs, &RunController::started, this, [this](const Run& run) {
        const JobSpec& job = run.settings().job;
        seed_->setText(job.kind == JobKind::Find ? tr("Seed %1").arg(job.seed.value_or(0)) : QString());
        again_->setVisible(job.kind == JobKind::Find);
    });
    showJob();
}

QLayout* RunBar::makeControls(const Actions& actions, QAction* showOptions) {
    auto* const row = new QHBoxLayout;
    row->setSpacing(5);
    const int digit = fontMetrics().horizontalAdvance('0');
    const auto addField = [&](const QString& title, QWidget* field, int digits) {
        auto* const label = new QLabel(title);
        label->setBuddy(field);
        field->setFixedWidth(digits * digit + 24);
        row->addWidget(label);
        row->addWidget(field);
        row->addSpacing(8);
    };
    addField(tr("&n"), form_.order, 8);
    addField(tr("&Device"), form_.device, 19);
    addField(tr("W&orkgroup"), form_.workgroup, 7);
    for (QAction* const action : {actions.start, actions.pause, actions.stop}) {
        QToolButton* const button =
            action == actions.start ? mainButtonFor(action) : buttonFor(action, Qt::ToolButtonTextBesideIcon);
        button->setMinimumSize(action == actions.start ? 12 * digit : 0, 30);
        row->addWidget(button);
    }
    row->addSpacing(8);
    QToolButton* const options = buttonFor(showOptions, Qt::ToolButtonTextBesideIcon);
    options->setMinimumHeight(30);
    row->addWidget(options);
    row->addWidget(job_, 1);
    return row;
}

QLayout* RunBar::makeNotice(const Actions& actions) {
    mend_->setObjectName("mend");
    busy_->setAccessibleName(tr("Preparing"));
    busy_->setRange(0, 0);
    busy_->setFixedSize(60, 10);
    seed_->setObjectName("runSeed");
    seed_->setToolTip(tr("The same seed gives the same walls, on any device"));
    seed_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    again_ = buttonFor(actions.again, Qt::ToolButtonTextBesideIcon);
    again_->hide();
    auto* const row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStrut(std::max(mend_->sizeHint().height(), again_->sizeHint().height()));
    row->addWidget(busy_);
    row->addWidget(mend_);
    row->addWidget(notice_, 1);
    row->addWidget(seed_);
    row->addWidget(again_);
    return row;
}

void RunBar::showJob() {
    job_->setText(jobInWords(form_.choices(), form_.job->currentText()));
    obstacle_ = form_.obstacle();
    showNotice();
}

void RunBar::showNotice() {
    const bool isSettingUp = !obstacle_ && !setupStep_.isEmpty();
    mend_->setVisible(obstacle_.has_value());
    busy_->setVisible(isSettingUp);
    setTextColour(*notice_, obstacle_ ? std::optional(Palette::warning) : std::nullopt);
    if (obstacle_) {
        mend_->setText(obstacle_->remedy);
        notice_->setText(obstacle_->cause);
    } else if (isSettingUp) {
        notice_->setText(tr("%1… %2 s").arg(sentence(setupStep_.toStdString())).arg(sinceSetup_.seconds(), 0, 'f', 1));
    } else {
        notice_->setText(tr("Each row has %1, and no two joints line up, however far apart their rows.")
                             .arg(form_.choices().bricks.isEmpty() ? tr("one brick of each length from 1 to n")
                                                                   : tr("the same bricks")));
    }
}

}  // namespace bricklayer
