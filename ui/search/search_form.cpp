#include "ui/search/search_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>

#include "core/compute/facts.h"
#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

template <class Widget>
Widget* newField(QWidget& owner, const char* name, const char* title, const char* help) {
    auto* const field = new Widget(&owner);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(help);
    return field;
}

void enableChoice(QComboBox& box, int index, bool enabled) {
    static_cast<QStandardItemModel*>(box.model())->item(index)->setEnabled(enabled);
}

}  // namespace

SearchForm::SearchForm(QWidget& owner)
    : order(newField<QSpinBox>(owner, "order", "Order n", setting::order.help)),
      device(newField<QComboBox>(owner, "device", "Device", "Where the search runs")),
      workgroup(newField<QComboBox>(owner, "workgroup", "Workgroup size",
                                    "How many work-items an OpenCL device runs together: auto, largest or a number")),
      job(newField<QComboBox>(owner, "job", "Job",
                              "Sample walls, list every wall (n up to 10), count them, or build one by formula")),
      kind(newField<QComboBox>(owner, "kind", "Kind", "Help > About the Puzzle explains each kind")),
      height(newField<QSpinBox>(owner, "height", "Height", setting::height.help)),
      upToMirror(newField<QCheckBox>(owner, "upToMirror", "Up to mirroring", setting::upToMirror.help)),
      estimate(newField<QCheckBox>(owner, "estimate", "Estimate", setting::estimate.help)),
      kernel(newField<QComboBox>(owner, "kernel", "Kernel", "How many rows the device finishes")),
      seed(newField<QLineEdit>(owner, "seed", "Seed", setting::seed.help)),
      walls(newField<QLineEdit>(owner, "walls", "Stop after so many walls", setting::walls.help)),
      timeLimit(newField<QLineEdit>(owner, "timeLimit", "Time limit in seconds", setting::timeLimit.help)),
      shard(newField<QLineEdit>(owner, "shard", "Shard", setting::shard.help)) {
    // Wider than the valid range, so that a typed order gets a message instead of losing a digit.
    order->setRange(0, 9'999'999);
    seed->setPlaceholderText(tr("random"));
    walls->setPlaceholderText(tr("walls; no limit"));
    timeLimit->setPlaceholderText(tr("seconds; no limit"));
    shard->setPlaceholderText(tr("whole job"));
    fillLists();
    restore();
    onEdited();

    for (QSpinBox* const box : {order, height}) connect(box, &QSpinBox::valueChanged, this, &SearchForm::onEdited);
    for (QComboBox* const box : {device, workgroup, job, kind, kernel})
        connect(box, &QComboBox::currentTextChanged, this, &SearchForm::onEdited);
    for (QCheckBox* const box : {upToMirror, estimate}) {
        box->setText(box->accessibleName());
        connect(box, &QCheckBox::toggled, this, &SearchForm::onEdited);
    }
    for (QLineEdit* const field : {seed, walls, timeLimit, shard})
        connect(field, &QLineEdit::textChanged, this, &SearchForm::onEdited);
    for (QLineEdit* const field : {seed, walls, timeLimit, shard, workgroup->lineEdit(), order->findChild<QLineEdit*>(),
                                   height->findChild<QLineEdit*>()})
        connect(field, &QLineEdit::returnPressed, this, &SearchForm::startRequested, Qt::QueuedConnection);
}

void SearchForm::fillLists() {
    device->addItem(tr("Best OpenCL device"), "opencl");
    device->addItem(tr("Fastest for the job"), "auto");
    device->addItem(tr("Native threads"), "native");
    workgroup->setEditable(true);
    workgroup->setInsertPolicy(QComboBox::NoInsert);
    workgroup->setCompleter(nullptr);
    workgroup->addItems({"auto", "1", "4", "16", "32", "64", "128", "256", "largest"});
    job->addItems({tr("Find"), tr("Enumerate"), tr("Count"), tr("Construct")});
    for (const WallKind& each : wallKinds()) {
        kind->addItem(sentence(each.name));
        kind->setItemData(kind->count() - 1, each.rule, Qt::ToolTipRole);
    }
    kernel->addItem(tr("Tuned: several rows"), mostDeviceRows);
    kernel->addItem(tr("Baseline: one row"), 1);
}

