#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>
#include <variant>

#include "core/failure.h"

namespace bricklayer {

// Runs `work` on the thread pool. Then, if `owner` still exists, it calls `onDone` with the result or
// `onFailure` with what was thrown, on the owner's thread.
template <class Work, class OnDone, class OnFailure>
void inBackground(QObject* owner, Work work, OnDone onDone, OnFailure onFailure) {
    using Outcome = std::variant<std::invoke_result_t<Work>, Failure>;
    const auto outcome = std::make_shared<std::optional<Outcome>>();
    auto* const watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QFutureWatcher<void>::finished, owner, [=] {
        watcher->deleteLater();
        if (const Failure* const failure = std::get_if<Failure>(&**outcome))
            onFailure(*failure);
        else
            onDone(std::get<0>(std::move(**outcome)));
    });
    watcher->setFuture(QtConcurrent::run([outcome, work = std::move(work)] {
        try {
            outcome->emplace(work());
        } catch (...) {
            outcome->emplace(currentFailure());
        }
    }));
}

}  // namespace bricklayer
