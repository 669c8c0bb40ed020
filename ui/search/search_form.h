#pragma once

#include <QObject>

#include "ui/search/search_choices.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QWidget;

namespace bricklayer {

// The fields that describe the next run. The run bar lays out three of them and the Search panel the rest.
// They are remembered from one start of the program to the next.
class SearchForm : public QObject {
    Q_OBJECT

public:
    explicit SearchForm(QWidget& owner);

    SearchChoices choices() const;
    void show(const SearchChoices& choices);
    std::optional<Obstacle> obstacle() const { return obstacleTo(choices(), discovered_); }

    void addDevices(const std::vector<Platform>& discovered);
    // Those of the wall on show. If they are new and it `prefers` them, they are kept.
    void offerPins(const std::optional<PartialWall>& wall, bool prefers);
    void save() const;

    QSpinBox* const order;
    QComboBox* const device;
    QComboBox* const workgroup;
    QComboBox* const job;
    QComboBox* const kind;
    QSpinBox* const height;
    QCheckBox* const upToMirror;
    QCheckBox* const estimate;
    QComboBox* const kernel;
    QLineEdit* const seed;
    QLineEdit* const walls;
    QLineEdit* const timeLimit;
    QLineEdit* const shard;
    QLineEdit* const bricks;
    QCheckBox* const keepsPins;

signals:
    void changed();
    void startRequested();

private:
    void fillLists();
    void restore();
    void onEdited();
    void showBricksOfPins();
    void showGreatestHeight(const SearchChoices& now, const GivensPointer& lengths);

    std::shared_ptr<const PartialWall> pins_;
    const std::vector<Platform>* discovered_ = nullptr;
};

}  // namespace bricklayer
