#include "ui/files/export_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include "core/failure.h"
#include "core/formats/writers.h"
#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/picture_form.h"
#include "ui/form.h"
#include "ui/render/picture_encoder.h"
#include "ui/render/sheets.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

constexpr QSize previewSize{520, 400};

}  // namespace

ExportDialog::ExportDialog(QWidget* parent, Offer offer, bool prints)
    : QDialog(parent),
      offer_(std::move(offer)),
      prints_(prints),
      form_(new QFormLayout),
      preview_(new QLabel),
      summary_(new QLabel),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(prints ? tr("Print") : tr("Export"));
    buttons_->button(QDialogButtonBox::Ok)->setText(prints ? tr("Print…") : tr("Export"));
    for (QAbstractButton* const button : buttons_->buttons()) button->setIcon({});
    form_->setHorizontalSpacing(12);
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(previewSize + QSize(16, 16));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFrameShape(QFrame::StyledPanel);
    summary_->setObjectName("summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    form_->setVerticalSpacing(4);
    addScope();
    addFileOptions();
    for (int row = form_->rowCount() - 3; prints && row < form_->rowCount(); ++row) form_->setRowVisible(row, false);
    picture_ = new PictureForm(*this, *form_, *offer_.onShow, offer_.look, prints);

    auto* const grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(form_, 0, 1);
    grid->addWidget(summary_, 1, 0);
    grid->addWidget(buttons_, 1, 1, Qt::AlignBottom);
    connect(buttons_, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(path_, &QLineEdit::textChanged, this, &ExportDialog::onPathEdited);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::onFormatChosen);
    for (QComboBox* const box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (QSpinBox* const box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    for (QDoubleSpinBox* const box : findChildren<QDoubleSpinBox*>())
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(findChild<QLineEdit*>("title"), &QLineEdit::textChanged, this, &ExportDialog::refresh);
    for (QCheckBox* const box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    onFormatChosen();
    refresh();
}

void ExportDialog::addScope() {
    scope_ = addToForm<QComboBox>(this, *form_, tr("&Walls"), "scope");
    scope_->addItem(tr("The wall on show"), int(Scope::OnShow));
    if (offer_.selected.size() > 1)
        scope_->addItem(tr("The %1 selected").arg(toQt(grouped(offer_.selected.size()))), int(Scope::Selected));
    if (offer_.gallery.size() > 1)
        scope_->addItem(tr("All %1 in the gallery").arg(toQt(grouped(offer_.gallery.size()))), int(Scope::Gallery));
    if (offer_.look.excerpt) scope_->addItem(tr("The part in view"), int(Scope::InView));
    if (offer_.selected.size() > 1) scope_->setCurrentIndex(1);
    puzzles_ = addToForm<QSpinBox>(this, *form_, tr("Pu&zzles"), "puzzles");
    puzzles_->setRange(1, 200);
    puzzles_->setToolTip(tr("This one, and new ones of its order and level"));
    form_->setRowVisible(puzzles_, ExportChoice{offer_.onShow}.hasMorePuzzles());
}

void ExportDialog::addFileOptions() {
    format_ = addToForm<QComboBox>(this, *form_, tr("For&mat"), "format");
    for (const bool pictures : {true, false})
        for (const FormatTraits& traits : allFormats())
            if (traits.isPicture == pictures && traits.format != Format::None)
                format_->addItem(toQt(traits.title), toQt(traits.name));
    format_->setCurrentIndex(std::max(0, format_->findData(QSettings().value("export/format"))));

    path_ = addToForm<QLineEdit>(this, *form_, tr("&File"), "path");
    path_->setMinimumWidth(240);
    path_->setText(QDir(lastFolder())
                       .filePath(QString("%1-%2.png")
                                     .arg(ExportChoice{offer_.onShow}.isPartial() ? "puzzle" : "wall")
                                     .arg(offer_.onShow->order())));
    auto* const browseButton = addToForm<QPushButton>(this, *form_, {}, "browse");
    browseButton->setText(tr("Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
}

ExportRequest ExportDialog::request() const {
    const QString ending = format_->currentData().toString();
    QString path = path_->text().trimmed();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    if (QFileInfo(path).suffix().compare(ending, Qt::CaseInsensitive) != 0) path += '.' + ending;
    ExportRequest request{toPath(lastFolder()) / toPath(path),
                          prints_ ? Format::Pdf : formatNamed(ending.toStdString())};
    if (!traitsOf(request.format).isPicture) return request;
    request.picture = picture_->options();
    if (scope() == Scope::InView) request.picture.excerpt = offer_.look.excerpt;
    return request;
}

ExportDialog::Scope ExportDialog::scope() const { return Scope(scope_->currentData().toInt()); }

ExportChoice ExportDialog::choice() const {
    return {offer_.onShow,
            scope() == Scope::Selected  ? offer_.selected
            : scope() == Scope::Gallery ? offer_.gallery
                                        : WallList(),
            puzzles_->value()};
}

void ExportDialog::browse() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Export"), toQt(request().path.native()), {}, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty()) path_->setText(path);
}

// The format and the file's ending follow each other.
void ExportDialog::onFormatChosen() {
    const QString ending = QFileInfo(path_->text()).suffix();
    const int named = format_->findData(ending.toLower());
    if (named >= 0 && named != format_->currentIndex())
        path_->setText(path_->text().chopped(ending.size()) + format_->currentData().toString());
}

void ExportDialog::onPathEdited() {
    if (const int named = format_->findData(QFileInfo(path_->text()).suffix().toLower()); named >= 0)
        format_->setCurrentIndex(named);
}

QString ExportDialog::preview(const ExportRequest& chosen) {
    const FormatTraits& traits = traitsOf(chosen.format);
    const ExportChoice walls = choice();
    const std::vector<DrawablePointer> first = walls.forPreview(chosen.picture.perPage);
    const Drawings drawings = drawingsOf(first, chosen.picture);
    const QSizeF size = drawings.front()->size();
    const double ratio = devicePixelRatioF();
    QImage image = drawings.front()->image(
        ratio * std::min({previewSize.width() / size.width(), previewSize.height() / size.height(), 1.0}));
    image.setDevicePixelRatio(ratio);
    preview_->setPixmap(QPixmap::fromImage(image));
    preview_->setEnabled(traits.isPicture);

    requireExportable(chosen, walls.count());
    if (scope() == Scope::InView && !traits.isPicture)
        throw badInput("part of a wall can be exported only as a picture");
    if (walls.isPartial() && !traits.isPicture) partialWallsAsText({}, chosen.format);
    QString summary = scope() == Scope::InView ? tr("Part of a wall")
                                               : toQt(counted(walls.count(), walls.isPartial() ? "puzzle" : "wall"));
    drawings_ = 1;
    if (!traits.isPicture) return summary;
    requireEncodable(size, chosen.format, drawings.front()->hasTrueSize());
    drawings_ = (walls.count() + first.size() - 1) / first.size() * drawings.size();
    summary += ", " + (drawings.front()->hasTrueSize() ? trueSizeInWords(size)
                                                       : tr("%1 × %2 pixels")
                                                             .arg(toQt(grouped(std::uint64_t(size.width()))),
                                                                  toQt(grouped(std::uint64_t(size.height())))));
    if (walls.isPartial() && chosen.picture.paper) return summary + tr(", with the answers after them");
    if (drawings_ > 1) summary += ", " + toQt(counted(drawings_, traits.holdsManyWalls ? "page" : "numbered file"));
    return summary;
}

void ExportDialog::refresh() {
    const ExportRequest chosen = request();
    picture_->refresh(traitsOf(chosen.format).isPicture, scope() == Scope::InView);
    puzzles_->setEnabled(scope() == Scope::OnShow);
    bool isPossible = true;
    try {
        summary_->setText(preview(chosen));
    } catch (const Failure& failure) {
        summary_->setText(failureText(failure));
        isPossible = false;
    }
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
}

void ExportDialog::accept() {
    const std::vector<Path> paths = prints_ ? std::vector<Path>() : exportPaths(request(), drawings_);
    const auto taken = std::ranges::find_if(paths, [](const Path& path) {
        std::error_code error;
        return exists(path, error);
    });
    if (taken != paths.end()) {
        QMessageBox question(QMessageBox::Warning, tr("Export"),
                             tr("%1 exists. Replace it?").arg(toQt(taken->native())),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes) return;
    }
    QSettings().setValue("export/format", format_->currentData());
    picture_->remember();
    QDialog::accept();
}

}  // namespace bricklayer
