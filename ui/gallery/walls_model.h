#pragma once

#include <QAbstractListModel>
#include <deque>

#include "ui/gallery/gallery_entry.h"

namespace bricklayer {

// The walls that the window holds. Its rows are those that pass the filter. Over the budget the oldest go, but
// never a starred one, the newest or the one on show.
class WallsModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit WallsModel(KeepBudget budget) : budget_(budget) {}

    void append(const KeptWalls& walls);
    GalleryEntry add(GalleryEntry entry);  // Returns it with its id.

    // Makes way for a new run or file: only starred walls stay, and the filter is lifted.
    void startAfresh();

    void setFilter(const GalleryFilter& filter);
    void setStarred(const std::vector<std::uint64_t>& ids, bool isStarred);
    void markSaved(const WallList& walls);
    void setOnShow(std::uint64_t id) { onShow_ = id; }

    std::uint64_t idAt(int row) const { return rows_[row]; }
    const GalleryEntry& at(int row) const { return *find(idAt(row)); }
    const GalleryEntry* find(std::uint64_t id) const;  // Null if it has gone.
    int rowOf(std::uint64_t id) const;                 // Or of the first that comes after it.
    std::optional<int> rowNearNumber(std::uint64_t number) const;
    const GalleryFilter& filter() const { return filter_; }
    std::size_t held() const { return entries_.size(); }
    WallList walls() const;  // Of the rows.
    WallList unsavedStars() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(rows_.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void list(std::size_t firstEntry);
    void unlist(std::uint64_t firstId, std::uint64_t lastId);
    void dropOverBudget();
    void refilter();

    KeepBudget budget_;
    std::deque<GalleryEntry> entries_;
    std::deque<std::uint64_t> rows_;  // Ids.
    GalleryFilter filter_;
    std::uint64_t bytes_ = 0;
    std::uint64_t lastId_ = 0;
    std::uint64_t onShow_ = 0;
};

}  // namespace bricklayer
