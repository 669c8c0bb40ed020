#pragma once

#include <QProgressDialog>
#include <atomic>
#include <memory>

namespace bricklayer {

struct TaskProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> isCancelled = false;
};

// A dialog that appears if the work takes a while. It cancels the work when it goes.
class FileTask : public QProgressDialog {
public:
    FileTask(QWidget& window, const QString& label, std::size_t steps)
        : QProgressDialog(label, tr("Cancel"), 0, steps > 1 ? int(steps) : 0, &window) {
        setWindowTitle(label);
        setAutoReset(false);
        setMinimumDuration(400);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] { progress->isCancelled = true; });
        startTimer(100);
    }
    ~FileTask() override { progress->isCancelled = true; }

    // Returns whether the work was still wanted.
    bool finish() {
        const bool isWanted = !wasCanceled();
        reset();
        deleteLater();
        return isWanted;
    }

    const std::shared_ptr<TaskProgress> progress = std::make_shared<TaskProgress>();

private:
    void timerEvent(QTimerEvent* /*event*/) override {
        if (!progress->isCancelled && maximum() > 0) setValue(int(progress->done));
    }
};

}  // namespace bricklayer
