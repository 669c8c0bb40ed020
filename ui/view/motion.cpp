#include "ui/view/motion.h"

#include <algorithm>

namespace bricklayer {

Motion::Motion() {
    shareLeft_.setStartValue(1.0F);
    shareLeft_.setEndValue(0.0F);
    shareLeft_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&shareLeft_, &QVariantAnimation::valueChanged, this, &Motion::moved);
    connect(&shareLeft_, &QVariantAnimation::finished, this, &Motion::stop);
}

void Motion::slide(const Scene& from, const Scene& to, int milliseconds) {
    constexpr std::size_t mostBricksSlid = 25'000;
    if (milliseconds == 0 || from.order() != to.order() || from.height() != to.height()) return stop();
    const Displacement now = displacement();
    Displacement next;
    std::vector<double> startOf(to.order() + 2);  // A balanced search tries a length of n + 1.
    for (int row = 0; row < to.height(); ++row) {
        const auto before = from.view().row(row);
        const auto after = to.view().row(row);
        const auto moving = now.find(row);
        if (moving == now.end() && from.shift(row) == to.shift(row) && std::ranges::equal(before, after)) continue;
        if ((next.size() + 1) * after.size() > mostBricksSlid) return stop();
        auto start = double(from.shift(row));
        for (int index = 0; index < to.order(); start += from.lengthOf(row, index++))
            startOf[before[index]] = start + (moving == now.end() ? 0 : moving->second[index]);
        start = double(to.shift(row));
        std::vector<float>& distances = next[row];
        for (const Length brick : after)
            distances.push_back(float(startOf[brick] - std::exchange(start, start + to.view().lengthOf(brick))));
    }
    start(std::move(next), milliseconds);
}

void Motion::release(const Scene& scene, const Brick& brick, double distance, int milliseconds) {
    Displacement next = displacement();
    next[brick.row].resize(scene.order());
    next[brick.row][brick.index] = float(distance);
    start(std::move(next), milliseconds);
}

void Motion::start(Displacement displacement, int milliseconds) {
    stop();
    if (displacement.empty() || milliseconds == 0) return;
    atStart_ = std::move(displacement);
    shareLeft_.setDuration(milliseconds);
    shareLeft_.start();
}

void Motion::stop() {
    shareLeft_.stop();
    atStart_.clear();
    emit moved();
}

Displacement Motion::displacement() const {
    Displacement now = atStart_;
    const float share = shareLeft_.currentValue().toFloat();
    for (auto& [row, distances] : now)
        for (float& distance : distances) distance *= share;
    return now;
}

}  // namespace bricklayer
