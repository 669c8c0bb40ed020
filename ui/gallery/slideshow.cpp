#include "ui/gallery/slideshow.h"

#include <QApplication>
#include <cmath>

#include "core/words.h"
#include "ui/text.h"
#include "ui/window_budget.h"

namespace bricklayer {
namespace {

bool haveSameBricks(const WallPointer& one, const WallPointer& other) {
    return one == other || (one && other && one->order == other->order && one->bricks == other->bricks &&
                            one->shifts == other->shifts && one->givens == other->givens);
}

}  // namespace

Slideshow::Slideshow(Document& document, RunController& runs) : document_(document), runs_(runs), model_(windowBudget) {
    beats_.setTimerType(Qt::PreciseTimer);
    connect(&beats_, &QTimer::timeout, this, &Slideshow::beat);
    connect(&runs, &RunController::wallsKept, this, &Slideshow::onArrival);
    connect(&runs, &RunController::ticked, this, [this](const Run& run) {
        if (!isNewRun_ && run.settings().job.kind != JobKind::Count) found_ = run.telemetry().walls;
    });
    connect(&runs, &RunController::finished, this, &Slideshow::changed);
    connect(&runs, &RunController::stateChanged, this, [this] {
        if (runs_.state() != RunController::State::Running && !trail_.empty()) isOwed_ = isNewRun_;
        setPace(pace_);
    });
    connect(&document, &Document::changed, this, &Slideshow::onDocumentChanged);
    connect(&model_, &WallsModel::modelReset, this, &Slideshow::select);
    connect(&model_, &WallsModel::modelReset, this, &Slideshow::changed);
}

void Slideshow::expectRun() {
    isNewRun_ = isOwed_ = true;
    setLive(true);
}

void Slideshow::showOnly(const KeptWalls& walls, std::uint64_t ofAll) {
    isNewRun_ = isOwed_ = false;
    found_ = ofAll;
    trail_.clear();
    model_.startAfresh();
    const int first = model_.rowCount();
    model_.append(walls);
    show(model_.at(std::min(first, model_.rowCount() - 1)));
}

void Slideshow::showAdded(const KeptWalls& walls, const QString& name) {
    model_.setFilter({});
    setLive(false);
    trail_.clear();
    for (const KeptWall& wall : walls)
        if (const GalleryEntry added = model_.add({wall, name}); &wall == &walls.front()) show(added);
    emit changed();
}

void Slideshow::showLoose(WallPointer wall, const QString& name) {
    setLive(false);
    const Variant kind = variantOf(wall->view().isCorral());
    show({{std::move(wall), 0, kind}, name});
}

void Slideshow::onArrival(const KeptWalls& walls) {
    if (std::exchange(isNewRun_, false)) {
        trail_.clear();
        model_.startAfresh();
        model_.append({walls.front()});
        if (isOwed_) showFresh();
        model_.append({walls.begin() + 1, walls.end()});
    } else {
        model_.append(walls);
        if (isOwed_) showFresh();
    }
    emit changed();
}

void Slideshow::onDocumentChanged() {
    if (!coming_.wall || !document_.scene() || document_.scene()->wall() != coming_.wall) return;
    shown_ = std::exchange(coming_, {});
    emit changed();
    emit moved();
    if (isOwed_) showFresh();
}

void Slideshow::beat() {
    // A menu or a dialog is about the wall that was on show when it opened.
    if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) showFresh();
}

// Walls arrive a tick's worth at a time. At a quick pace those are shown in turn; at a slow one, the last.
void Slideshow::showFresh() {
    if (document_.isModified() || document_.isRepairing()) return;
    const int perTick = pace_ == 0 ? 1 : int(std::ceil(RunController::tickSeconds / pace_));
    const int row = std::max(model_.rowOf(trail_.empty() ? 0 : trail_.back() + 1), model_.rowCount() - 2 * perTick + 1);
    isOwed_ = row >= model_.rowCount() || document_.isOpening();
    if (isOwed_) return;
    constexpr std::size_t longestTrail = 1000;
    if (trail_.size() == longestTrail) trail_.pop_front();
    trail_.push_back(model_.at(row).id);
    show(model_.at(row));
    if (beats_.isActive() && perTick == 1) beats_.start();
}

void Slideshow::show(const GalleryEntry& entry) {
    coming_ = entry;
    model_.setOnShow(entry.id);
    select();
    document_.open(WallPointer(coming_.wall));
}

