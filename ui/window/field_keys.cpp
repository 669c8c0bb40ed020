#include "ui/window/field_keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>

namespace bricklayer {
namespace {

class FieldKeys : public QObject {
public:
    FieldKeys(QWidget& window, QLineEdit& field) : QObject(&field), window_(window), field_(field) {}

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (key.matches(QKeySequence::Paste) || (key.matches(QKeySequence::Copy) && field_.hasSelectedText()) ||
            (key.matches(QKeySequence::Undo) && field_.isUndoAvailable()) ||
            (key.matches(QKeySequence::Redo) && field_.isRedoAvailable()))
            return false;
        return std::ranges::any_of(window_.actions(), [&](const QAction* action) {
            return action->shortcuts().contains(key.keyCombination());
        });
    }

    QWidget& window_;
    QLineEdit& field_;
};

}  // namespace

void letShortcutsPassFields(QWidget& window) {
    for (QLineEdit* const field : window.findChildren<QLineEdit*>()) {
        auto* const filter = new FieldKeys(window, *field);
        field->installEventFilter(filter);
        // A spin box or a combo box takes the keys for its field.
        if (QWidget* const box = field->focusProxy()) box->installEventFilter(filter);
    }
}

}  // namespace bricklayer
