#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class BadDriverTest : public QObject {
    Q_OBJECT

private slots:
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
