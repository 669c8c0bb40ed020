#include "ui/files/picture_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QLocale>
#include <QSettings>
#include <utility>

#include "ui/form.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

// The other layouts are the papers.
constexpr int singlePictures = -1;
constexpr int cutSheets = -2;

}  // namespace

PictureForm::PictureForm(QWidget& owner, QFormLayout& form, const DrawableWall& wall, const PictureOptions& look,
                         bool needsPaper)
    : QObject(&owner), owner_(owner), form_(form), isCorral_(wall.isCorral()), firstRow_(form.rowCount()) {
    addPaperFields(needsPaper);
    measure_ = addToForm<QComboBox>(&owner_, form_, tr("Sizes &in"), "measure");
    measure_->addItem("px", 1.0);
    measure_->addItem("mm", pixelsPerMillimetre);
    measure_->addItem("in", pixelsPerInch);
    width_ = addSize(tr("Wi&dth"), "width", setting::width);
    unit_ = addSize(tr("&Unit"), "unit", setting::unit);
    rowHeight_ = addSize(tr("&Row height"), "rowHeight", setting::rowHeight);
    strips_ = addToForm<QSpinBox>(&owner_, form_, tr("&Strips"), "strips");
    strips_->setRange(0, int(setting::strips.most));
    strips_->setToolTip(setting::strips.help);
    strips_->setSpecialValueText(tr("automatic"));
    addStyleFields(look);

    connect(measure_, &QComboBox::currentIndexChanged, this, &PictureForm::convertSizes);
    const auto leavePixels = [this] {
        if (layout_->currentData() != singlePictures && measure_->currentIndex() == 0) measure_->setCurrentIndex(1);
    };
    connect(layout_, &QComboBox::currentIndexChanged, this, leavePixels);
    convertSizes();
    leavePixels();
}

void PictureForm::addPaperFields(bool needsPaper) {
    layout_ = addToForm<QComboBox>(&owner_, form_, needsPaper ? tr("P&aper") : tr("L&ayout"), "layout");
    if (!needsPaper) layout_->addItem(tr("A picture of each wall"), singlePictures);
    for (int paper = 0; const StyleChoice& choice : papers)
        layout_->addItem(needsPaper ? toQt(choice.title) : tr("%1 pages").arg(toQt(choice.title)), paper++);
    if (!needsPaper) layout_->addItem(tr("Cut sheet for a laser"), cutSheets);
    const Paper usual = QLocale().measurementSystem() == QLocale::ImperialUSSystem && QLocale() != QLocale::c()
                            ? Paper::Letter
                            : Paper::A4;
    if (needsPaper)
        layout_->setCurrentIndex(std::max(0, layout_->findData(QSettings().value("export/paper", int(usual)).toInt())));
    perPage_ = addToForm<QSpinBox>(&owner_, form_, tr("On &each page"), "perPage");
    perPage_->setRange(int(setting::perPage.least), int(setting::perPage.most));
    title_ = addToForm<QLineEdit>(&owner_, form_, tr("&Title"), "title");
    title_->setMaxLength(int(setting::title.most));
    kerf_ = addToForm<QDoubleSpinBox>(&owner_, form_, tr("&Kerf"), "kerf");
    kerf_->setRange(0, double(setting::kerf.most) / pixelsPerMillimetre);
    kerf_->setSingleStep(0.05);
    kerf_->setSuffix(" mm");
    kerf_->setToolTip(setting::kerf.help);
    kerf_->setValue(QSettings().value("export/kerf", PictureOptions().kerf / pixelsPerMillimetre).toDouble());
}

