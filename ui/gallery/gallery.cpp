#include "ui/gallery/gallery.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "core/words.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

QToolButton* filterButton(const QString& text, const QString& help) {
    auto* const button = new QToolButton;
    button->setObjectName("only" + text);
    button->setText(text);
    button->setToolTip(help);
    button->setCheckable(true);
    return button;
}

QLineEdit* numbersField(const char* name, const QString& title, const QString& help, const char* pattern) {
    auto* const field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setToolTip(help);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), field));
    field->setMaximumWidth(120);
    return field;
}

}  // namespace

Gallery::Gallery(Slideshow& slideshow)
    : slideshow_(slideshow),
      grid_(new WallGrid(slideshow.model(), slideshow.selection(), {180, 70})),
      starred_(filterButton(tr("Starred"), tr("Only walls with a star"))),
      firstBricks_(numbersField("firstBricks", tr("First bricks"),
                                tr("Only walls with a row that begins with these lengths, such as 3 1 4"),
                                R"((\d{1,5}[ ,]+)*\d{0,5})")),
      number_(numbersField("goTo", tr("Go to number"), tr("Type a wall's number and press Return"), R"([\d, ]{0,19})")),
      note_(new ElidedLabel("galleryNote", QPalette::PlaceholderText)) {
    grid_->setObjectName("gallery");
    grid_->setAccessibleName(tr("Gallery of walls"));
    auto* const tools = new QHBoxLayout;
    tools->setContentsMargins(7, 4, 10, 4);
    tools->setSpacing(5);
    tools->addWidget(starred_);
    for (const WallKind& kind : wallKinds()) {
        if (kind.option == nullptr || kind.variant.corral) continue;
        tools->addWidget(kinds_.emplace_back(filterButton(sentence(kind.option + 2), kind.rule), kind.variant).first);
    }
    tools->addWidget(firstBricks_, 2);
    tools->addWidget(number_, 2);
    tools->addWidget(note_, 1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(grid_);

    for (QToolButton* const button : findChildren<QToolButton*>())
        connect(button, &QToolButton::clicked, this, &Gallery::applyFilter);
    connect(firstBricks_, &QLineEdit::textEdited, this, &Gallery::applyFilter);
    connect(number_, &QLineEdit::returnPressed, this, &Gallery::goToNumber);
    connect(number_, &QLineEdit::textEdited, this, [this] { note_->setText(slideshow_.census()); });
    connect(&slideshow.model(), &WallsModel::modelReset, this, &Gallery::showFilter);
    connect(&slideshow, &Slideshow::changed, this, [this] {
        grid_->setFlowing(slideshow_.isLive());
        if (!number_->hasFocus() || number_->isModified() || number_->text().isEmpty())
            note_->setText(slideshow_.census());
    });
}

void Gallery::applyFilter() {
    GalleryFilter filter{.starred = starred_->isChecked()};
    for (const auto& [button, kind] : kinds_)
        if (button->isChecked()) filter.kind = filter.kind | kind;
    for (const QString& length : firstBricks_->text().split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts))
        filter.firstBricks.push_back(length.toUShort());
    slideshow_.model().setFilter(filter);
}

// Only lifting the filter comes from elsewhere.
void Gallery::showFilter() {
    if (slideshow_.model().filter() != GalleryFilter()) return;
    starred_->setChecked(false);
    for (const auto& [button, kind] : kinds_) button->setChecked(false);
    firstBricks_->clear();
}

void Gallery::goToNumber() {
    const std::uint64_t number = number_->text().remove(',').remove(' ').toULongLong();
    const std::optional<int> row = slideshow_.model().rowNearNumber(number);
    if (!row) return;
    const std::uint64_t nearest = slideshow_.model().at(*row).number;
    slideshow_.selection().setCurrentIndex(slideshow_.model().index(*row), QItemSelectionModel::ClearAndSelect);
    slideshow_.showCurrent();
    grid_->scrollTo(grid_->currentIndex());
    number_->setModified(false);
    if (nearest != number)
        note_->setText(
            tr("Wall %1 is not here; the nearest is %2.").arg(toQt(grouped(number)), toQt(grouped(nearest))));
}

}  // namespace bricklayer
