#include <random>

#include "core/find/native_search.h"
#include "core/output/data_file.h"
#include "core/output/wall_keeper.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

// Reading and writing on all cores must give what one core does.
class ParallelTest : public QObject {
    Q_OBJECT

    static WallBatch someWalls(const Problem& problem, std::size_t count) {
        WallBatch batch(problem);
        for (std::size_t seed = 0; seed < count; ++seed) {
            const std::span<Length> bricks = batch.append();
            if (seed < 37)
                std::ranges::copy(findFirstWall(problem, seed).bricks, bricks.begin());
            else
                std::ranges::copy(batch[seed % 37].bricks, bricks.begin());
        }
        return batch;
    }

    static WallList listOf(const WallBatch& batch) {
        return wallsOf(WallKeeper({~0ULL, ~0ULL}).keep(BatchSeries(batch), batch.size()));
    }

    // All that a receiver is told, in order.
    static std::string account(const std::string& text, StatedHeight height, std::size_t* inSeries) {
        std::string told;
        const auto tell = [&](WallView wall) {
            told += formatWalls({std::make_shared<Wall>(Wall::copyOf(wall))}, Format::Txt) + '/';
        };
        WallReceiver receiver{[&](const Wall& wall) { tell(wall.view()); },
                              [&](const Failure& reason) { told += reason.what(); }};
        if (inSeries != nullptr)
            receiver.onSeries = [&](const WallSeries& walls) {
                *inSeries += walls.size();
                for (std::size_t index = 0; index < walls.size(); ++index) tell(copyOf(walls, index)->view());
            };
        const QString failure = failureOf([&] { readWalls(piecesOf(text, text.size()), receiver, height); });
        // Before a failure, a low wall may or may not have been let go of.
        return failure.isEmpty() ? told : failure.toStdString();
    }

private slots:
    void writingKeepsTheOrder() {
        const WallBatch batch = someWalls(tallest(15, {.corral = true}), 9000);
        for (const Format format : {Format::Txt, Format::Json}) {
            DataFile file("walls", format);
            std::atomic<std::size_t> inspected = 0;
            file.add(BatchSeries(batch), [&](const WallInHand& /*wall*/) { ++inspected; });
            file.commit(true);
            QCOMPARE(inspected, batch.size());
            QVERIFY(contentsOf("walls").toStdString() == formatWalls(listOf(batch), format));
        }
    }

    void nothingAfterARefusedWallIsWritten() {
        const WallBatch batch = someWalls(tallest(20), 9000);
        DataFile file("refused", Format::Txt);
        const auto refuse = [](const WallInHand& inHand) {
            if (inHand.index >= 5000) throw answerIsNo("wall {}", inHand.index);
        };
        QCOMPARE(failureOf([&] { file.add(BatchSeries(batch), refuse); }), "1: wall 5000");
        file.keepUnfinished();
        QCOMPARE(parseWalls(contentsOf("refused.partial").toStdString()).size(), file.written().walls);
        QVERIFY(file.written().walls > 4000 && file.written().walls <= 5000);
    }

    void aLargeFileIsReadInSeries() {
        for (const auto& [problem, format] :
             {std::pair(tallest(12), Format::Txt), std::pair(Problem{101, 2}, Format::Csv)}) {
            const std::string text = formatWalls(listOf(someWalls(problem, 2000)), format);
            std::size_t inSeries = 0;
            QVERIFY(account(text, {}, &inSeries) == account(text, {}, nullptr));
            QVERIFY(inSeries > 1990);
        }
    }

    void aDamagedFileReadsAsItDoesWallByWall() {
        std::mt19937 random(5);
        const std::string_view alphabet = "0123456789  \n\n\n,#x";
        std::size_t inSeries = 0;
        for (int round = 0; round < 600; ++round) {
            const Problem problem{4 + round % 9, 1 + round % 3};
            std::string text = formatWalls(listOf(someWalls(problem, 14)), Format::Txt);
            text.replace(random() % text.size(), random() % 3, random() % 3, alphabet[random() % alphabet.size()]);
            const StatedHeight height{StatedHeight::Kind(random() % 4), problem.height};
            QVERIFY2(account(text, height, &inSeries) == account(text, height, nullptr), text.c_str());
        }
        QVERIFY(inSeries > 1000);
    }
};

const bool hasParallelTest = addSuite<ParallelTest>("parallel");

}  // namespace bricklayer::test

#include "parallel_test.moc"