void PictureForm::addStyleFields(const PictureOptions& look) {
    colouring_ = addToForm<QComboBox>(&owner_, form_, tr("C&olours"), "colouring");
    for (const StyleChoice& choice : colourings) colouring_->addItem(toQt(choice.title));
    colouring_->setCurrentIndex(int(look.style.colouring));
    ramp_ = addToForm<QComboBox>(&owner_, form_, tr("&Palette"), "ramp");
    for (const StyleChoice& choice : ramps) ramp_->addItem(toQt(choice.title));
    ramp_->setCurrentIndex(int(look.style.ramp));
    background_ = addToForm<QComboBox>(&owner_, form_, tr("&Background"), "background");
    background_->addItem(tr("White"), QRgb{0xffffffff});
    background_->addItem(tr("Dark"), QRgb{0xff1a1c21});
    background_->addItem(tr("Transparent"), QRgb{0});
    background_->setCurrentText(QSettings().value("export/background").toString());
    labels_ = addToForm<QCheckBox>(&owner_, form_, tr("&Lengths"), "labels");
    labels_->setChecked(look.style.labels);
    guides_ = addToForm<QCheckBox>(&owner_, form_, tr("Ruler and &joint owners"), "guides");
    guides_->setChecked(look.style.guides);
    ring_ = addToForm<QCheckBox>(&owner_, form_, tr("As a rin&g"), "ring");
    ring_->setChecked(look.ring);
}

QDoubleSpinBox* PictureForm::addSize(const QString& label, const char* name, const Setting& setting) {
    auto* const box = addToForm<QDoubleSpinBox>(&owner_, form_, label, name);
    box->setRange(0, double(setting.most));
    box->setToolTip(setting.help);
    box->setSpecialValueText(tr("automatic"));
    return box;
}

void PictureForm::convertSizes() {
    const double pixels = measure_->currentData().toDouble();
    const double factor = std::exchange(pixelsInMeasure_, pixels) / pixels;
    for (QDoubleSpinBox* const box : {width_, unit_, rowHeight_}) {
        const QSignalBlocker blocker(box);
        const double value = box->value() * factor;
        box->setDecimals(measure_->currentIndex());
        box->setSuffix(' ' + measure_->currentText());
        box->setValue(value);
    }
    width_->setSingleStep(std::array{200, 50, 2}.at(measure_->currentIndex()));
}

bool PictureForm::isCutSheet() const { return layout_->currentData() == cutSheets; }

PictureOptions PictureForm::options() const {
    const double width = isCutSheet() ? 0 : width_->value() * pixelsInMeasure_;
    PictureOptions options{
        .style = {Colouring(colouring_->currentIndex()), Ramp(ramp_->currentIndex()), labels_->isChecked(),
                  guides_->isChecked(), background_->currentData().toUInt()},
        .width = width == 0 ? 0 : std::clamp<double>(width, setting::width.least, setting::width.most),
        .rowHeight = rowHeight_->value() * pixelsInMeasure_,
        .strips = strips_->value(),
        .ring = ring_->isChecked(),
        .unit = unit_->value() * pixelsInMeasure_,
        .hasTrueSize = measure_->currentIndex() != 0,
        .isCutSheet = isCutSheet(),
        .kerf = kerf_->value() * pixelsPerMillimetre};
    if (const int layout = layout_->currentData().toInt(); layout >= 0) {
        options.paper = Paper(layout);
        options.perPage = perPage_->value();
        options.setTitle(title_->text());
        options.style.background = Style().background;
    }
    return options;
}

void PictureForm::refresh(bool isPicture, bool isExcerpt) {
    const bool isOnPaper = options().paper.has_value();
    for (int row = firstRow_; row < form_.rowCount(); ++row)
        form_.itemAt(row, QFormLayout::FieldRole)->widget()->setEnabled(isPicture);
    for (QWidget* const field : std::initializer_list<QWidget*>{width_, strips_, colouring_, ramp_, labels_, guides_})
        form_.setRowVisible(field, !isCutSheet());
    for (QWidget* const field : std::initializer_list<QWidget*>{perPage_, title_})
        form_.setRowVisible(field, isOnPaper);
    for (QWidget* const field : std::initializer_list<QWidget*>{strips_, unit_})
        field->setEnabled(isPicture && !isExcerpt);
    form_.setRowVisible(kerf_, isCutSheet());
    form_.setRowVisible(background_, !isCutSheet() && !isOnPaper);
    form_.setRowVisible(ring_, isCorral_ && !isCutSheet());
}

void PictureForm::remember() const {
    QSettings saved;
    saved.setValue("export/background", background_->currentText());
    saved.setValue("export/kerf", kerf_->value());
    if (options().paper) saved.setValue("export/paper", layout_->currentData());
}

}  // namespace bricklayer
