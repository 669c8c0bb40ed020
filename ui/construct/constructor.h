#pragma once

#include <QObject>
#include <stop_token>

#include "core/bands/band_verifier.h"
#include "core/failure.h"
#include "ui/render/constructed_drawing.h"

namespace bricklayer {

// The window's constructed wall. It is on show as soon as it is made, and is verified behind that.
class Constructor : public QObject {
    Q_OBJECT

public:
    ~Constructor() override;

    void start(const Problem& problem, const Machine& machine);
    void stop();   // The wall stays, unverified.
    void close();  // The wall goes.

    const ConstructedPointer& drawing() const { return drawing_; }
    bool isWorking() const { return isWorking_; }
    double shareVerified() const { return share_; }
    const std::optional<Verification>& verification() const { return verification_; }
    bool isVerified() const { return verification_ && verification_->isValid(); }

    // Null unless the wall is verified, and small enough to star and to copy as text.
    const WallPointer& inMemory() const { return inMemory_; }

signals:
    void shown();
    void changed();
    void failed(const bricklayer::Failure& failure);

private:
    void work(const Problem& problem, const Machine& machine, const std::stop_token& stop);

    std::stop_source stop_;
    ConstructedPointer drawing_;
    WallPointer inMemory_;
    std::optional<Verification> verification_;
    double share_ = 0;
    bool isWorking_ = false;
};

}  // namespace bricklayer
