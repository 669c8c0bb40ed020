#pragma once

#include <QDialog>

#include "ui/export/export_walls.h"

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
#include "ui/render/scene.h"

namespace bricklayer {

// Asks what to export and how, with a preview. It writes nothing itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Scope { OnShow, Selected, Gallery, InView };

    // `look` is how the view shows the wall, with an excerpt if it shows only a part.
    ExportDialog(QWidget* parent, DrawablePointer onShow, std::size_t selected, std::size_t inGallery,
                 const PictureOptions& look);

    ExportRequest request() const;
    Scope scope() const;
    void accept() override;

private:
    QSpinBox* addAutomaticNumber(const QString& label, const char* name, const Setting& setting, const QString& suffix);
    void addFileOptions();
    void addPictureOptions(const Style& style, bool ring);
    std::size_t wallCount() const;
    void browse();
    void onFormatChosen();
    void onPathEdited();
    void refresh();

    DrawablePointer current_;
    std::size_t selected_;
    std::size_t inGallery_;
    std::optional<Excerpt> inView_;
    QFormLayout* form_;
    QLabel* preview_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    QComboBox* scope_ = nullptr;
    QComboBox* format_ = nullptr;
    QLineEdit* path_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* rowHeight_ = nullptr;
    QSpinBox* strips_ = nullptr;
    QComboBox* colouring_ = nullptr;
    QComboBox* ramp_ = nullptr;
    QComboBox* background_ = nullptr;
    QCheckBox* labels_ = nullptr;
    QCheckBox* guides_ = nullptr;
    QCheckBox* ring_ = nullptr;
    int firstPictureRow_ = 0;
};

}  // namespace bricklayer
