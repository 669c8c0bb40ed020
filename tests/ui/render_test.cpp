#include <random>

#include "core/find/native_search.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/render/page.h"
#include "ui/render/painter_canvas.h"
#include "ui/render/picture.h"
#include "ui/render/picture_encoder.h"
#include "ui/render/scene.h"
#include "ui/render/svg_canvas.h"
#include "ui/render/wall_painter.h"
#include "ui/view/viewport.h"

namespace bricklayer::test {

class RenderTest : public QObject {
    Q_OBJECT

    struct Recorder : Canvas {
        void fill(const QRectF& /*rectangle*/, QRgb colour, double /*cornerRadius*/) override {
            fills.push_back(colour);
        }
        void fill(const QPolygonF& /*polygon*/, QRgb colour) override { fills.push_back(colour); }
        void stroke(const QPolygonF& /*line*/, QRgb /*colour*/, double /*width*/) override {}
        void text(QPointF /*place*/, const QString& /*words*/, TextStyle /*style*/) override {}
        void number(QPointF /*centre*/, std::int64_t value, int /*fontSize*/, QRgb /*colour*/) override {
            numbers.push_back(value);
        }

        std::vector<QRgb> fills;
        std::vector<std::int64_t> numbers;
    };

    static Scene sceneOf(Wall wall) { return Scene(std::make_shared<Wall>(std::move(wall))); }

