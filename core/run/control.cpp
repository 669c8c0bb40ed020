#include "core/run/control.h"

namespace bricklayer {

Orders Control::orders() const {
    const std::scoped_lock lock(mutex_);
    return orders_;
}

void Control::change(const std::function<void(Orders&)>& edit) {
    std::unique_lock lock(mutex_);
    const Orders before = orders_;
    edit(orders_);
    const Orders after = orders_;
    lock.unlock();
    if (after.hasEnded()) ended_.request_stop();
    if (after.isInterrupted) interrupted_.request_stop();
    if (after != before) emit changed();
}

void Control::endWith(Ending ending) {
    change([ending](Orders& orders) {
        if (!orders.hasEnded() || ending == Ending::Failed) orders.ending = ending;
    });
}

void Control::interrupt() {
    change([](Orders& orders) {
        orders.isInterrupted = true;
        if (!orders.hasEnded()) orders.ending = Ending::Stopped;
    });
}

}  // namespace bricklayer
