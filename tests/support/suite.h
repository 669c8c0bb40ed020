#pragma once

#include <QTest>
#include <functional>
#include <map>

#include "tests/support/walls.h"

// All suites are in one program, which is quicker to build than one each. Its first argument names the suite.
namespace bricklayer::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

template <class Suite>
bool addSuite(const char* name) {
    suites()[name] = [] { return std::make_unique<Suite>(); };
    return true;
}

// A file under the shared folder beside the project, which may be absent.
inline QString sharedPath(const QString& path) { return BRICKLAYER_SOURCE_DIR "/../shared/" + path; }

inline QString fixturePath(const QString& path) { return BRICKLAYER_SOURCE_DIR "/tests/walls/" + path; }

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& contents);

}  // namespace bricklayer::test