    // 100 pixels for a length of 1 and 50 for a row, with no guides.
    static QImage drawn(const DrawableWall& wall, const Annotations& annotations = {}) {
        const Layout layout{wall.width(), wall.height(), wall.width(), 100, 50, false};
        QImage image(layout.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        ImageCanvas canvas(image);
        paintWall(canvas, wall, layout, {.guides = false}, image.rect(), usualTile, annotations);
        return image;
    }

private slots:
    void theIndexAgreesWithTheRows() {
        for (const Problem& problem : {tallest(7), tallest(64), tallest(97, {.corral = true})}) {
            const Scene scene = sceneOf(findFirstWall(problem, 1));
            QVERIFY(scene.clashes().empty());
            QCOMPARE(scene.freePositions(), problem.sparePositions());
            for (int row = 0; row < scene.height(); ++row) {
                Brick brick{row};
                const WallView rows = scene.view();
                for (const Length length : rows.row(row)) {
                    brick.length = length;
                    QCOMPARE(scene.brickAt(row, brick.start), brick);
                    QCOMPARE(scene.brickAt(row, brick.end() - 1), brick);
                    QCOMPARE(scene.brickNumber(row, brick.index), brick);
                    if (brick.index > 0) QCOMPARE(scene.ownerOf(scene.positionOf(row, brick.start)), row);
                    brick = {row, brick.index + 1, brick.end()};
                }
            }
        }
    }

    void smallWallsShowEveryLengthInOrder() {
        for (const int order : {4, 10}) {
            const Scene scene = sceneOf(findFirstWall(tallest(order), 1));
            Recorder recorder;
            Picture(scene, {.style = {.guides = false}}).paint(recorder, 4);
            QVERIFY(std::ranges::equal(recorder.numbers, scene.view().bricks));
        }
    }

    void orderOneHundredIsLegibleByDefault() {
        const Scene scene = sceneOf(findFirstWall(tallest(100), 1));
        Recorder recorder;
        Picture(scene, {.style = {.guides = false}}).paint(recorder, 4);
        QVERIFY(recorder.numbers.size() > scene.view().bricks.size() * 9 / 10);
    }

    void clashesAreMarked() {
        const Scene scene = sceneOf(wallOf({{1, 2, 4, 3}, {2, 1, 3, 4}}));
        QVERIFY(std::ranges::equal(scene.clashes(), std::array{3}));
        const QImage image = Picture(scene, {.width = 1048, .rowHeight = 50}).image();
        QCOMPARE(image.pixel(24 + 300, 60), Palette::clash);
        QCOMPARE(image.pixel(24 + 410, 60), Palette({}, 4).brick(0, 4));
    }

    void noLineStrikesThroughALength() {
        // Position 2 is the middle of the 4 in row 2.
        const Scene valid = sceneOf(wallOf({{2, 1, 4, 3}, {4, 1, 3, 2}, {1, 2, 3, 4}}));
        const Scene clashing = sceneOf(wallOf({{2, 1, 4, 3}, {4, 1, 3, 2}, {2, 4, 3, 1}}));
        const QRect label(194, 65, 12, 20);
        for (const QImage& crossed : {drawn(clashing), drawn(valid, {.plumbLines = {2}})}) {
            QCOMPARE(crossed.copy(label), drawn(valid).copy(label));
            QVERIFY(crossed.pixel(199, 56) != drawn(valid).pixel(199, 56));
        }
    }

    void theGreyPaletteHasNoColour() {
        const Scene scene = sceneOf(findFirstWall(tallest(14), 1));
        for (const Colouring colouring : {Colouring::Length, Colouring::Row}) {
            Recorder recorder;
            Picture(scene, {.style = {colouring, Ramp::Grey}}).paint(recorder, 4);
            QVERIFY(recorder.fills.size() > 200);
            for (const QRgb colour : recorder.fills) QVERIFY(std::abs(qRed(colour) - qBlue(colour)) < 8);
        }
    }

    // Rows of pairs that add up to 1,001, under tiles of two pairs: every tile has the same place at its centre.
    void aRegularWallShowsNoMoire() {
        std::vector<int> row;
        for (int length = 1; length <= 500; ++length) row.insert(row.end(), {length, 1001 - length});
        const Scene scene = Scene::withoutJoints(std::make_shared<Wall>(wallOf(Rows(40, row))));
        Recorder recorder;
        const Layout layout{scene.width(), 40, scene.width(), usualTile / 2002, 4, false};
        paintWall(recorder, scene, layout, {.guides = false}, {{}, layout.size()});
        // The short bricks, which are the light ones, cover a quarter of the wall.
        const QRgb middle = Palette({}, 1000).brick(0, 500);
        const auto light =
            std::ranges::count_if(recorder.fills, [&](QRgb tile) { return qGray(tile) >= qGray(middle); });
        QVERIFY(std::abs(double(light) / double(recorder.fills.size()) - 0.25) < 0.03);
    }

    void aWrappedBrickHasTornEdges() {
        const QImage image = drawn(sceneOf(wallOf({{1, 2, 3}, {1, 2, 3}}, {0, 2})));
        const auto edges = [&](int x, int row) {
            int changes = 0;
            for (int y = 50 * row + 8; y < 50 * row + 42; ++y)
                changes += (qGray(image.pixel(x, y)) > 200) != (qGray(image.pixel(x, y + 1)) > 200) ? 1 : 0;
            return changes;
        };
        QCOMPARE(edges(594, 0), 0);
        QVERIFY(edges(594, 1) >= 3);
        QVERIFY(edges(5, 1) >= 3);
    }

    void rowsAreNumberedInTheColoursOfTheOwners() {
        const Scene scene = sceneOf(wallOf({{1, 2, 4, 3}, {2, 4, 3, 1}, {4, 1, 3, 2}}));
        const Picture picture(scene, {.style = {.labels = false}, .width = 1048, .rowHeight = 50});
        Recorder recorder;
        picture.paint(recorder, 4);
        QVERIFY(std::ranges::equal(std::span(recorder.numbers).first(3), std::array{1, 2, 3}));
        const QImage image = picture.image();
        for (int row = 0; row < 3; ++row) {
            QCOMPARE(image.pixel(4, 59 + 50 * row), Palette({}, 4).row(row));
            QCOMPARE(image.pixel(24 + 100 * scene.lengthOf(row, 0), 198), Palette({}, 4).row(row));
        }
    }

    void theAxisAndTheBlocksAreDrawn() {
        const Scene scene =
            Scene(runJob({.job = {.order = 6, .variant = {.balanced = true}, .seed = 1, .walls = 1}}).walls.at(0));
        QVERIFY(propertiesOf(scene.view()).balanced);
        QVERIFY(propertiesOf(findFirstWall(tallest(20, {.symmetric = true}), 1).view()) == Variant{.symmetric = true});
        const QRgb ink = Palette({}, 6).ink;
        QCOMPARE(drawn(scene, {.kind = {.symmetric = true}}).pixel(1050, 5), ink);
        const QImage blocks = drawn(scene, {.kind = {.balanced = true}});
        QList<int> lines;
        for (int x = 0; x < blocks.width(); ++x)
            if (blocks.pixel(x, 5) == ink) lines << x + 1;
        QCOMPARE(lines, QList({50, 450, 850, 1250, 1650, 2050}));
    }

    void aFrameCostsNoMoreThanItsPixels() {
        const Scene scene = sceneOf(findFirstWall(tallest(1500), 1));
        for (const bool folded : {false, true}) {
            Viewport viewport;
            viewport.setWall(scene.order(), scene.height(), scene.width());
            viewport.setSize({1280, 720});
            viewport.setFolded(folded);
            for (int step = 0; step < 40; ++step, viewport.zoomAt({900, 300}, 1.5)) {
                Recorder recorder;
                paintWall(recorder, scene, viewport.layout(), {}, {0, 0, 1280, 720});
                QVERIFY(!recorder.fills.empty());
                QVERIFY(recorder.fills.size() < 1280 * 720 / 16);
            }
        }
    }

    void zoomKeepsThePlaceUnderTheCursor() {
        std::mt19937 random(4);
        Viewport viewport;
        viewport.setWall(20'000, 10'001, widthOf(20'000));
        viewport.setSize({1000, 600});
        for (int step = 0; step < 25; ++step) {
            const QPointF cursor(100 + double(random() % 800), 300);
            const double before = viewport.layout().spotAt(cursor).position;
            viewport.zoomAt(cursor, 2);
            QVERIFY(std::abs(viewport.layout().xOf(before, 0) - cursor.x()) <= 1);
        }
        QVERIFY(viewport.layout().size().width() > 1e10);
    }

    void textStaysText() {
        const QString hostile = "</title><script>&";
        QXmlStreamReader xml(SvgCanvas(Page({1, 1}, hostile)).finish());
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
        QCOMPARE(xml.readElementText(), hostile);
    }

    void oversizedPicturesAreRefusedWithTheirSize() {
        const Scene scene = sceneOf(findFirstWall(tallest(10), 1));
        const Picture picture(scene, {.width = 20'000});
        QCOMPARE(failureOf([&] { requireEncodable(picture.size(), Format::Png); }), "");
        VERIFY_CONTAINS(failureOf([&] { requireEncodable(picture.size(), Format::Pdf); }), "20,000 ×");
    }
};

const bool hasRenderTest = addSuite<RenderTest>("render");

}  // namespace bricklayer::test

#include "render_test.moc"
