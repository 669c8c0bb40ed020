#pragma once

#include <QWidget>

#include "ui/panels/walls_model.h"

class QCheckBox;
class QLabel;
class QTableView;

namespace bricklayer {

class WallsPanel : public QWidget {
    Q_OBJECT

public:
    WallsPanel();

    WallsModel& model() { return model_; }
    WallList selectedWalls() const;

    // `found` may be more than were kept.
    void showCount(std::uint64_t found, bool isFull);
    void append(const WallList& walls);
    bool isFollowing() const;
    void setFollowing(bool following);

signals:
    void wallPicked(const bricklayer::WallPointer& wall);

private:
    WallsModel model_;
    QTableView* list_;
    QLabel* count_;
    QCheckBox* follow_;
};

}  // namespace bricklayer
