#include "ui/search/search_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "core/words.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {

SearchPanel::SearchPanel(const SearchForm& form)
    : form_(form), rows_(new QFormLayout), shape_(new ElidedLabel("shape", QPalette::PlaceholderText)) {
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const std::initializer_list<std::pair<QString, QWidget*>> fields{
        {tr("&Job"), form.job},          {tr("&Kind"), form.kind},
        {tr("&Bricks"), form.bricks},    {{}, form.keepsPins},
        {tr("Hei&ght"), form.height},    {{}, shape_},
        {{}, form.upToMirror},           {{}, form.estimate},
        {tr("Kerne&l"), form.kernel},    {tr("Seed"), form.seed},
        {tr("Stop &after"), form.walls}, {tr("&Time limit"), form.timeLimit},
        {tr("Shard"), form.shard}};
    for (const auto& [label, field] : fields) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setMinimumWidth(140);
        rows_->addRow(label, field);
    }
    auto* const page = new QWidget;
    page->setLayout(rows_);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(page->minimumSizeHint().width() + 14);
    connect(&form, &SearchForm::changed, this, &SearchPanel::refresh);
    refresh();
}

void SearchPanel::refresh() {
    const SearchChoices now = form_.choices();
    const bool counts = now.job == JobKind::Count;
    rows_->setRowVisible(
        form_.kind, std::ranges::count_if(wallKinds(), [&](const WallKind& kind) { return kind.isFor(now.job); }) > 1);
    rows_->setRowVisible(form_.upToMirror, counts);
    rows_->setRowVisible(form_.estimate, counts);
    rows_->setRowVisible(form_.walls, now.streams());
    rows_->setRowVisible(form_.shard, now.job != JobKind::Construct);
    rows_->setRowVisible(form_.timeLimit, now.job != JobKind::Construct);
    rows_->setRowVisible(
        form_.kernel, now.job == JobKind::Enumerate && now.variant == Variant{} && now.bricks.isEmpty() && !now.pins);
    rows_->setRowVisible(form_.seed, now.job == JobKind::Find);

    if (now.order < smallestOrder || now.order > largestOrderFor(now.job)) return shape_->clear();
    const std::uint64_t bricks = std::uint64_t(now.height == 0 ? form_.height->maximum() : now.height) * now.order;
    shape_->setText(toQt(fmt::format("{} wide, {} bricks",
                                     grouped(widthOf(now.order, now.bricks.isEmpty() ? nullptr : now.lengths().get())),
                                     now.order < 1000 ? grouped(bricks) : abbreviated(double(bricks)))));
}

}  // namespace bricklayer
