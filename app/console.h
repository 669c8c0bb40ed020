#pragma once

#include <QCoreApplication>
#include <memory>
#include <string_view>

#include "core/output/wall_sink.h"

namespace bricklayer {

// Results go to standard output, and everything else to standard error.
void printResult(std::string_view text);
void printMessage(std::string_view sentence);
void printFailure(const Failure& failure);  // With its remedy.
void printDetails(std::string_view text);

// Names pictures, whose files may be numbered, and partial files.
void printWritten(const WrittenFiles& written, bool arePictures);

// One line that is redrawn, on a terminal only. An empty text clears it.
void printProgress(std::string_view text);

// Drawing text needs the heavier kind of application, but no display.
std::unique_ptr<QCoreApplication> startApplication(bool draws);

}  // namespace bricklayer
