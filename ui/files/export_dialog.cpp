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
#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/files/file_dialogs.h"
#include "ui/form.h"
#include "ui/render/picture_encoder.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

constexpr QSize previewSize{520, 400};

}  // namespace

ExportDialog::ExportDialog(QWidget* parent, DrawablePointer onShow, std::size_t selected, std::size_t inGallery,
                           const PictureOptions& look)
    : QDialog(parent),
      current_(std::move(onShow)),
      selected_(selected),
      inGallery_(inGallery),
      inView_(look.excerpt),
      form_(new QFormLayout),
      preview_(new QLabel),
      summary_(new QLabel),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Export"));
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Export"));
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
    addFileOptions();
    addPictureOptions(look.style, look.ring);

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
    for (QCheckBox* const box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    onFormatChosen();
    refresh();
}

QSpinBox* ExportDialog::addAutomaticNumber(const QString& label, const char* name, const Setting& setting,
                                           const QString& suffix) {
    auto* const box = addToForm<QSpinBox>(this, *form_, label, name);
    box->setRange(0, int(setting.most));
    box->setToolTip(setting.help);
    box->setSpecialValueText(tr("automatic"));
    box->setSuffix(suffix);
    return box;
}

void ExportDialog::addFileOptions() {
    scope_ = addToForm<QComboBox>(this, *form_, tr("&Walls"), "scope");
    scope_->addItem(tr("The wall on show"), int(Scope::OnShow));
    if (selected_ > 1) scope_->addItem(tr("The %1 selected").arg(toQt(grouped(selected_))), int(Scope::Selected));
    if (inGallery_ > 1)
        scope_->addItem(tr("All %1 in the gallery").arg(toQt(grouped(inGallery_))), int(Scope::Gallery));
    if (inView_) scope_->addItem(tr("The part in view"), int(Scope::InView));
    if (selected_ > 1) scope_->setCurrentIndex(1);

    format_ = addToForm<QComboBox>(this, *form_, tr("For&mat"), "format");
    for (const bool pictures : {true, false})
        for (const FormatTraits& traits : allFormats())
            if (traits.isPicture == pictures && traits.format != Format::None)
                format_->addItem(toQt(traits.title), toQt(traits.name));
    format_->setCurrentIndex(std::max(0, format_->findData(QSettings().value("export/format"))));

    path_ = addToForm<QLineEdit>(this, *form_, tr("&File"), "path");
    path_->setMinimumWidth(240);
    path_->setText(QDir(lastFolder()).filePath(QString("wall-%1.png").arg(current_->order())));
    auto* const browseButton = addToForm<QPushButton>(this, *form_, {}, "browse");
    browseButton->setText(tr("Browse…"));
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
}

void ExportDialog::addPictureOptions(const Style& style, bool ring) {
    firstPictureRow_ = form_->rowCount();
    width_ = addAutomaticNumber(tr("Wi&dth"), "width", setting::width, tr(" pixels"));
    width_->setSingleStep(200);
    rowHeight_ = addAutomaticNumber(tr("&Row height"), "rowHeight", setting::rowHeight, tr(" pixels"));
    strips_ = addAutomaticNumber(tr("&Strips"), "strips", setting::strips, {});
    colouring_ = addToForm<QComboBox>(this, *form_, tr("C&olours"), "colouring");
    for (const StyleChoice& choice : colourings) colouring_->addItem(toQt(choice.title));
    colouring_->setCurrentIndex(int(style.colouring));
    ramp_ = addToForm<QComboBox>(this, *form_, tr("&Palette"), "ramp");
    for (const StyleChoice& choice : ramps) ramp_->addItem(toQt(choice.title));
    ramp_->setCurrentIndex(int(style.ramp));
    background_ = addToForm<QComboBox>(this, *form_, tr("&Background"), "background");
    background_->addItem(tr("White"), QRgb{0xffffffff});
    background_->addItem(tr("Dark"), QRgb{0xff1a1c21});
    background_->addItem(tr("Transparent"), QRgb{0});
    background_->setCurrentText(QSettings().value("export/background").toString());
    labels_ = addToForm<QCheckBox>(this, *form_, tr("&Lengths"), "labels");
    labels_->setChecked(style.labels);
    guides_ = addToForm<QCheckBox>(this, *form_, tr("Ruler and &joint owners"), "guides");
    guides_->setChecked(style.guides);
    ring_ = addToForm<QCheckBox>(this, *form_, tr("As a rin&g"), "ring");
    ring_->setChecked(ring);
    form_->setRowVisible(ring_, current_->isCorral());
}

ExportRequest ExportDialog::request() const {
    const Style style{Colouring(colouring_->currentIndex()), Ramp(ramp_->currentIndex()), labels_->isChecked(),
                      guides_->isChecked(), background_->currentData().toUInt()};
    const QString ending = format_->currentData().toString();
    QString path = path_->text().trimmed();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    if (QFileInfo(path).suffix().compare(ending, Qt::CaseInsensitive) != 0) path += '.' + ending;
    return {
        toPath(lastFolder()) / toPath(path),
        formatNamed(ending.toStdString()),
        {style, width_->value() == 0 ? 0.0 : std::max(width_->value(), int(setting::width.least)), 1.0 * rowHeight_->value(),
         strips_->value(), ring_->isChecked(), scope() == Scope::InView ? inView_ : std::nullopt}};
}

ExportDialog::Scope ExportDialog::scope() const { return Scope(scope_->currentData().toInt()); }

std::size_t ExportDialog::wallCount() const {
    return scope() == Scope::Selected ? selected_ : scope() == Scope::Gallery ? inGallery_ : 1;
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

void ExportDialog::refresh() {
    const ExportRequest chosen = request();
    const FormatTraits& traits = traitsOf(chosen.format);
    for (int row = firstPictureRow_; row < form_->rowCount(); ++row)
        form_->itemAt(row, QFormLayout::FieldRole)->widget()->setEnabled(traits.isPicture);

    if (chosen.picture.excerpt) strips_->setEnabled(false);
    const Picture picture(*current_, chosen.picture);
    const QSizeF size = picture.size();
    const double ratio = devicePixelRatioF();
    QImage image = picture.image(
        ratio * std::min({previewSize.width() / size.width(), previewSize.height() / size.height(), 1.0}));
    image.setDevicePixelRatio(ratio);
    preview_->setPixmap(QPixmap::fromImage(image));
    preview_->setEnabled(traits.isPicture);

    std::string summary = chosen.picture.excerpt ? "Part of a wall" : counted(wallCount(), "wall");
    if (traits.isPicture)
        summary += fmt::format(", {} × {} pixels", grouped(std::uint64_t(size.width())),
                               grouped(std::uint64_t(size.height())));
    if (traits.isPicture && wallCount() > 1)
        summary += traits.holdsManyWalls ? ", a page each" : ", a numbered file each";
    bool isPossible = true;
    try {
        requireExportable(chosen, wallCount());
        if (chosen.picture.excerpt && !traits.isPicture)
            throw badInput("part of a wall can be exported only as a picture");
        if (traits.isPicture) requireEncodable(size, chosen.format);
    } catch (const Failure& failure) {
        summary = failureText(failure).toStdString();
        isPossible = false;
    }
    summary_->setText(sentence(summary));
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(isPossible);
}

void ExportDialog::accept() {
    const std::vector<Path> paths = exportPaths(request(), wallCount());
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
    QSettings().setValue("export/background", background_->currentText());
    QDialog::accept();
}

}  // namespace bricklayer
