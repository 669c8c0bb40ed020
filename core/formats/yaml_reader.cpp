#include "core/formats/yaml_reader.h"

#include <yaml.h>

#include <algorithm>
#include <exception>
#include <regex>

#include "core/formats/wall_document.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// libyaml's stream of events, so that a file of any size is read in constant memory.
class YamlEvents {
public:
    explicit YamlEvents(Input& input) : input_(input) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input(&parser_, &YamlEvents::supply, this);
    }
    ~YamlEvents() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;

    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        bytesForEvent_ = 0;
        if (yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
        if (inputFailure_) std::rethrow_exception(inputFailure_);
        throw badInput("line {}: {}", parser_.problem_mark.line + 1, parser_.problem);
    }

    std::size_t line() const { return event_.start_mark.line + 1; }

    std::string_view scalar() const {
        return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
    }

private:
    // An exception must not pass through the C library.
    static int supply(void* context, unsigned char* buffer, std::size_t size, std::size_t* supplied) {
        auto& self = *static_cast<YamlEvents*>(context);
        try {
            const std::string_view bytes = self.input_.take(size);
            self.bytesForEvent_ += bytes.size();
            if (self.bytesForEvent_ > longestLine)
                throw badInput("a value is longer than the limit of {}", bytesInWords(longestLine));
            std::ranges::copy(bytes, buffer);
            *supplied = bytes.size();
            return 1;
        } catch (...) {
            self.inputFailure_ = std::current_exception();
            return 0;
        }
    }

    Input& input_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::size_t bytesForEvent_ = 0;
    std::exception_ptr inputFailure_;
};

}  // namespace

bool isYaml(Input& input) {
    static const std::regex topKey(R"((^|\n)["']?(barrycade|corral)["']?:\s*(#.*\s*)?(\{\s*)?["']?[a-z])");
    const std::string_view start = input.peek(2048);
    return std::regex_search(start.begin(), start.end(), topKey);
}

void readYaml(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/) {
    YamlEvents events(input);
    WallDocument document(receiver);
    for (auto event = events.next(); event != YAML_STREAM_END_EVENT; event = events.next()) {
        switch (event) {
            case YAML_MAPPING_START_EVENT: document.beginMapping(events.line()); break;
            case YAML_SEQUENCE_START_EVENT: document.beginList(events.line()); break;
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT: document.end(events.line()); break;
            case YAML_SCALAR_EVENT: document.text(events.scalar(), events.line()); break;
            case YAML_ALIAS_EVENT: throw badInput("line {}: an alias is not read; write its value out", events.line());
            default: break;
        }
    }
    document.finish();
}

}  // namespace bricklayer
