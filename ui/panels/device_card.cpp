#include "ui/panels/device_card.h"

#include <fmt/format.h>

#include <QGridLayout>
#include <QPainter>

#include "core/compute/facts.h"
#include "core/cores.h"
#include "core/memory.h"
#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

std::vector<Fact> cardFacts(const Device* device) {
    if (device == nullptr)
        return {{"Type", "CPU", {}, "This program's own threads, with no driver"},
                {"Threads", grouped(usableCores()), {}, "One for each core that the program may use"},
                {"Memory", bytesInWords(double(availableMemory())), {}, "Free, when the window opened"}};
    return {{"Type", kindInWords(device->kind), {}, "A graphics card, or a processor behind an OpenCL driver"},
            {"Units", grouped(device->computeUnits), {}, "Compute units: each runs workgroups on its own"},
            {"Clock", fmt::format("{} MHz", device->megahertz), {}, "The highest clock rate"},
            {"Memory", bytesInWords(double(device->memory)), {}, "The device's global memory"},
            {"Workgroup",
             "≤ " + grouped(device->workgroupLimit),
             {},
             "The largest workgroup. A kernel's own limit can be lower"}};
}

}  // namespace

DeviceCard::DeviceCard(const Device* device) : device_(device), use_(new ElidedLabel("use")) {
    auto* const name = new ElidedLabel("deviceName");
    name->setText(device == nullptr ? tr("Native threads") : toQt(fmt::format("{}: {}", device->number, device->name)));
    name->setFont(scaled(font(), 1, QFont::DemiBold));
    setAccessibleName(name->text());
    use_->setToolTip(tr("What this window is doing with it now"));
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(10, 5, 10, 5);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(1);
    int column = 0;
    for (const Fact& fact : cardFacts(device)) {
        auto* const title = new QLabel(toQt(fact.name));
        auto* const value = new QLabel(toQt(fact.value));
        title->setForegroundRole(QPalette::PlaceholderText);
        title->setFont(scaled(font(), 0.85));
        value->setObjectName(title->text());
        for (QLabel* const label : {title, value}) label->setToolTip(fact.help);
        grid->addWidget(title, 1, column);
        grid->addWidget(value, 2, column++);
    }
    grid->addWidget(name, 0, 0, 1, column);
    grid->addWidget(use_, 3, 0, 1, column);
    setMinimumWidth(std::max(grid->minimumSize().width(), 32 * fontMetrics().horizontalAdvance('0')));
    showUse({});
}

void DeviceCard::showUse(const QString& use) {
    const bool isUsable = device_ == nullptr || device_->isAvailable();
    const QString idle = isUsable ? tr("Idle") : tr("Not available: %1").arg(toQt(device_->shortcoming));
    use_->setText(use.isEmpty() ? idle : use);
    const bool isInUse = !use.isEmpty();
    if (std::exchange(isInUse_, isInUse) != isInUse) update();
}

void DeviceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRgb base = palette().base().color().rgb();
    const QRgb edge = isInUse_ ? Palette::success : blend(base, palette().text().color().rgb(), 0.25);
    painter.setPen(QColor(edge));
    painter.setBrush(QColor(blend(base, edge, 0.1)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

}  // namespace bricklayer
