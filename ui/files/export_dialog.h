#pragma once

#include <QDialog>

#include "ui/export/export_walls.h"

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
#include "ui/files/export_choice.h"
#include "ui/render/scene.h"

namespace bricklayer {

class PictureForm;

// Asks what to export or print and how, with a preview. It writes nothing itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Offer {
        DrawablePointer onShow;
        WallList selected;
        WallList gallery;
        PictureOptions look;  // How the view shows the wall, with an excerpt if it shows only a part.
    };

    ExportDialog(QWidget* parent, Offer offer, bool prints);

    ExportRequest request() const;  // For a print, only its picture counts.
    ExportChoice choice() const;
    void accept() override;

private:
    enum class Scope { OnShow, Selected, Gallery, InView };

    void addScope();
    void addFileOptions();
    Scope scope() const;
    void browse();
    void onFormatChosen();
    void onPathEdited();
    void refresh();
    QString preview(const ExportRequest& chosen);  // Returns a summary, or throws.

    Offer offer_;
    bool prints_;
    std::size_t drawings_ = 1;
    QFormLayout* form_;
    QLabel* preview_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    QComboBox* scope_ = nullptr;
    QSpinBox* puzzles_ = nullptr;
    QComboBox* format_ = nullptr;
    QLineEdit* path_ = nullptr;
    PictureForm* picture_ = nullptr;
};

}  // namespace bricklayer
