#include <random>

#include "core/bands/band_verifier.h"
#include "core/find/native_search.h"
#include "core/wall/verifier.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

// A wall in memory, cut into pieces at random.
class CutWall : public PiecedWall {
public:
    CutWall(const Wall& wall, std::mt19937& random) : order_(wall.order), isCorral_(wall.view().isCorral()) {
        for (const Length length : wall.bricks) pattern_.push_back(pattern_.back() + length);
        for (int index = 0; index < wall.view().height(); ++index) {
            PiecedRow& row = rows.emplace_back(PiecedRow{wall.view().shift(index)});
            for (std::uint32_t first = index * order_, end = first + order_; first < end;
                 first += row.pieces.back().bricks()) {
                const auto count = std::min<std::uint32_t>(random() % 12, end - first);
                row.pieces.push_back({{count == 0 ? wall.bricks[first] : first, count}});
            }
        }
    }

    int order() const override { return order_; }
    int height() const override { return int(rows.size()); }
    bool isCorral() const override { return isCorral_; }
    std::span<const std::uint64_t> pattern() const override { return pattern_; }
    PiecedRow piecesOf(int row) const override { return rows[row]; }

    std::vector<PiecedRow> rows;

private:
    int order_;
    bool isCorral_;
    std::vector<std::uint64_t> pattern_{0};
};

class BandsTest : public QObject {
    Q_OBJECT

    static Wall damaged(Wall wall, int damage, std::mt19937& random) {
        const auto row = wall.row(int(random() % wall.view().height()));
        Length& brick = row[random() % row.size()];
        if (damage == 1) std::swap(brick, row[random() % row.size()]);
        if (damage == 2) brick = Length(random() % (wall.order + 3));
        if (damage == 3 && !wall.shifts.empty()) wall.shifts.back() = random() % wall.view().width();
        return wall;
    }

private slots:
    void agreesWithThePlainVerifier_data() {
        QTest::addColumn<bool>("onDevice");
        QTest::newRow("native") << false;
        QTest::newRow("device") << true;
    }

    void agreesWithThePlainVerifier() {
        QFETCH(bool, onDevice);
        std::mt19937 random(12);
        std::set<std::optional<Flaw::Kind>> seen;
        for (int trial = 0; trial < (onDevice ? 80 : 600); ++trial) {
            const int order = trial == 0 ? 600 : 2 + int(random() % 40);
            const Wall wall =
                damaged(findFirstWall(tallest(order, variantOf(random() % 2 == 0)), trial), trial % 4, random);
            const Verification banded = verifyInBands(CutWall(wall, random), {onDevice ? openCl : nativeThreads}, {},
                                                      1 + order + random() % (20 * std::size_t(order)));
            const std::optional<Flaw> plain = Verifier().check(wall.view());
            QCOMPARE(banded.place.starts_with("on "), onDevice);
            QCOMPARE(banded.isValid(), !plain);
            QVERIFY(plain.value_or(Flaw()).text.starts_with(banded.flaw.value_or(Flaw()).text));
            seen.insert(plain ? std::optional(plain->kind) : std::nullopt);
        }
        QCOMPARE(seen.size(), 3U);
    }

    void refusesPiecesThatMakeNoRow() {
        std::mt19937 random(1);
        CutWall wall(findFirstWall(tallest(9), 1), random);
        for (const RowPiece piece : {RowPiece{{0, 8}}, RowPiece{{0, 10}}, RowPiece{{37, 9}}}) {
            wall.rows[2].pieces = {piece};
            QCOMPARE(verifyInBands(wall, {}).flaw.value_or(Flaw()).text, "row 3 is not made of 9 bricks");
        }
    }

    void tellsItsProgressAndStops() {
        std::mt19937 random(1);
        const CutWall wall(findFirstWall(tallest(50), 1), random);
        std::vector<double> shares;
        const auto upTo = [&](double limit) {
            return verifyInBands(
                wall, {}, [&](double share) { return shares.emplace_back(share) < limit; }, 64);
        };
        QVERIFY(upTo(2).isValid());
        QVERIFY(shares.size() > 20 && std::ranges::is_sorted(shares) && shares.back() == 1);
        const Verification stopped = upTo(0.7);
        QVERIFY(stopped.isStopped && !stopped.isValid() && shares.back() < 0.8);
    }
};

const bool hasBandsTest = addSuite<BandsTest>("bands");

}  // namespace bricklayer::test

#include "bands_test.moc"