void Slideshow::select() {
    const std::uint64_t id = coming_.wall ? coming_.id : shown_.id;
    const QModelIndex index = model_.index(model_.rowOf(id));
    if (!index.isValid() || model_.at(index.row()).id != id)
        selection_.clear();
    else if (index != selection_.currentIndex())
        selection_.setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void Slideshow::showCurrent() {
    if (!selection_.currentIndex().isValid()) return;
    const GalleryEntry entry = model_.at(selection_.currentIndex().row());
    setLive(false);
    trail_.clear();
    if (entry.id == shown_.id && !coming_.wall && !document_.isModified()) return emit moved();
    mayDiscardEdits_() ? show(entry) : select();
}

std::optional<std::uint64_t> Slideshow::neighbour(int direction) const {
    const std::uint64_t id = coming_.wall ? coming_.id : shown_.id;
    if (const auto here = std::ranges::lower_bound(trail_, id); here != trail_.end() && *here == id) {
        for (auto place = here - trail_.begin() + direction; place >= 0 && place < std::ssize(trail_);
             place += direction)
            if (const GalleryEntry* const entry = model_.find(trail_[place]);
                entry != nullptr && model_.filter().accepts(*entry))
                return entry->id;
    }
    const int row = direction > 0 ? model_.rowOf(id + 1) : (id == 0 ? model_.rowCount() : model_.rowOf(id)) - 1;
    return row >= 0 && row < model_.rowCount() ? std::optional(model_.at(row).id) : std::nullopt;
}

bool Slideshow::hasPrevious() const { return neighbour(-1).has_value(); }

bool Slideshow::hasNext() const { return runs_.isGoing() || neighbour(1); }

void Slideshow::previous() {
    setLive(false);
    if (!mayDiscardEdits_()) return;
    if (const auto id = neighbour(-1)) show(*model_.find(*id));
}

void Slideshow::next() {
    if (!mayDiscardEdits_()) return;
    const auto id = neighbour(1);
    if (runs_.isGoing() && (!id || (!trail_.empty() && trail_.back() == shown_.id)))
        showFresh();
    else if (id)
        show(*model_.find(*id));
}

void Slideshow::setLive(bool isLive) {
    if (!isLive) isOwed_ = false;
    isLive_ = isLive;
    setPace(pace_);
}

void Slideshow::setPace(double seconds) {
    constexpr double leastGalleryFlow = 4;  // Walls a second.
    pace_ = seconds;
    runs_.setSampleRate(std::max(leastGalleryFlow, isLive_ && seconds > 0 ? 1 / seconds : 0));
    if (isLive_ && seconds > 0 && runs_.state() == RunController::State::Running)
        beats_.start(int(1000 * seconds));
    else
        beats_.stop();
    emit changed();
}

GalleryEntry Slideshow::entryFor(const WallPointer& wall, const QString& name) const {
    for (const GalleryEntry* const known : {&shown_, &adopted_}) {
        if (!haveSameBricks(known->wall, wall)) continue;
        if (const GalleryEntry* const held = model_.find(known->id)) return *held;
        if (known == &shown_ && !haveSameBricks(adopted_.wall, wall)) return {*known, known->name};
    }
    const QString edited = shown_.name.isEmpty() ? tr("%1, edited").arg(shown_.title()) : shown_.name;
    return {{wall, 0, variantOf(wall->view().isCorral())}, name.isEmpty() ? edited : name};
}

std::uint64_t Slideshow::adopt(GalleryEntry entry) {
    if (entry.id != 0) return entry.id;
    entry.name = entry.title();
    adopted_ = model_.add(entry);
    return adopted_.id;
}

void Slideshow::setStarred(const std::vector<std::uint64_t>& ids, bool isStarred) {
    model_.setStarred(ids, isStarred);
    emit changed();
}

std::vector<std::uint64_t> Slideshow::selectedIds() const {
    std::vector<std::uint64_t> ids;
    for (const QItemSelectionRange& range : selection_.selection())
        for (int row = range.top(); row <= range.bottom(); ++row) ids.push_back(model_.idAt(row));
    std::ranges::sort(ids);
    return ids;
}

WallList Slideshow::selectedWalls() const {
    WallList walls;
    for (const std::uint64_t id : selectedIds()) walls.push_back(model_.find(id)->wall);
    return walls;
}

QString Slideshow::census() const {
    if (model_.filter() != GalleryFilter())
        return tr("%1 of %2 pass").arg(toQt(grouped(model_.rowCount())), toQt(grouped(model_.held())));
    if (found_ <= model_.held()) return toQt(counted(model_.held(), "wall"));
    return tr("%1 of %2").arg(toQt(grouped(model_.held())), toQt(abbreviated(double(found_))));
}

}  // namespace bricklayer
