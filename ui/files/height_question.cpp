#include "ui/files/height_question.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace bricklayer {

std::optional<StatedHeight> askForHeight(QWidget& window, const QString& doubt) {
    QDialog dialog(&window);
    dialog.setObjectName("heightQuestion");
    dialog.setWindowTitle(QDialog::tr("Where do the walls end?"));
    auto* const reason = new QLabel(doubt + '.');
    reason->setTextFormat(Qt::PlainText);
    reason->setWordWrap(true);
    auto* const greatest = new QRadioButton(QDialog::tr("Each wall has the &greatest height"));
    auto* const fixed = new QRadioButton(QDialog::tr("Each wall has this many &rows:"));
    auto* const grouped = new QRadioButton(QDialog::tr("&Each group of rows is a wall"));
    grouped->setObjectName("grouped");
    greatest->setChecked(true);
    auto* const rows = new QSpinBox;
    rows->setAccessibleName(QDialog::tr("Rows in a wall"));
    rows->setRange(1, greatestHeight(largestOrder));
    QObject::connect(rows, &QSpinBox::valueChanged, fixed, [fixed] { fixed->setChecked(true); });
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    for (QAbstractButton* const button : buttons->buttons()) button->setIcon({});
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* const grid = new QGridLayout(&dialog);
    grid->setContentsMargins(18, 16, 18, 14);
    grid->setVerticalSpacing(10);
    grid->setColumnMinimumWidth(2, 120);
    grid->setColumnStretch(2, 1);
    grid->addWidget(reason, 0, 0, 1, 3);
    grid->addWidget(greatest, 1, 0, 1, 3);
    grid->addWidget(fixed, 2, 0);
    grid->addWidget(rows, 2, 1);
    grid->addWidget(grouped, 3, 0, 1, 3);
    grid->addWidget(buttons, 4, 0, 1, 3);

    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    if (fixed->isChecked()) return StatedHeight{StatedHeight::Kind::Rows, rows->value()};
    return StatedHeight{grouped->isChecked() ? StatedHeight::Kind::Grouped : StatedHeight::Kind::Greatest};
}

}  // namespace bricklayer
