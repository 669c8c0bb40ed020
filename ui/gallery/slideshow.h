#pragma once

#include <QItemSelectionModel>
#include <QTimer>

#include "ui/document.h"
#include "ui/gallery/walls_model.h"
#include "ui/run_controller.h"

namespace bricklayer {

// Chooses the wall on show. While it is live, that is the run's newest at each beat of the pace; the search does
// not wait for it. Previous and Next retrace what was shown in this way, and beyond that step through the gallery.
class Slideshow : public QObject {
    Q_OBJECT

public:
    Slideshow(Document& document, RunController& runs);

    WallsModel& model() { return model_; }
    QItemSelectionModel& selection() { return selection_; }

    // It is asked before the user's choice replaces the wall on show.
    void setEditGuard(std::function<bool()> mayDiscardEdits) { mayDiscardEdits_ = std::move(mayDiscardEdits); }
    bool mayReplaceWall() const { return mayDiscardEdits_(); }

    // The gallery stays as it is until the run has a wall, so a run that fails costs nothing.
    void expectRun();
    void showOnly(const KeptWalls& walls, std::uint64_t ofAll);
    void showAdded(const KeptWalls& walls, const QString& name);
    void showLoose(WallPointer wall, const QString& name);  // It joins the gallery only if it is starred.

    void showCurrent();
    void previous();
    void next();
    void setLive(bool isLive);
    void setPace(double seconds);  // 0 shows a wall only on demand.

    // The gallery's entry for the wall, or one made up for it, with the name given if it is not the document's.
    GalleryEntry entryFor(const WallPointer& wall, const QString& name = {}) const;
    std::uint64_t adopt(GalleryEntry entry);  // Brings it into the gallery if it is not there, and returns its id.
    void setStarred(const std::vector<std::uint64_t>& ids, bool isStarred);
    std::vector<std::uint64_t> selectedIds() const;
    WallList selectedWalls() const;

    bool isLive() const { return isLive_; }
    bool isFollowingRun() const { return isLive_ && runs_.isGoing(); }
    double pace() const { return pace_; }
    bool hasPrevious() const;
    bool hasNext() const;
    QString census() const;  // "100,000 of 2.93 M"

signals:
    void changed();
    void moved();  // Another wall is on show.

private:
    void onArrival(const KeptWalls& walls);
    void onDocumentChanged();
    void beat();
    void showFresh();
    void show(const GalleryEntry& entry);
    void select();
    std::optional<std::uint64_t> neighbour(int direction) const;

    Document& document_;
    RunController& runs_;
    WallsModel model_;
    QItemSelectionModel selection_{&model_};
    std::function<bool()> mayDiscardEdits_;
    GalleryEntry shown_;
    GalleryEntry coming_;   // A large wall takes a moment to open.
    GalleryEntry adopted_;  // The last that a star brought into the gallery.
    std::deque<std::uint64_t> trail_;
    std::uint64_t found_ = 0;
    QTimer beats_;
    double pace_ = 0;
    bool isLive_ = true;
    bool isOwed_ = false;  // A wall is due, and there is none yet.
    bool isNewRun_ = false;
};

}  // namespace bricklayer
