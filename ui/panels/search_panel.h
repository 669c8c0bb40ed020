#pragma once

#include <QWidget>

#include "core/run/settings.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace bricklayer {

// The window keeps the first walls of a run up to this budget, and counts the rest.
constexpr KeepBudget windowBudget{100'000, 512 * mebibyte};

// The settings of the next run. They are remembered from one start of the program to the next.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    // The actions become its buttons.
    explicit SearchPanel(const QList<QAction*>& runActions);

    // Throws if a field does not read.
    RunSettings settings() const;
    int order() const;

    void showJob(const JobSpec& job);
    void addDevices(const std::vector<Platform>& found);
    void setWorkgroupSize(std::size_t size);
    void save() const;

signals:
    void startRequested();

private:
    template <class Widget>
    Widget* addField(const QString& label, const char* name, const char* help);
    QLineEdit* addTextField(const QString& label, const char* name, const Setting& setting, const QString& placeholder);
    void addProblemFields();
    void addMachineFields();
    void restore();
    void refresh();
    JobKind job() const;
    Variant variant() const;

    QFormLayout* form_;
    QSpinBox* order_ = nullptr;
    QSpinBox* height_ = nullptr;
    QLabel* shape_ = nullptr;
    QComboBox* job_ = nullptr;
    QComboBox* kind_ = nullptr;
    QCheckBox* upToMirror_ = nullptr;
    QCheckBox* estimate_ = nullptr;
    QComboBox* device_ = nullptr;
    QComboBox* workgroup_ = nullptr;
    QComboBox* kernel_ = nullptr;
    QLineEdit* seed_ = nullptr;
    QLineEdit* walls_ = nullptr;
    QLineEdit* shard_ = nullptr;
};

}  // namespace bricklayer
