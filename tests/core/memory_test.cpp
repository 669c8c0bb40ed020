#include "core/control_group.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class MemoryTest : public QObject {
    Q_OBJECT

    static std::uint64_t leftOn(const QString& machine, const QMap<QString, QByteArray>& files) {
        for (const auto& [name, contents] : files.asKeyValueRange()) {
            QDir().mkpath(QFileInfo(machine + '/' + name).path());
            writeFile(machine + '/' + name, contents);
        }
        return memoryLeftInControlGroups(machine.toStdString()).value_or(0);
    }

private slots:
    void theTightestGroupAboveTheProcessDecides() {
        QCOMPARE(leftOn("slurm", {{"proc/self/cgroup", "0::/slurm/job_7/step_0\n"},
                                  {"sys/fs/cgroup/slurm/memory.max", "90000\n"},
                                  {"sys/fs/cgroup/slurm/job_7/memory.max", "5000\n"},
                                  {"sys/fs/cgroup/slurm/job_7/memory.stat", "anon 1000\nfile 3000\n"},
                                  {"sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n"}}),
                 4000U);
    }

    void version1NamesItsFilesDifferently() {
        QCOMPARE(leftOn("old", {{"proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/job\n0::/\n"},
                                {"sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1\n"},
                                {"sys/fs/cgroup/memory/job/memory.limit_in_bytes", "7000\n"},
                                {"sys/fs/cgroup/memory/job/memory.stat", "rss 1\ntotal_rss 500\n"}}),
                 6500U);
    }

    void aContainerSeesItsOwnGroupAtTheTop() {
        QCOMPARE(leftOn("container", {{"proc/self/cgroup", "0::/docker/abc\n"}, {"sys/fs/cgroup/memory.max", "800\n"}}),
                 800U);
    }
};

const bool hasMemoryTest = addSuite<MemoryTest>("memory");

}  // namespace bricklayer::test

#include "memory_test.moc"
