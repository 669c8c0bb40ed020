#include "ui/panels/search_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

#include "core/compute/facts.h"
#include "core/failure.h"
#include "core/words.h"
#include "ui/form.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

void enableChoice(QComboBox& box, int index, bool enabled) {
    static_cast<QStandardItemModel*>(box.model())->item(index)->setEnabled(enabled);
}

std::string typed(const QLineEdit& field) { return field.text().trimmed().toStdString(); }

}  // namespace

SearchPanel::SearchPanel(const QList<QAction*>& runActions) : form_(new QFormLayout) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setVerticalSpacing(4);
    addProblemFields();
    addMachineFields();

    auto* const buttons = new QHBoxLayout;
    for (QAction* const action : runActions) {
        auto* const button = new QToolButton;
        button->setObjectName(action->objectName() + "Button");
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(30);
        buttons->addWidget(button);
    }
    auto* const column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addSpacing(4);
    column->addLayout(buttons);
    column->addStretch();

    restore();
    refresh();
    for (QSpinBox* const box : {order_, height_}) connect(box, &QSpinBox::valueChanged, this, &SearchPanel::refresh);
    for (QComboBox* const box : {job_, kind_})
        connect(box, &QComboBox::currentIndexChanged, this, &SearchPanel::refresh);
    for (QLineEdit* const field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, this, &SearchPanel::startRequested, Qt::QueuedConnection);
}

template <class Widget>
Widget* SearchPanel::addField(const QString& label, const char* name, const char* help) {
    auto* const field = addToForm<Widget>(this, *form_, label, name);
    field->setToolTip(help);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(150);
    return field;
}

QLineEdit* SearchPanel::addTextField(const QString& label, const char* name, const Setting& setting,
                                     const QString& placeholder) {
    auto* const field = addField<QLineEdit>(label, name, setting.help);
    field->setPlaceholderText(placeholder);
    return field;
}

