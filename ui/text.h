#pragma once

#include <QFile>
#include <QString>
#include <filesystem>
#include <string>

namespace bricklayer {

inline QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), qsizetype(text.size())); }

inline std::filesystem::path toPath(const QString& name) { return QFile::encodeName(name).toStdString(); }

// Core's messages are written to follow "bricklayer: ". This makes a sentence of one.
inline QString sentence(std::string_view message) {
    QString text = toQt(message);
    if (!text.startsWith("n ") && !text.startsWith('/') && !text.isEmpty()) text[0] = text[0].toUpper();
    return text;
}

}  // namespace bricklayer
