#pragma once

#include <QString>
#include <set>
#include <string>
#include <vector>

#include "core/failure.h"
#include "core/formats/format.h"
#include "core/formats/wall_reader.h"
#include "core/output/wall_keeper.h"

// Walls in forms that tests can write down and compare.
namespace bricklayer::test {

using Rows = std::vector<std::vector<int>>;
using WallSet = std::set<std::set<std::vector<int>>>;

Wall wallOf(const Rows& rows, std::vector<Shift> shifts = {});
Rows rowsOf(WallView wall);
WallList wallsOf(const KeptWalls& kept);
WallSet setOf(const WallList& walls);
Problem tallest(int order, Variant variant = {});

// Every wall, by trying every set of rows. It shares no code with the product.
WallSet bruteForce(int order, int height);

// Empty if the wall is valid.
QString flawOf(WallView wall, Variant required = {});

ByteSource piecesOf(const std::string& text, std::size_t pieceSize);
WallList parseWalls(const std::string& text, std::size_t pieceSize = 4096, StatedHeight height = {});
std::string formatWalls(const WallList& walls, Format format);

// "1 2 / 2 1 // 1 2": rows parted by one slash and walls by two.
QString slashed(const WallList& walls);

// "2: the message", with the exit code first; empty if nothing is thrown.
template <class Action>
QString failureOf(Action action) {
    try {
        action();
        return {};
    } catch (const Failure& failure) {
        return QString("%1: %2").arg(int(failure.kind())).arg(failure.what());
    }
}

// The walls that a text reads as, slashed, or else the failure.
QString outcomeOf(const std::string& text, StatedHeight height = {});

}  // namespace bricklayer::test

#define VERIFY_CONTAINS(text, part)                                \
    do {                                                           \
        const QString& wholeText = (text);                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText)); \
    } while (false)
