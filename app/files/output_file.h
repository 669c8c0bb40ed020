#pragma once

#include <QFileDevice>
#include <memory>
#include <string_view>

#include "core/failure.h"

namespace bricklayer {

// The reader of a pipe has gone, as `head` does. That ends a run, but it is no error.
class PipeClosed : public Failure {
public:
    PipeClosed() : Failure(Kind::Resource, "the reader of the output has gone") {}
};

// A file that replaces an earlier one only when it is committed whole. "-" is standard output; that,
// pipes and devices are written as they are.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    Failure failure() const;

    QString path_;
    std::unique_ptr<QFileDevice> file_;
    bool hasFailed_ = false;
};

}  // namespace bricklayer