SearchChoices SearchForm::choices() const {
    return {.order = order->value(),
            .height = height->value(),
            .job = JobKind(job->currentIndex()),
            .variant = wallKinds()[kind->currentIndex()].variant,
            .upToMirror = upToMirror->isChecked(),
            .estimate = estimate->isChecked(),
            .device = device->currentData().toString(),
            .workgroup = workgroup->currentText().trimmed(),
            .deviceRows = kernel->currentData().toInt(),
            .seed = seed->text().trimmed(),
            .walls = walls->text().trimmed(),
            .timeLimit = timeLimit->text().trimmed(),
            .shard = shard->text().trimmed()};
}

void SearchForm::show(const SearchChoices& choices) {
    job->setCurrentIndex(int(choices.job));
    order->setValue(choices.order);
    kind->setCurrentText(sentence(choices.variant.noun()));
    height->setValue(choices.height);
    upToMirror->setChecked(choices.upToMirror);
    estimate->setChecked(choices.estimate);
    device->setCurrentIndex(std::max(0, device->findData(choices.device)));
    workgroup->setCurrentText(choices.workgroup);
    kernel->setCurrentIndex(std::max(0, kernel->findData(choices.deviceRows)));
    seed->setText(choices.seed);
    walls->setText(choices.walls);
    timeLimit->setText(choices.timeLimit);
    shard->setText(choices.shard);
}

// Keeps each field's range in step with the others.
void SearchForm::onEdited() {
    const auto isOffered = [this](int index) { return wallKinds()[index].isFor(JobKind(job->currentIndex())); };
    for (int index = 0; index < kind->count(); ++index) enableChoice(*kind, index, isOffered(index));
    if (!isOffered(kind->currentIndex())) kind->setCurrentIndex(0);
    const SearchChoices now = choices();
    device->setEnabled(now.job != JobKind::Count);
    workgroup->setEnabled(now.job != JobKind::Count && now.device != "native");
    if (now.order >= smallestOrder && now.order <= largestOrderFor(now.job)) {
        const int greatest = JobSpec{.kind = now.job, .order = now.order, .variant = now.variant}.problem().height;
        if (greatest != height->maximum()) height->setMaximum(greatest);
        const QString text = tr("greatest: %1").arg(toQt(grouped(greatest)));
        if (text != height->specialValueText()) height->setSpecialValueText(text);
    }
    emit changed();
}

void SearchForm::addDevices(const std::vector<Platform>& discovered) {
    discovered_ = &discovered;
    for (const Platform& platform : discovered) {
        for (const Device& each : platform.devices) {
            const int index = device->count();
            device->addItem(toQt(fmt::format("{}: {}", each.number, deviceSummary(each))),
                            QString::number(each.number));
            enableChoice(*device, index, each.isAvailable());
            if (each.isAvailable() && device->currentIndex() == 0 &&
                QSettings().value("search/device") == device->itemText(index))
                device->setCurrentIndex(index);
        }
    }
    emit changed();
}

void SearchForm::save() const {
    QSettings saved;
    saved.setValue("search/order", order->value());
    for (const QComboBox* const box : {job, kind, device, workgroup, kernel})
        saved.setValue("search/" + box->objectName(), box->currentText());
}

void SearchForm::restore() {
    const QSettings saved;
    order->setValue(saved.value("search/order", SearchChoices().order).toInt());
    for (QComboBox* const box : {job, kind, device, workgroup, kernel})
        box->setCurrentText(saved.value("search/" + box->objectName(), box->currentText()).toString());
}

}  // namespace bricklayer
