#include "core/formats/json_reader.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/formats/wall_document.h"
#include "core/words.h"

namespace bricklayer {
namespace {

using Json = nlohmann::json;

constexpr std::size_t jsonPiece = 1 << 16;
constexpr std::string_view jsonSpace = " \t\r\n";

// The input, a byte at a time, with the number of its line.
class JsonBytes {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        char operator*() const { return bytes->piece_.front(); }
        Iterator& operator++() {
            bytes->skip();
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return bytes->isAtEnd(); }

        JsonBytes* bytes;
    };

    explicit JsonBytes(Input& input) : input_(input) {}

    bool hasAnotherValue() {
        while (!isAtEnd() && jsonSpace.find(piece_.front()) != std::string_view::npos) skip();
        return !isAtEnd();
    }

    // Call at each event: the parser holds what it reads between two.
    std::size_t lineOfEvent() {
        piecesSinceEvent_ = 0;
        return line_;
    }

private:
    void skip() {
        line_ += piece_.front() == '\n' ? 1 : 0;
        piece_.remove_prefix(1);
    }

    bool isAtEnd() {
        if (!piece_.empty()) return false;
        if (++piecesSinceEvent_ * jsonPiece > longestLine)
            throw badInput("line {}: a value is longer than the limit of {}", line_, bytesInWords(longestLine));
        piece_ = input_.take(jsonPiece);
        return piece_.empty();
    }

    Input& input_;
    std::string_view piece_;
    std::size_t line_ = 1;
    std::size_t piecesSinceEvent_ = 0;
};

class JsonEvents final : public Json::json_sax_t {
public:
    JsonEvents(JsonBytes& bytes, WallDocument& document) : bytes_(bytes), document_(document) {}

    bool null() override { return text("null"); }
    bool boolean(bool value) override { return text(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return text(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*localised*/) override {
        return text(fmt::to_string(value));
    }
    bool string(string_t& value) override { return text(value); }
    bool key(string_t& value) override { return text(value); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t value) override { return pass(&WallDocument::number, value); }
    bool start_object(std::size_t /*size*/) override { return pass(&WallDocument::beginMapping); }
    bool start_array(std::size_t /*size*/) override { return pass(&WallDocument::beginList); }
    bool end_object() override { return pass(&WallDocument::end); }
    bool end_array() override { return pass(&WallDocument::end); }

    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& error) override {
        // The message begins with the library's own code and line, which starts again at each value.
        const std::string_view message = error.what();
        throw badInput("line {}: this is not JSON:{}", bytes_.lineOfEvent(),
                       message.substr(message.find(": ") + 1, 200));
    }

private:
    bool text(std::string_view scalar) { return pass(&WallDocument::text, scalar); }

    template <class Event, class... Scalar>
    bool pass(Event event, Scalar... scalar) {
        (document_.*event)(scalar..., bytes_.lineOfEvent());
        return true;
    }

    JsonBytes& bytes_;
    WallDocument& document_;
};

}  // namespace

bool isJson(Input& input) {
    const std::string_view start = input.peek(jsonPiece);
    const std::string_view opening = start.substr(0, start.find_first_not_of(" \t\r\n["));
    if (opening.size() < start.size() && start[opening.size()] == '{') {
        const std::size_t next = start.find_first_not_of(jsonSpace, opening.size() + 1);
        return next != std::string_view::npos && start[next] == '"';
    }
    if (opening.find('[') == std::string_view::npos) return false;

    // A short list is parsed to see. Of a long one, the parser must get to the end of what was peeked at.
    try {
        const Json list = Json::parse(start);
        return start.size() < jsonPiece && (list.empty() || !list.front().is_number());
    } catch (const Json::parse_error& error) {
        return start.size() == jsonPiece && error.byte > start.size() && std::ranges::count(opening, '[') > 1;
    } catch (const Json::exception&) {
        return false;
    }
}

void readJson(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/) {
    JsonBytes bytes(input);
    WallDocument document(receiver);
    JsonEvents events(bytes, document);
    const JsonBytes::Iterator next{&bytes};
    while (bytes.hasAnotherValue())
        Json::sax_parse(next, next, &events, Json::input_format_t::json, /*strict=*/false, /*ignore_comments=*/true);
    document.finish();
}

}  // namespace bricklayer
