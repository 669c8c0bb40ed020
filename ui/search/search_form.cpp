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
      shard(newField<QLineEdit>(owner, "shard", "Shard", setting::shard.help)),
      bricks(newField<QLineEdit>(owner, "bricks", "Bricks", setting::bricks.help)),
      keepsPins(newField<QCheckBox>(owner, "keepsPins", "Keep the pins",
                                    "Only walls that have the pinned bricks of the wall on show")) {
    // Wider than the valid range, so that a typed order gets a message instead of losing a digit.
    order->setRange(0, 9'999'999);
    seed->setPlaceholderText(tr("random"));
    walls->setPlaceholderText(tr("walls; no limit"));
    timeLimit->setPlaceholderText(tr("seconds; no limit"));
    shard->setPlaceholderText(tr("whole job"));
    bricks->setPlaceholderText(tr("1 to n, or such as 2,3,5"));
    keepsPins->setEnabled(false);
    connect(keepsPins, &QCheckBox::toggled, this, &SearchForm::showBricksOfPins);
    fillLists();
    restore();
    onEdited();

    for (QSpinBox* const box : {order, height}) connect(box, &QSpinBox::valueChanged, this, &SearchForm::onEdited);
    for (QComboBox* const box : {device, workgroup, job, kind, kernel})
        connect(box, &QComboBox::currentTextChanged, this, &SearchForm::onEdited);
    for (QCheckBox* const box : {upToMirror, estimate, keepsPins}) {
        box->setText(box->accessibleName());
        connect(box, &QCheckBox::toggled, this, &SearchForm::onEdited);
    }
    for (QLineEdit* const field : {seed, walls, timeLimit, shard, bricks})
        connect(field, &QLineEdit::textChanged, this, &SearchForm::onEdited);
    for (QLineEdit* const field : {seed, walls, timeLimit, shard, bricks, workgroup->lineEdit(),
                                   order->findChild<QLineEdit*>(), height->findChild<QLineEdit*>()})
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
            .shard = shard->text().trimmed(),
            .bricks = bricks->text().trimmed(),
            .pins = keepsPins->isChecked() ? pins_ : nullptr};
}

void SearchForm::show(const SearchChoices& choices) {
    job->setCurrentIndex(int(choices.job));
    bricks->setText(choices.bricks);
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
    if (choices.pins) pins_ = choices.pins;
    keepsPins->setEnabled(pins_ != nullptr);
    keepsPins->setChecked(choices.pins != nullptr);
}

void SearchForm::offerPins(const std::optional<PartialWall>& wall, bool prefers) {
    const auto isSame = [](const PartialWall& one, const PartialWall& other) {
        return *one.problem.givens == *other.problem.givens && one.problem.height == other.problem.height &&
               one.laid == other.laid;
    };
    if (wall ? pins_ && isSame(*wall, *pins_) : !pins_) return;
    pins_ = wall ? std::make_shared<PartialWall>(*wall) : nullptr;
    keepsPins->setEnabled(wall.has_value());
    // Without a signal, so that the bricks are shown once whether or not the tick changes.
    if (const QSignalBlocker blocker(keepsPins); !wall || prefers) keepsPins->setChecked(wall.has_value());
    showBricksOfPins();
    onEdited();
}

void SearchForm::showBricksOfPins() {
    if (!keepsPins->isChecked()) return;
    const QSignalBlocker orderBlocker(order);
    const QSignalBlocker bricksBlocker(bricks);
    const Givens& givens = *pins_->problem.givens;
    order->setValue(givens.order());
    bricks->setText(givens.hasOwnLengths() ? toQt(givens.lengthsInFull()) : QString());
}

// Keeps each field's range in step with the others.
void SearchForm::onEdited() {
    const auto isOffered = [this](int index) { return wallKinds()[index].isFor(JobKind(job->currentIndex())); };
    for (int index = 0; index < kind->count(); ++index) enableChoice(*kind, index, isOffered(index));
    if (!isOffered(kind->currentIndex())) kind->setCurrentIndex(0);
    const GivensPointer lengths =
        bricks->text().trimmed().isEmpty() && !keepsPins->isChecked() ? nullptr : choices().lengths();
    if (keepsPins->isChecked() && (!lengths || lengths->lengths() != pins_->problem.givens->lengths()))
        return keepsPins->setChecked(false);
    order->setEnabled(bricks->text().trimmed().isEmpty());
    if (lengths && lengths->order() != order->value()) return order->setValue(lengths->order());

    const SearchChoices now = choices();
    device->setEnabled(now.job != JobKind::Count);
    workgroup->setEnabled(now.job != JobKind::Count && now.device != "native");
    if (now.order >= smallestOrder && now.order <= largestOrderFor(now.job)) showGreatestHeight(now, lengths);
    emit changed();
}

void SearchForm::showGreatestHeight(const SearchChoices& now, const GivensPointer& lengths) {
    const int greatest =
        JobSpec{.kind = now.job, .order = now.order, .variant = now.variant, .givens = lengths}.problem().height;
    if (greatest != height->maximum()) height->setMaximum(greatest);
    QString text =
        (hasOwnLengths(lengths.get()) ? tr("highest, up to %1") : tr("greatest: %1")).arg(toQt(grouped(greatest)));
    if (now.pins && now.pins->hasHeight) text = tr("as on show: %1").arg(now.pins->problem.height);
    if (text != height->specialValueText()) height->setSpecialValueText(text);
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
