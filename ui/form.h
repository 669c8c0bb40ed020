#pragma once

#include <QCheckBox>
#include <QFormLayout>

namespace bricklayer {

// Adds a labelled control to a form. A check box carries its own label.
template <class Widget>
Widget* addToForm(QWidget* parent, QFormLayout& form, const QString& label, const char* name) {
    auto* const field = new Widget(parent);
    field->setObjectName(name);
    field->setAccessibleName(QString(label).remove('&'));
    if constexpr (std::is_same_v<Widget, QCheckBox>) {
        field->setText(label);
        form.addRow(QString(), field);
    } else {
        form.addRow(label, field);
    }
    return field;
}

}  // namespace bricklayer
