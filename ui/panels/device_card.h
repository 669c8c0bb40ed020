#pragma once

#include <QFrame>

#include "core/compute/devices.h"

class QLabel;

namespace bricklayer {

// A device at a glance, and what it is doing now.
class DeviceCard : public QFrame {
    Q_OBJECT

public:
    // Null stands for the native threads.
    explicit DeviceCard(const Device* device);

    const Device* device() const { return device_; }
    void showUse(const QString& use);  // Empty if it is idle.

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Device* device_;
    QLabel* use_;
    bool isInUse_ = false;
};

}  // namespace bricklayer
