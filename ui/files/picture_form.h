#pragma once

#include <QObject>

#include "ui/render/drawable_wall.h"
#include "ui/render/picture_options.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace bricklayer {

// The fields that say how walls are drawn, at the end of a form. It shows those that apply.
class PictureForm : public QObject {
    Q_OBJECT

public:
    PictureForm(QWidget& owner, QFormLayout& form, const DrawableWall& wall, const PictureOptions& look,
                bool needsPaper);

    PictureOptions options() const;
    void refresh(bool isPicture, bool isExcerpt);
    void remember() const;

private:
    void addPaperFields(bool needsPaper);
    void addStyleFields(const PictureOptions& look);
    QDoubleSpinBox* addSize(const QString& label, const char* name, const Setting& setting);
    void convertSizes();
    bool isCutSheet() const;

    QWidget& owner_;
    QFormLayout& form_;
    bool isCorral_;
    int firstRow_;
    double pixelsInMeasure_ = 1;
    QComboBox* layout_ = nullptr;
    QSpinBox* perPage_ = nullptr;
    QLineEdit* title_ = nullptr;
    QDoubleSpinBox* kerf_ = nullptr;
    QComboBox* measure_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QDoubleSpinBox* unit_ = nullptr;
    QDoubleSpinBox* rowHeight_ = nullptr;
    QSpinBox* strips_ = nullptr;
    QComboBox* colouring_ = nullptr;
    QComboBox* ramp_ = nullptr;
    QComboBox* background_ = nullptr;
    QCheckBox* labels_ = nullptr;
    QCheckBox* guides_ = nullptr;
    QCheckBox* ring_ = nullptr;
};

}  // namespace bricklayer
