#include "ui/panels/counts_panel.h"

#include <QBoxLayout>
#include <QSettings>

#include "core/words.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

enum CountColumn { Order, Height, Kind, Walls, Error };

// The table is in this order.
auto keyOfCount(const QStringList& row) {
    return std::tuple(row[Order].toInt(), row[Height].toInt(), row[Kind].size(), row[Kind]);
}

}  // namespace

CountsPanel::CountsPanel(RunController& runs)
    : table_(new ResultTable("counts", tr("Counts"),
                             {{tr("n"), setting::order.help, true},
                              {tr("Height"), tr("Rows in each wall"), true},
                              {tr("Kind"), tr("Which walls were counted")},
                              {tr("How many"), tr("Walls that differ only in the order of their rows are one"), true},
                              {tr("Standard error"), tr("Of an estimate"), true},
                              {tr("Time"), tr("How long the count took"), true}},
                             tr("Choose the job Count in Search, and its answers are kept here."))) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 6, 4);
    column->addWidget(buttonFor(table_->copyAction()));
    column->addWidget(table_);
    for (int row = 0; const QVariant& saved : QSettings().value("counts").toList())
        if (saved.toStringList().size() > Error) table_->insert(row++, saved.toStringList());
    connect(&runs, &RunController::ended, this, &CountsPanel::record);
}

void CountsPanel::record(const Run& run) {
    const auto answer = run.answer();
    if (!answer) return;
    const JobSpec& job = run.settings().job;
    const bool isExact = answer->standardError.empty();
    QString number = toQt(answer->number);
    for (qsizetype digits = number.size() - 3; isExact && digits > 0; digits -= 3) number.insert(digits, ',');
    const QStringList cells{
        QString::number(job.order),
        QString::number(job.problem().height),
        sentence(fmt::format(
            "{}s{}{}{}", job.variant.noun(), givensInWords(job.givens.get()), job.upToMirror ? " up to mirroring" : "",
            job.shard.count > 1 ? fmt::format(", shard {}/{}", job.shard.index, job.shard.count) : "")),
        number,
        isExact ? tr("exact") : toQt(answer->standardError),
        toQt(durationInWords(run.seconds()))};
    const QList<QStringList> rows = table_->rows();
    const auto place = std::ranges::lower_bound(rows, keyOfCount(cells), {}, keyOfCount);
    const int row = int(place - rows.begin());
    const bool isKnown = place != rows.end() && keyOfCount(*place) == keyOfCount(cells);
    emit answered();
    // An estimate does not replace an exact count.
    if (isKnown && !isExact && (*place)[Error] == tr("exact")) return;
    if (isKnown) table_->remove(row);
    table_->insert(row, cells);
    QVariantList saved;
    for (const QStringList& each : table_->rows()) saved << QVariant(each);
    QSettings().setValue("counts", saved);
}

}  // namespace bricklayer
