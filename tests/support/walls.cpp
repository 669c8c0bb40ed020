#include "tests/support/walls.h"

#include <QStringList>
#include <algorithm>
#include <numeric>

#include "core/formats/wall_reader.h"
#include "core/formats/wall_writer.h"
#include "core/wall/verifier.h"

namespace bricklayer::test {
namespace {

struct Candidate {
    std::vector<int> row;
    std::uint64_t joints;
};

void stack(std::span<const Candidate> candidates, std::uint64_t joints, std::set<std::vector<int>>& rows,
           std::size_t height, WallSet& walls) {
    if (rows.size() == height) {
        walls.insert(rows);
        return;
    }
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Candidate& candidate = candidates[index];
        if ((candidate.joints & joints) != 0) continue;
        rows.insert(candidate.row);
        stack(candidates.subspan(index + 1), joints | candidate.joints, rows, height, walls);
        rows.erase(candidate.row);
    }
}

}  // namespace

Wall wallOf(const Rows& rows, std::vector<Shift> shifts) {
    Wall wall{int(rows.front().size()), {}, std::move(shifts)};
    for (const auto& row : rows) wall.bricks.insert(wall.bricks.end(), row.begin(), row.end());
    return wall;
}

Rows rowsOf(WallView wall) {
    Rows rows;
    for (int row = 0; row < wall.height(); ++row) rows.emplace_back(wall.row(row).begin(), wall.row(row).end());
    return rows;
}

WallList wallsOf(const KeptWalls& kept) {
    WallList walls;
    for (const KeptWall& each : kept) walls.push_back(each.wall);
    return walls;
}

WallSet setOf(const WallList& walls) {
    WallSet set;
    for (const WallPointer& wall : walls) {
        const Rows rows = rowsOf(wall->view());
        set.emplace(rows.begin(), rows.end());
    }
    return set;
}

Problem tallest(int order, Variant variant) { return {order, greatestHeight(order, variant), variant}; }

WallSet bruteForce(int order, int height) {
    std::vector<Candidate> candidates;
    std::vector<int> row(order);
    std::iota(row.begin(), row.end(), 1);
    do {
        std::uint64_t joints = 0;
        for (int brick = 0, position = 0; brick + 1 < order; ++brick) joints |= 1ULL << (position += row[brick]);
        candidates.push_back({row, joints});
    } while (std::next_permutation(row.begin(), row.end()));
    WallSet walls;
    std::set<std::vector<int>> rows;
    stack(candidates, 0, rows, height, walls);
    return walls;
}

QString flawOf(WallView wall, Variant required) {
    const auto flaw = Verifier().check(wall, required);
    return flaw ? QString::fromStdString(flaw->text) : QString();
}

ByteSource piecesOf(const std::string& text, std::size_t pieceSize) {
    return [rest = std::string_view(text), pieceSize](std::span<char> room) mutable {
        const std::size_t size = rest.copy(room.data(), std::min(room.size(), pieceSize));
        rest.remove_prefix(size);
        return size;
    };
}

WallList parseWalls(const std::string& text, std::size_t pieceSize, StatedHeight height) {
    WallList walls;
    readWalls(piecesOf(text, pieceSize), {[&](const Wall& wall) { walls.push_back(std::make_shared<Wall>(wall)); }},
              height);
    return walls;
}

std::string formatWalls(const WallList& walls, Format format) {
    std::string text;
    WallWriter writer(format, [&](std::string_view bytes) { text += bytes; });
    for (const WallPointer& wall : walls) writer.write(wall->view(), wall->origin);
    writer.finish();
    return text;
}

QString slashed(const WallList& walls) {
    return QString::fromStdString(formatWalls(walls, Format::Txt))
        .trimmed()
        .replace("\n\n", " // ")
        .replace("\n", " / ");
}

QString outcomeOf(const std::string& text, StatedHeight height) {
    QString walls;
    const QString failure = failureOf([&] { walls = slashed(parseWalls(text, 4096, height)); });
    return failure.isEmpty() ? walls : failure;
}

}  // namespace bricklayer::test
