#include "core/formats/yaml_reader.h"

#include <yaml.h>

#include <algorithm>
#include <exception>
#include <map>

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

    yaml_event_type_t type() const { return event_.type; }
    std::size_t line() const { return event_.start_mark.line + 1; }

    std::string_view scalar() const {
        if (event_.type != YAML_SCALAR_EVENT) throw badInput("line {}: a single value was expected", line());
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

class YamlWalls {
public:
    YamlWalls(Input& input, WallBuilder& builder) : events_(input), builder_(builder) {}

    void readAll() {
        while (events_.next() != YAML_STREAM_END_EVENT) readNode(0, false);
    }

private:
    using Fields = std::map<std::string, std::string, std::less<>>;

    void readNode(int depth, bool isCorral) {
        if (depth > deepestNesting)
            throw badInput("line {}: nested deeper than the limit of {}", events_.line(), deepestNesting);
        if (events_.type() == YAML_MAPPING_START_EVENT) {
            readMapping(depth, isCorral);
        } else if (events_.type() == YAML_SEQUENCE_START_EVENT) {
            while (events_.next() != YAML_SEQUENCE_END_EVENT) readNode(depth + 1, isCorral);
        }
    }

    void readMapping(int depth, bool isCorral) {
        constexpr std::array<std::string_view, 6> known{"order", "height", "version", "variant", "seed", "attempt"};
        Fields fields;
        std::vector<Number> shifts;
        bool hasRows = false;
        while (events_.next() != YAML_MAPPING_END_EVENT) {
            const std::string key(events_.scalar());
            events_.next();
            if (key == "rows" || key == "permutations") {
                readRows();
                hasRows = true;
            } else if (key == "shifts") {
                shifts = readNumbers();
            } else if (std::ranges::count(known, key) != 0 && events_.type() == YAML_SCALAR_EVENT) {
                fields[key] = events_.scalar();
            } else {
                readNode(depth + 1, key == "corral");
            }
        }
        if (!hasRows) return;
        if (isCorral && shifts.empty()) throw badInput("line {}: the corral has no shifts", events_.line());
        requireAsStated(fields, "order", builder_.order());
        requireAsStated(fields, "height", builder_.height());
        builder_.setShifts(shifts);
        takeOrigin(fields);
        builder_.finishWall(events_.line());
    }

    void requireList() const {
        if (events_.type() != YAML_SEQUENCE_START_EVENT) throw badInput("line {}: a list was expected", events_.line());
    }

    void readRows() {
        requireList();
        if (builder_.height() != 0) throw badInput("line {}: the wall already has rows", events_.line());
        while (events_.next() != YAML_SEQUENCE_END_EVENT) {
            const std::size_t line = events_.line();
            builder_.addRow(readNumbers(), line);
        }
    }

    std::vector<Number> readNumbers() {
        requireList();
        std::vector<Number> numbers;
        while (events_.next() != YAML_SEQUENCE_END_EVENT) {
            if (numbers.size() == largestOrder)
                throw badInput("line {}: a list is longer than the limit of {}", events_.line(), grouped(largestOrder));
            numbers.push_back(Number(wholeNumber(events_.scalar(), events_.line())));
        }
        return numbers;
    }

    void requireAsStated(const Fields& fields, std::string_view key, int actual) const {
        const auto field = fields.find(key);
        if (field != fields.end() && wholeNumber(field->second, events_.line()) != std::uint64_t(actual))
            throw answerIsNo("line {}: the {} is stated as {}, but the rows make it {}", events_.line(), key,
                             field->second, actual);
    }

    // An origin ends up in commands and in other files, so only the plain kind that we write is taken.
    void takeOrigin(Fields& fields) {
        const auto isPlain = [](const std::string& text) {
            return text.size() < 64 &&
                   text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.- ") == std::string::npos;
        };
        if (!fields.contains("seed") || !fields.contains("attempt")) return;
        if (!isPlain(fields["version"]) || !isPlain(fields["variant"])) return;
        builder_.setOrigin({fields["version"], fields["variant"], wholeNumber(fields["seed"], events_.line(), ~0ULL),
                            wholeNumber(fields["attempt"], events_.line(), ~0ULL)});
    }

    YamlEvents events_;
    WallBuilder& builder_;
};

}  // namespace

void readYaml(Input& input, WallBuilder& builder) { YamlWalls(input, builder).readAll(); }

}  // namespace bricklayer
