#pragma once

#include <QAbstractButton>

#include "ui/machine/readings.h"

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace bricklayer {

// One queue or worker: its name, its flow, and its fill as a bar behind them. Choosing it plots its flow.
class MeterButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit MeterButton(bool mayTakeTwoLines);

    void showReading(const MeterReading& reading, bool isLive);
    const MeterReading& reading() const { return reading_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString flowInWords() const;

    MeterReading reading_{};
    bool isLive_ = false;
};

// A stage of the pipeline, with how busy it is, over its queues or workers.
class StationBox : public QWidget {
    Q_OBJECT

public:
    StationBox(const StationReading& first, QButtonGroup& choice);

    void showReading(const StationReading& reading, bool isLive);
    QList<MeterButton*> meters() const;  // From top to bottom.

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* state_;
    QVBoxLayout* column_;
    bool isMarked_ = false;
};

}  // namespace bricklayer