void SearchPanel::addProblemFields() {
    order_ = addField<QSpinBox>(tr("Order &n"), "order", setting::order.help);
    // Wider than the valid range, so that a typed order gets a message instead of losing a digit.
    order_->setRange(0, 999'999);
    height_ = addField<QSpinBox>(tr("Hei&ght"), "height", setting::height.help);
    shape_ = new QLabel;
    shape_->setForegroundRole(QPalette::PlaceholderText);
    form_->addRow(QString(), shape_);

    job_ = addField<QComboBox>(tr("&Job"), "job", "Sample walls, list every wall (n up to 10), or only count them");
    job_->addItems({tr("Find"), tr("Enumerate"), tr("Count")});
    kind_ = addField<QComboBox>(tr("&Kind"), "kind", "Help > About the Puzzle explains each kind");
    for (const WallKind& kind : wallKinds()) {
        kind_->addItem(sentence(kind.name));
        kind_->setItemData(kind_->count() - 1, kind.rule, Qt::ToolTipRole);
    }
    upToMirror_ = addField<QCheckBox>(tr("Up to mirroring"), "upToMirror", setting::upToMirror.help);
    estimate_ = addField<QCheckBox>(tr("Estimate"), "estimate", setting::estimate.help);
}

void SearchPanel::addMachineFields() {
    device_ = addField<QComboBox>(tr("&Device"), "device", "Where the search runs");
    device_->addItem(tr("Best OpenCL device"), "opencl");
    device_->addItem(tr("Fastest for the job"), "auto");
    device_->addItem(tr("Native threads"), "native");
    workgroup_ = addField<QComboBox>(tr("W&orkgroup"), "workgroup", setting::workgroup.help);
    workgroup_->setEditable(true);
    workgroup_->setInsertPolicy(QComboBox::NoInsert);
    workgroup_->addItems({"auto", "1", "16", "32", "64", "128", "256", "largest"});
    kernel_ = addField<QComboBox>(tr("Kerne&l"), "kernel", "How many rows the device finishes");
    kernel_->addItem(tr("Tuned: several rows"), mostDeviceRows);
    kernel_->addItem(tr("Baseline: one row"), 1);
    seed_ = addTextField(tr("Seed"), "seed", setting::seed, tr("random"));
    walls_ = addTextField(tr("Stop &after"), "walls", setting::walls, tr("no limit"));
    shard_ = addTextField(tr("Shard"), "shard", setting::shard, tr("whole job"));
}

JobKind SearchPanel::job() const { return JobKind(job_->currentIndex()); }

int SearchPanel::order() const { return order_->value(); }

Variant SearchPanel::variant() const { return wallKinds()[kind_->currentIndex()].variant; }

void SearchPanel::refresh() {
    const bool counts = job() == JobKind::Count;
    const auto isOffered = [this](const WallKind& kind) { return kind.isFor(job()); };
    for (int index = 0; index < kind_->count(); ++index) enableChoice(*kind_, index, isOffered(wallKinds()[index]));
    if (!isOffered(wallKinds()[kind_->currentIndex()])) kind_->setCurrentIndex(0);
    form_->setRowVisible(kind_, std::ranges::count_if(wallKinds(), isOffered) > 1);
    for (QWidget* const field : std::initializer_list<QWidget*>{upToMirror_, estimate_})
        form_->setRowVisible(field, counts);
    for (QWidget* const field : std::initializer_list<QWidget*>{device_, workgroup_, walls_, shard_})
        form_->setRowVisible(field, !counts);
    form_->setRowVisible(kernel_, job() == JobKind::Enumerate);
    form_->setRowVisible(seed_, job() == JobKind::Find);

    if (order() < smallestOrder || order() > largestOrder)
        return shape_->setText(toQt(fmt::format("n runs from {} to {}", smallestOrder, grouped(largestOrder))));
    const int greatest = JobSpec{.kind = job(), .order = order(), .variant = variant()}.problem().height;
    height_->setMaximum(greatest);
    height_->setSpecialValueText(tr("greatest: %1").arg(toQt(grouped(greatest))));
    const std::uint64_t rows = height_->value() == 0 ? greatest : height_->value();
    shape_->setText(toQt(fmt::format("{} wide, {} bricks", grouped(widthOf(order())),
                                     order() < 1000 ? grouped(rows * order()) : abbreviated(double(rows * order())))));
}

RunSettings SearchPanel::settings() const {
    RunSettings settings{
        .job = {.kind = job(), .order = int(setting::order.parse(std::to_string(order()))), .variant = variant()},
        .delivery = {.keep = windowBudget, .glimpses = true}};
    if (height_->value() != 0) settings.job.height = height_->value();
    if (job() == JobKind::Count) {
        settings.job.upToMirror = upToMirror_->isChecked();
        settings.job.estimate = estimate_->isChecked();
        return settings;
    }
    settings.machine.device = DeviceChoice::parse(device_->currentData().toString().toStdString());
    settings.job.deviceRows = kernel_->currentData().toInt();
    // Messages name the field as the window does.
    const auto read = [](Setting setting, const char* name, const std::string& text) {
        setting.option = name;
        return setting.parse(text);
    };
    if (const std::string size = typed(*workgroup_->lineEdit()); size != "auto" && !size.empty())
        settings.machine.workgroup = size == "largest" ? 0 : read(setting::workgroup, "the workgroup size", size);
    if (job() == JobKind::Find && !typed(*seed_).empty())
        settings.job.seed = read(setting::seed, "the seed", typed(*seed_));
    if (!typed(*walls_).empty() && typed(*walls_) != "all")
        settings.job.walls = read(setting::walls, "the number of walls", typed(*walls_));
    if (!typed(*shard_).empty()) settings.job.shard = parseShard(typed(*shard_));
    return settings;
}

void SearchPanel::showJob(const JobSpec& job) {
    job_->setCurrentIndex(int(job.kind));
    order_->setValue(job.order);
    kind_->setCurrentText(sentence(job.variant.noun()));
    height_->setValue(job.problem().height == height_->maximum() ? 0 : job.problem().height);
    kernel_->setCurrentIndex(std::max(0, kernel_->findData(job.deviceRows)));
    if (job.kind == JobKind::Find) seed_->setText(QString::number(job.seed.value_or(0)));
    walls_->setText(job.walls == everyWall ? QString() : QString::number(job.walls));
    shard_->setText(job.shard.count == 1 ? QString() : QString("%1/%2").arg(job.shard.index).arg(job.shard.count));
}

void SearchPanel::addDevices(const std::vector<Platform>& found) {
    for (const Platform& platform : found) {
        for (const Device& device : platform.devices) {
            device_->addItem(toQt(fmt::format("{}: {}", device.number, deviceSummary(device))),
                             QString::number(device.number));
            enableChoice(*device_, device_->count() - 1, device.isAvailable());
            if (device.isAvailable() && device_->currentIndex() == 0 &&
                QSettings().value("search/device") == device_->itemText(device_->count() - 1))
                device_->setCurrentIndex(device_->count() - 1);
        }
    }
}

void SearchPanel::setWorkgroupSize(std::size_t size) { workgroup_->setCurrentText(QString::number(size)); }

void SearchPanel::save() const {
    QSettings saved;
    saved.setValue("search/order", order());
    for (const QComboBox* const box : {job_, kind_, device_, workgroup_, kernel_})
        saved.setValue("search/" + box->objectName(), box->currentText());
}

void SearchPanel::restore() {
    const QSettings saved;
    order_->setValue(saved.value("search/order", RunSettings().job.order).toInt());
    for (QComboBox* const box : {job_, kind_, device_, workgroup_, kernel_})
        box->setCurrentText(saved.value("search/" + box->objectName(), box->currentText()).toString());
}

}  // namespace bricklayer
