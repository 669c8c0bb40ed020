#include "ui/machine/strand_grid.h"

#include <fmt/format.h>

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

struct PhaseTraits {
    const char* name;
    const char* help;
    QRgb colour;
};

// In the order of SampledStrand::Phase.
constexpr std::array<PhaseTraits, 6> phaseTraits{{
    {"sweeping", "Laying the sides of the wall, without a clash", 0xff56b4e9},
    {"laying", "Dealing the bricks that eviction starts from", 0xff0072b2},
    {"evicting", "Moving homeless joints until none is left", 0xffe69f00},
    {"balancing", "Swapping joints until every row has every length", 0xffcc79a7},
    {"found", "It has a wall", 0xff009e73},
    {"dead", "It ran out of moves, and its place goes to a new attempt", 0xffe5173f},
}};

const PhaseTraits& traitsOfPhase(SampledStrand::Phase phase) { return phaseTraits.at(std::size_t(phase)); }

}  // namespace

StrandGrid::StrandGrid() {
    setObjectName("strands");
    setAccessibleName(tr("Sampled strands"));
    setMinimumWidth(150);
}

void StrandGrid::showStrands(std::vector<StrandGroup> groups, bool areWorkgroups) {
    groups_ = std::move(groups);
    areWorkgroups_ = areWorkgroups;
    isLive_ = true;
    if (groups_.empty()) hasSeen_ = {};
    for (const StrandGroup& group : groups_)
        for (const SampledStrand& strand : group.strands) hasSeen_.at(std::size_t(strand.phase)) = true;
    update();
}

void StrandGrid::showAtRest() {
    isLive_ = false;
    update();
}

QColor StrandGrid::colourOf(SampledStrand::Phase phase) const {
    const QRgb colour = traitsOfPhase(phase).colour;
    return isLive_ ? colour
                   : blend(palette().base().color().rgb(), qRgb(qGray(colour), qGray(colour), qGray(colour)), 0.5);
}

void StrandGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(scaled(font(), 0.9));
    painter.drawText(rect(), Qt::AlignTop,
                     areWorkgroups_ ? tr("Strands, by workgroup") : tr("Latest strands, by thread"));
    const int legendTop = paintLegend(painter);
    paintCells(painter, QRect(QPoint(0, painter.fontMetrics().height() + 5), QPoint(width() - 1, legendTop - 5)));
}

// From the foot upwards. Returns its top.
int StrandGrid::paintLegend(QPainter& painter) {
    const int line = painter.fontMetrics().height();
    legend_.clear();
    QPoint corner(0, height() - line);
    for (std::size_t index = 0; index < phaseTraits.size(); ++index) {
        if (!hasSeen_.at(index)) continue;
        const int entryWidth = painter.fontMetrics().horizontalAdvance(phaseTraits.at(index).name) + 20;
        if (corner.x() + entryWidth > width() + 8) corner = {0, corner.y() - line};
        const QRect entry =
            legend_.emplace_back(QRect(corner, QSize(entryWidth, line)), SampledStrand::Phase(index)).first;
        painter.fillRect(entry.x(), entry.center().y() - 3, 8, 8, colourOf(SampledStrand::Phase(index)));
        painter.drawText(entry.adjusted(12, 0, 0, 0), Qt::AlignVCenter, phaseTraits.at(index).name);
        corner.rx() += entryWidth;
    }
    return corner.y();
}

// The cells are as large as lets all blocks fit.
void StrandGrid::paintCells(QPainter& painter, const QRect& room) {
    constexpr int gap = 4;
    cells_.clear();
    int each = 1;
    for (const StrandGroup& group : groups_) each = std::max(each, int(group.strands.size()));
    const int across = areWorkgroups_ ? std::min(each, each <= 16 ? 4 : 8) : 12;
    const int down = areWorkgroups_ ? (each + across - 1) / across : 2;
    int cell = 22;
    const auto blocksAcross = [&] { return (room.width() + gap) / (across * cell + gap); };
    while (cell > 3 && blocksAcross() * ((room.height() + gap) / (down * cell + gap)) < std::ssize(groups_)) --cell;
    const int columns = std::max(1, blocksAcross());
    for (int block = 0; const StrandGroup& group : groups_) {
        const QPoint corner =
            room.topLeft() + QPoint(block % columns * (across * cell + gap), block / columns * (down * cell + gap));
        ++block;
        if (corner.y() + down * cell > room.bottom() + 1) break;
        for (int index = 0; const SampledStrand& strand : group.strands) {
            const QRect box(corner + QPoint(index % across, index / across) * cell, QSize(cell - 1, cell - 1));
            painter.fillRect(box, colourOf(strand.phase));
            cells_.emplace_back(box, group.number, strand);
            ++index;
        }
    }
}

QString StrandGrid::tipAt(QPoint point) const {
    for (const auto& [box, phase] : legend_)
        if (box.contains(point)) return traitsOfPhase(phase).help;
    for (const auto& [box, group, strand] : cells_) {
        if (!box.contains(point)) continue;
        const std::string faults = counted(
            strand.faults, strand.phase == SampledStrand::Phase::Balancing ? "missing length" : "homeless joint");
        return toQt(fmt::format("{} {}, attempt {}: {}{}", areWorkgroups_ ? "Workgroup" : "Thread", grouped(group),
                                grouped(strand.attempt), traitsOfPhase(strand.phase).name,
                                strand.faults == 0 ? "" : ", " + faults));
    }
    return tr(
        "<p>A strand is one attempt at a wall. A workgroup is a set of strands that the device advances together; "
        "a thread advances one at a time. A few are sampled twice a second");
}

bool StrandGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), tipAt(help.pos()), this);
    return true;
}

}  // namespace bricklayer
