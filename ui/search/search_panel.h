#pragma once

#include <QScrollArea>

#include "ui/search/search_form.h"

class QFormLayout;
class QLabel;

namespace bricklayer {

// The fields of the search that are folded away at first. It shows those that the job has.
class SearchPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SearchPanel(const SearchForm& form);

private:
    void refresh();

    const SearchForm& form_;
    QFormLayout* rows_;
    QLabel* shape_;
};

}  // namespace bricklayer
