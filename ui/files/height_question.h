#pragma once

#include <QWidget>

#include "core/formats/wall_reader.h"

namespace bricklayer {

// Asks where the walls of an ambiguous file end. Nothing if the user cancels.
std::optional<StatedHeight> askForHeight(QWidget& window, const QString& doubt);

}  // namespace bricklayer
