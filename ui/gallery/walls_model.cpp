#include "ui/gallery/walls_model.h"

#include <QThreadPool>
#include <algorithm>
#include <unordered_map>

namespace bricklayer {
namespace {

std::uint64_t bytesOf(const GalleryEntry& entry) { return entry.wall->view().bricks.size_bytes(); }

// Freeing hundreds of megabytes would stall the window.
template <class Walls>
void freeInBackground(Walls walls) {
    QThreadPool::globalInstance()->start([held = std::make_shared<Walls>(std::move(walls))] { held->clear(); });
}

}  // namespace

void WallsModel::append(const KeptWalls& walls) {
    const std::size_t first = entries_.size();
    for (const KeptWall& wall : walls) bytes_ += bytesOf(entries_.emplace_back(GalleryEntry{wall, {}, ++lastId_}));
    list(first);
    dropOverBudget();
}

GalleryEntry WallsModel::add(GalleryEntry entry) {
    entry.id = ++lastId_;
    bytes_ += bytesOf(entries_.emplace_back(entry));
    list(entries_.size() - 1);
    dropOverBudget();
    return entry;
}

void WallsModel::list(std::size_t firstEntry) {
    std::vector<std::uint64_t> ids;
    for (std::size_t index = firstEntry; index < entries_.size(); ++index)
        if (filter_.accepts(entries_[index])) ids.push_back(entries_[index].id);
    if (ids.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + int(ids.size()) - 1);
    rows_.insert(rows_.end(), ids.begin(), ids.end());
    endInsertRows();
}

void WallsModel::unlist(std::uint64_t firstId, std::uint64_t lastId) {
    const int first = rowOf(firstId);
    const int end = rowOf(lastId + 1);
    if (first == end) return;
    beginRemoveRows({}, first, end - 1);
    rows_.erase(rows_.begin() + first, rows_.begin() + end);
    endRemoveRows();
}

// A hundredth goes at a time, so that thumbnails seldom have to move up.
void WallsModel::dropOverBudget() {
    if (entries_.size() <= budget_.walls && bytes_ <= budget_.bytes) return;
    const KeepBudget goal{budget_.walls - budget_.walls / 100, budget_.bytes - budget_.bytes / 100};
    WallList dropped;
    const auto mayGo = [&](const GalleryEntry& entry) {
        return !entry.isStarred && entry.id != onShow_ && entry.id != lastId_;
    };
    for (auto first = entries_.begin(); entries_.size() > goal.walls || bytes_ > goal.bytes;) {
        first = std::find_if(first, entries_.end(), mayGo);
        if (first == entries_.end()) break;
        auto end = first;
        for (; mayGo(*end) && (entries_.size() - (end - first) > goal.walls || bytes_ > goal.bytes); ++end) {
            bytes_ -= bytesOf(*end);
            dropped.push_back(end->wall);
        }
        unlist(first->id, (end - 1)->id);
        first = entries_.erase(first, end);
    }
    freeInBackground(std::move(dropped));
}

void WallsModel::startAfresh() {
    beginResetModel();
    std::deque<GalleryEntry> old = std::exchange(entries_, {});
    bytes_ = 0;
    for (const GalleryEntry& entry : old) {
        if (!entry.isStarred) continue;
        bytes_ += bytesOf(entry);
        entries_.emplace_back(entry).isEarlier = entry.name.isEmpty();
    }
    freeInBackground(std::move(old));
    filter_ = {};
    refilter();
    endResetModel();
}

void WallsModel::setFilter(const GalleryFilter& filter) {
    if (filter == filter_) return;
    beginResetModel();
    filter_ = filter;
    refilter();
    endResetModel();
}

void WallsModel::refilter() {
    rows_.clear();
    for (const GalleryEntry& entry : entries_)
        if (filter_.accepts(entry)) rows_.push_back(entry.id);
}

void WallsModel::setStarred(const std::vector<std::uint64_t>& ids, bool isStarred) {
    if (filter_.starred) beginResetModel();
    for (const std::uint64_t id : ids)
        std::ranges::lower_bound(entries_, id, {}, &GalleryEntry::id)->isStarred = isStarred;
    if (filter_.starred) {
        refilter();
        endResetModel();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void WallsModel::markSaved(const WallList& walls) {
    std::unordered_map<WallPointer, GalleryEntry*> starred;
    for (GalleryEntry& entry : entries_)
        if (entry.isStarred) starred[entry.wall] = &entry;
    for (const WallPointer& wall : walls)
        if (const auto entry = starred.find(wall); entry != starred.end()) entry->second->isSaved = true;
}

const GalleryEntry* WallsModel::find(std::uint64_t id) const {
    const auto entry = std::ranges::lower_bound(entries_, id, {}, &GalleryEntry::id);
    return entry == entries_.end() || entry->id != id ? nullptr : &*entry;
}

int WallsModel::rowOf(std::uint64_t id) const { return int(std::ranges::lower_bound(rows_, id) - rows_.begin()); }

std::optional<int> WallsModel::rowNearNumber(std::uint64_t number) const {
    const GalleryEntry* nearest = nullptr;
    const auto distance = [number](const GalleryEntry& entry) {
        return std::max(entry.number, number) - std::min(entry.number, number);
    };
    for (const GalleryEntry& entry : entries_)
        if (entry.name.isEmpty() && !entry.isEarlier && (nearest == nullptr || distance(entry) < distance(*nearest)) &&
            filter_.accepts(entry))
            nearest = &entry;
    return nearest == nullptr ? std::nullopt : std::optional(rowOf(nearest->id));
}

WallList WallsModel::walls() const {
    WallList walls;
    for (const GalleryEntry& entry : entries_)
        if (filter_.accepts(entry)) walls.push_back(entry.wall);
    return walls;
}

WallList WallsModel::unsavedStars() const {
    WallList walls;
    for (const GalleryEntry& entry : entries_)
        if (entry.isStarred && !entry.isSaved) walls.push_back(entry.wall);
    return walls;
}

QVariant WallsModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) || role != Qt::DisplayRole) return {};
    return at(index.row()).title();
}

}  // namespace bricklayer
