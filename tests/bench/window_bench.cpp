// Times the real window: its start, its frames, and how it keeps up with a run.
// Usage: bricklayer_window_bench [frames] [runs] [large] [construct]. It needs a display, or QT_QPA_PLATFORM=offscreen.
#include <sys/resource.h>

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

#include "core/find/native_search.h"
#include "ui/window/main_window.h"

namespace bricklayer {
namespace {

void timeFrames(const DrawablePointer& wall) {
    const int order = wall->order();
    WallWidget view;
    view.resize(1280, 720);
    view.setWall(wall);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view)) return;
    for (const bool folded : {false, true}) {
        view.setFolded(folded);
        if (view.viewportState().isFolded() != folded) continue;
        std::vector<double> frames;
        for (double zoom = 0; zoom != view.viewportState().zoom(); view.zoomBy(1.2)) {
            zoom = view.viewportState().zoom();
            // Three places, so that each frame starts with cold caches; the middle time stands for the zoom.
            std::vector<double> times;
            for (const double share : {0.2, 0.5, 0.8}) {
                view.centreOn({share * widthOf(order), share * order / 2});
                const Stopwatch watch;
                view.viewport()->repaint();
                times.push_back(watch.seconds() * 1000);
            }
            std::ranges::sort(times);
            frames.push_back(times[1]);
        }
        std::ranges::sort(frames);
        fmt::print("frames, n = {}{}: median {:.1f} ms, slowest of {} zooms {:.1f} ms\n", order,
                   folded ? ", folded" : "", frames[frames.size() / 2], frames.size(), frames.back());
    }
}

void spin(double seconds) {
    QEventLoop loop;
    QTimer::singleShot(int(seconds * 1000), &loop, &QEventLoop::quit);
    loop.exec();
}

// The frames are drawn while the wall is being verified.
void timeConstruction(MainWindow& window, int order) {
    const Stopwatch sinceStart;
    window.constructor().close();
    window.constructor().start({order, greatestHeight(order)}, {});
    while (!window.constructor().drawing()) spin(0.001);
    window.repaint();
    fmt::print("constructed n = {}: drawn after {:.0f} ms\n", order, sinceStart.seconds() * 1000);
    spin(1);
    timeFrames(window.constructor().drawing());
    window.constructor().close();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory {} MiB\n", usage.ru_maxrss / 1024);
}

// Counts the frames that a view paints while its bricks slide.
class SlideMeter : public QObject {
public:
    explicit SlideMeter(WallWidget& view) : view_(view) { view.viewport()->installEventFilter(this); }
    double framesPerSecond() const { return seconds_ > 0 ? frames_ / seconds_ : 0; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Paint) return false;
        if (std::exchange(wasMoving_, view_.isMoving())) {
            ++frames_;
            seconds_ += sinceFrame_.seconds();
        }
        sinceFrame_ = {};
        return false;
    }

private:
    WallWidget& view_;
    Stopwatch sinceFrame_;
    bool wasMoving_ = false;
    int frames_ = 0;
    double seconds_ = 0;
};

double rateWithNoWindow(RunSettings settings, double seconds) {
    settings.delivery.keep = {};
    settings.timeLimit = seconds;
    Run bare(settings);
    runToEnd(bare);
    return bare.wallsPerSecond();
}

void timeRun(MainWindow& window, int order, const char* job, const char* device, double seconds) {
    window.findChild<QSpinBox*>("order")->setValue(order);
    window.findChild<QComboBox*>("job")->setCurrentText(job);
    window.findChild<QComboBox*>("device")->setCurrentText(device);
    const double bareRate = rateWithNoWindow(window.form().choices().settings(), seconds);

    const SlideMeter slides(*window.findChild<WallWidget*>());
    double longestStall = 0;
    Stopwatch sinceBeat;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, std::exchange(sinceBeat, {}).seconds()); });
    heartbeat.start(5);
    window.findChild<QAction*>("start")->trigger();
    while (window.runs().state() == RunController::State::Preparing) spin(0.001);
    spin(seconds);
    const Run* const run = window.runs().run();
    if (run == nullptr) return fmt::print("{} {}: did not start\n", job, order);
    const Stopwatch stopping;
    window.findChild<QAction*>("stop")->trigger();
    while (!run->isFinished()) spin(0.001);
    fmt::print(
        "{} {} {}: {:.4g} walls/s, {:.0f}% of the rate with no window; slides at {:.0f} frames/s; longest stall {:.0f} "
        "ms; workers gone {:.0f} ms after Stop\n",
        job, order, run->place(), run->wallsPerSecond(), 100 * run->wallsPerSecond() / bareRate,
        slides.framesPerSecond(), longestStall * 1000, stopping.seconds() * 1000);
    std::fflush(stdout);
}

}  // namespace
}  // namespace bricklayer

int main(int argc, char** argv) {
    using namespace bricklayer;
    const Stopwatch sinceMain;
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    MainWindow window;
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) return 1;
    window.repaint();
    fmt::print("first wall drawn after {:.0f} ms\n", sinceMain.seconds() * 1000);

    if (QApplication::arguments().contains("frames"))
        for (const int order : {10, 100, 1000, 10'000})
            timeFrames(
                std::make_shared<Scene>(std::make_shared<Wall>(findFirstWall({order, greatestHeight(order)}, 1))));
    if (QApplication::arguments().contains("construct"))
        for (const int order : {1000, 1'000'000}) timeConstruction(window, order);
    if (QApplication::arguments().contains("runs")) {
        for (const int order : {20, 100, 1000}) timeRun(window, order, "Find", "Best OpenCL device", 10);
        timeRun(window, 20, "Find", "Native threads", 5);
        timeRun(window, 9, "Enumerate", "Best OpenCL device", 5);
        fmt::print("with the gallery in the centre:\n");
        window.findChild<QAction*>("gallery")->trigger();
        for (const int order : {20, 100}) timeRun(window, order, "Find", "Best OpenCL device", 10);
        window.findChild<QAction*>("gallery")->trigger();
    }
    if (QApplication::arguments().contains("large")) timeRun(window, 10'000, "Find", "Native threads", 30);
    return 0;
}
