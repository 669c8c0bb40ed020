#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class BadDriverTest : public QObject {
    Q_OBJECT

    // As on a driver that cuts a loop short after so many turns.
    static inline const QString shortLoops = "base < endBundle;=>base < min(endBundle, firstBundle + 9999);";
    static inline const QString lostHits =
        "DEVICE_ROWS == 2 || isRow=>(second & 64) != 0) if (DEVICE_ROWS == 2 || isRow";
    static inline const QString wrongSum = "hitsHigh, counters[ORDER + 1]=>hitsHigh, 0";
    static inline const QString wrongBaseline = "bit < 32=>bit < 16";
    static inline const QString wrongRandom = "1442695040888963407UL=>1UL";

private slots:
    void missingWallsAreCaught() {
        for (const auto& [fault, job] : std::initializer_list<std::pair<QString, QString>>{
                 {"idle", "enumerate 6"},
                 {"idle", "find 20 --device 0"},
                 {shortLoops, "enumerate 10 --height 2 --shard 0/1000000"},
                 {lostHits, "enumerate 7"},
                 {wrongSum, "enumerate 5"},
                 {wrongBaseline, "enumerate 6 --height 2 --device-rows 1"},
                 {wrongRandom, "find 20 --device 0"}})
            expect(withFault(fault) + "timeout 100 bricklayer " + job + " --format none", 3, "computes wrongly");
    }

    void theSelfTestRunsTheRealKernels() {
        for (const auto& [fault, finding] : std::initializer_list<std::pair<QString, QString>>{
                 {"idle", "enumerate 6: FAILED"}, {shortLoops, "0/1000000: FAILED"}, {wrongRandom, "find 20: FAILED"}})
            expect(withFault(fault) + "bricklayer devices --self-test", 3, finding);
    }

    void anOldDriverIsListedButNotUsed() {
        expect(withFault("old") + "bricklayer devices", 0, "not available: its driver is older than OpenCL C 1.2");
        expect(withFault("old") + "bricklayer find 9 --device opencl", 0, "natively");
        expect(withFault("old") + "bricklayer find 9 --device 0", 3, "older than OpenCL C 1.2");
    }

    void anAutomaticChoiceFallsBack() {
        expect(withFault("nobuild") + "bricklayer find 9 --device opencl | bricklayer verify -", 0,
               "a device was passed over");
        expect(withFault("nobuild") + "bricklayer find 9 --device 0", 3, "did not build");
        expect(withFault("nobuild") + "bricklayer enumerate 4", 3, "did not build");
    }
};

const bool hasBadDriverTest = addSuite<BadDriverTest>("bad_driver");

}  // namespace bricklayer::test

#include "bad_driver_test.moc"
