#pragma once

#include "ui/panels/result_table.h"
#include "ui/run_controller.h"

namespace bricklayer {

// The answers of counts, one for each n, height and kind. They are kept from one start of the program to the next.
class CountsPanel : public QWidget {
    Q_OBJECT

public:
    explicit CountsPanel(RunController& runs);

signals:
    void answered();

private:
    void record(const Run& run);

    ResultTable* table_;
};

}  // namespace bricklayer
