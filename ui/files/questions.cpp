#include "ui/files/questions.h"

#include <QMessageBox>
#include <QPushButton>

#include "ui/text.h"

namespace bricklayer {
namespace {

void addAnswer(QMessageBox& box, QMessageBox::StandardButton answer, const QString& text) {
    QPushButton* const button = box.addButton(answer);
    button->setText(text);
    button->setIcon({});
}

}  // namespace

bool askToStopRun(QWidget& window, const RunSettings& runToFile) {
    const QString name = toQt(runToFile.delivery.output.value_or(RunOutput()).path.filename().native());
    const QString outcome =
        runToFile.isEndless() ? QMessageBox::tr("If you stop it, that file has the walls found so far.")
                              : QMessageBox::tr("If you stop it, the walls found so far stay in %1.partial.").arg(name);
    QMessageBox box(QMessageBox::Question, QMessageBox::tr("Stop the run?"),
                    QMessageBox::tr("A run is writing its walls to %1.\n\n%2").arg(name, outcome), {}, &window);
    box.setTextFormat(Qt::PlainText);
    addAnswer(box, QMessageBox::Yes, QMessageBox::tr("&Stop the Run"));
    addAnswer(box, QMessageBox::Cancel, QMessageBox::tr("&Keep It Running"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

ClosingChoice askToCloseWhileWriting(QWidget& window) {
    QMessageBox box(QMessageBox::Question, QMessageBox::tr("Close the window?"),
                    QMessageBox::tr("A file is still being written."), {}, &window);
    addAnswer(box, QMessageBox::Yes, QMessageBox::tr("Close When It Is &Done"));
    addAnswer(box, QMessageBox::Discard, QMessageBox::tr("&Abandon It and Close"));
    addAnswer(box, QMessageBox::Cancel, QMessageBox::tr("&Stay Open"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer == QMessageBox::Yes) return ClosingChoice::WhenWritten;
    return answer == QMessageBox::Discard ? ClosingChoice::Now : ClosingChoice::Stay;
}

}  // namespace bricklayer
