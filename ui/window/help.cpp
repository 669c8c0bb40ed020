#include "ui/window/help.h"

#include <QMessageBox>

namespace bricklayer {

void explainPuzzle(QWidget* parent) {
    QMessageBox::about(parent, "About the Puzzle", R"(
<h3>No two joints in line</h3>
<p>Each row has one brick of each length from 1 to <i>n</i>, in any order. Stack the rows so that no joint between two
bricks lies above another, however far apart the rows are.</p>
<p>There is room for the joints of at most ⌊<i>n</i>/2⌋ + 1 rows. The job Construct reaches that height for
any <i>n</i>. The strip under the wall shows which row has its joint at each position: a dot is a free position, and red is a
clash.</p>
<p>A <b>symmetric</b> wall is its own mirror image. In a <b>balanced</b> wall the rows take turns: each has one joint in
each block of as many positions as there are rows. In a <b>corral</b> the rows close into rings.</p>
<p><b>Try it.</b> Choose <i>n</i> = 6 and New Puzzle, and drag the loose bricks into their rows. Or choose Deal Rows, and drag bricks along their rows.
Watch shows how the search does it, and Repair finishes for you.</p>
<p>The wheel zooms. Drag the background, or drag with Shift, to pan.</p>)");
}

void showAbout(QWidget* parent) {
    QMessageBox::about(parent, "About Bricklayer",
                       "<h3>Bricklayer " BRICKLAYER_VERSION
                       "</h3><p>Finds, counts and draws barrycades, the walls of "
                       "Barry Cipra's puzzle.</p><p>Built with Qt and OpenCL.</p>");
}

}  // namespace bricklayer
