#include "core/formats/wall_document.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include "core/words.h"

namespace bricklayer {
namespace {

bool namesRows(std::string_view key) { return key == "rows" || key == "permutations"; }

bool isNull(std::string_view scalar) { return scalar.empty() || scalar == "null" || scalar == "~"; }

// Read as a note, such a key would turn a corral into a wall.
bool isMisspeltShifts(std::string_view key) {
    const std::string lower = lowerCase(key);
    return key != "shifts" && (lower == "shift" || std::ranges::is_permutation(lower, std::string_view("shifts")));
}

Failure notAPin(std::size_t line) {
    return badInput("line {}: a pin is a list of three numbers: row, start and length", line);
}

std::optional<std::uint64_t> digitsOf(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return end == text.end() && error == std::errc() ? std::optional(number) : std::nullopt;
}

}  // namespace

void WallDocument::begin(bool isMapping, std::size_t line) {
    if (open_.size() > deepestNesting) throw nestedTooDeep(line);
    Node node{.isMapping = isMapping, .role = roleOfNext(isMapping, line), .line = line, .wallsBefore = walls_};
    if (!open_.empty()) {
        Node& parent = open_.back();
        parent.hasChildren = true;
        node.name = std::exchange(parent.key, std::nullopt).value_or(parent.name);
    }
    if (node.role == Role::Row) node.numbers.reserve(builder_.order());
    open_.push_back(std::move(node));
}

WallDocument::Role WallDocument::roleOfNext(bool isMapping, std::size_t line) {
    if (open_.empty()) return isMapping ? Role::Notes : Role::Walls;
    Node& parent = open_.back();
    if ((parent.role == Role::Pins && isMapping) || parent.role == Role::Pin) throw notAPin(line);
    if (parent.role == Role::Row || parent.role == Role::Shifts || (parent.isMapping && !parent.key))
        throw badInput("line {}: a single value was expected", line);

    const std::string key = parent.key.value_or("");
    if (isMapping && (parent.role == Role::Rows || namesRows(key) || key == "shifts"))
        throw badInput("line {}: a list was expected", line);
    if (parent.role == Role::Rows) return Role::Row;
    if (parent.role == Role::Walls && !isMapping) return Role::Walls;
    if (parent.role == Role::Walls) return parent.name == "walls" ? Role::Wall : Role::Notes;
    if (parent.role == Role::Pins) return Role::Pin;
    if (key == "shifts") return Role::Shifts;
    if (key == "lengths" && !isMapping) return Role::Lengths;
    if ((key == "pins" || key == "laid") && !isMapping) {
        if (!parent.pins) parent.pins.emplace();
        return Role::Pins;
    }
    if (key == "barrycade" || key == "corral") return isMapping ? Role::Wall : Role::Notes;
    if (key == "walls" && !isMapping) return Role::Walls;
    if (!namesRows(key)) return Role::Notes;
    if (builder_.height() != 0) throw badInput("line {}: the wall already has rows", line);
    parent.hasRows = true;
    return Role::Rows;
}

void WallDocument::number(std::uint64_t scalar, std::size_t line) {
    const bool isInList = !open_.empty() && !open_.back().isMapping;
    if (isInList && scalar <= std::numeric_limits<Number>::max())
        addNumber(Number(scalar), line);
    else
        text(std::to_string(scalar), line);
}

void WallDocument::text(std::string_view scalar, std::size_t line) {
    if (open_.empty()) return;
    Node& node = open_.back();
    if (node.isMapping && node.key) {
        readField(node, scalar, line);
    } else if (node.isMapping) {
        if (isMisspeltShifts(scalar)) node.misspeltShifts = scalar;
        node.key = scalar;
    } else if (node.role != Role::Notes && open_.size() > 1) {
        addNumber(wholeNumber(scalar, line), line);
    } else if (const auto digits = digitsOf(scalar); digits && *digits <= largestOrder) {
        addNumber(Number(*digits), line);
    }
}

void WallDocument::addNumber(Number number, std::size_t line) {
    Node& list = open_.back();
    if (list.role == Role::Pins) throw notAPin(line);
    if (list.role == Role::Rows) throw badInput("line {}: a list was expected", line);
    if (list.numbers.size() < largestOrder)
        list.numbers.push_back(number);
    else if (list.role != Role::Notes)
        throw badInput("line {}: a list is longer than the limit of {}", line, grouped(largestOrder));
}

void WallDocument::readField(Node& mapping, std::string_view value, std::size_t line) {
    constexpr std::array<std::string_view, 6> known{"order", "height", "version", "variant", "seed", "attempt"};
    const std::string key = std::exchange(mapping.key, std::nullopt).value_or("");
    if (isNull(value)) return;
    // A number of rows is a note.
    if (key == "shifts" || (namesRows(key) && !digitsOf(value))) throw badInput("line {}: a list was expected", line);
    if (std::ranges::count(known, key) != 0) mapping.fields[key] = value;
}

void WallDocument::end(std::size_t line) {
    Node node = std::move(open_.back());
    open_.pop_back();
    if (node.isMapping)
        endMapping(node, line);
    else
        endList(node, line);

    // Beside a wall's own rows, other rows are notes on it.
    if (!node.strayRows || node.hasRows) return;
    if (open_.empty()) throw Failure(*node.strayRows);
    if (!open_.back().strayRows) open_.back().strayRows = node.strayRows;
}

void WallDocument::endList(Node& list, std::size_t line) {
    if (list.role == Role::Shifts) {
        open_.back().numbers = std::move(list.numbers);
    } else if (list.role == Role::Lengths) {
        open_.back().lengths = std::move(list.numbers);
    } else if (list.role == Role::Pin) {
        endPin(list);
    } else if (list.role == Role::Row) {
        builder_.addRow(list.numbers, list.line);
    } else if (list.role == Role::Notes) {
        if (!open_.back().isMapping && list.numbers.size() >= smallestOrder && isPermutation(list.numbers))
            list.strayRows = badInput(R"(line {}: "{}" seems to hold a wall, but the key for its rows is "rows")",
                                      list.line, list.name.substr(0, 40));
    } else if (list.role == Role::Walls) {
        const bool isOutermost = open_.empty() || open_.back().isMapping;
        if (list.numbers.empty() && !list.hasChildren && isOutermost) {
            hasEmptyList_ = true;
        } else if (list.numbers.empty() && list.hasChildren) {
            if (list.hasRows) finishWall(line);
        } else if (list.hasChildren || isOutermost || (builder_.height() != 0) != open_.back().hasRows) {
            throw badInput("line {}: a list of rows or of walls was expected", list.line);
        } else {
            builder_.addRow(list.numbers, list.line);
            open_.back().hasRows = true;
        }
    }
}

void WallDocument::endPin(const Node& list) {
    if (list.numbers.size() != 3 || std::ranges::max(list.numbers) > greatestGivenWidth) throw notAPin(list.line);
    Node& mapping = open_[open_.size() - 2];
    if (!mapping.pins) mapping.pins.emplace();
    std::vector<Pin>& pins = list.name == "laid" ? mapping.laid : *mapping.pins;
    if (pins.size() > std::size_t{mostGivenBricks} * mostGivenRows)
        throw badInput("line {}: there are more pins than a wall has bricks", list.line);
    pins.push_back({int(list.numbers[0]) - 1, int(list.numbers[1]), int(list.numbers[2])});
}

GivensPointer WallDocument::givensOf(const Node& mapping, int order) {
    if (mapping.lengths.empty() && !mapping.pins) return nullptr;
    try {
        std::vector<int> lengths;
        lengths.reserve(mapping.lengths.size());
        for (const Number length : mapping.lengths)
            lengths.push_back(int(std::min<Number>(length, greatestGivenWidth)));
        if (lengths.empty()) lengths = (receiver_.lengths ? receiver_.lengths : Givens::ofOrder(order))->lengths();
        const std::vector<Pin> pins = mapping.pins.value_or(std::vector<Pin>());
        if (!lastGivens_ || lastGivens_->lengths() != lengths || lastGivens_->pins() != pins)
            lastGivens_ = std::make_shared<Givens>(std::move(lengths), pins);
        return lastGivens_;
    } catch (const Failure& failure) {
        throw failure.reworded(fmt::format("line {}: wall {}: {}", mapping.line, walls_ + 1, failure.what()));
    }
}

void WallDocument::finishPartial(Node& mapping, std::size_t line) {
    const auto stated = [&](const char* key) {
        return mapping.fields.contains(key)
                   ? int(std::min<Number>(wholeNumber(mapping.fields[key], line), largestOrder))
                   : 0;
    };
    if (stated("order") == 0 && mapping.lengths.empty() && !receiver_.lengths)
        throw badInput(R"(line {}: wall {} has pins, but neither "order" nor "lengths")", mapping.line, walls_ + 1);
    const GivensPointer givens = givensOf(mapping, stated("order"));
    if ((stated("order") != 0 && stated("order") != givens->order()) ||
        (receiver_.lengths && receiver_.lengths->lengths() != givens->lengths()))
        throw badInput("line {}: wall {} is stated to have other bricks than {}", mapping.line, walls_ + 1,
                       (receiver_.lengths ? receiver_.lengths : givens)->lengthsInBrief());
    const Variant variant =
        variantOf(receiver_.wantsCorral || mapping.fields["variant"].starts_with(variantOf(true).options()));
    const int usual =
        std::max(givens->pinnedRows(), givens->hasOwnLengths() ? 1 : greatestHeight(givens->order(), variant));
    PartialWall wall{{givens->order(), stated("height") != 0 ? stated("height") : usual, variant, givens},
                     stated("height") != 0,
                     mapping.laid};
    Problem whole = wall.problem;
    whole.givens = givens->withPins(wall.allBricks());
    requireOrderAndHeight(whole);
    ++walls_;
    receiver_.receive(wall);
}

void WallDocument::endMapping(Node& mapping, std::size_t line) {
    if (mapping.pins && (!mapping.hasRows || builder_.height() == 0)) return finishPartial(mapping, line);
    if (!mapping.hasRows || builder_.height() == 0) {
        const bool isListed = open_.empty() || open_.back().role == Role::Walls;
        const bool isMeant = mapping.hasRows || mapping.role == Role::Wall ||
                             (isListed && mapping.fields.contains("order") && !hasEmptyList_);
        if (isMeant && walls_ == mapping.wallsBefore)
            throw badInput(R"(line {}: wall {} has no rows: their key is "rows" or "permutations")", mapping.line,
                           walls_ + 1);
        return;
    }
    for (const auto& [key, actual] : {std::pair("order", builder_.order()), std::pair("height", builder_.height())}) {
        const auto stated = mapping.fields.find(key);
        if (stated != mapping.fields.end() && wholeNumber(stated->second, line) != Number(actual))
            builder_.markMisshapen(answerIsNo("line {}: the {} is stated as {}, but the rows make it {}", line, key,
                                              stated->second, actual));
    }
    std::vector<Number>& shifts = mapping.numbers;
    if (shifts.empty() && !mapping.misspeltShifts.empty())
        throw badInput(R"(line {}: wall {} has "{}", but the key for a corral's shifts is "shifts")", mapping.line,
                       walls_ + 1, mapping.misspeltShifts);
    if (mapping.name == "barrycade") {
        if (std::ranges::any_of(shifts, [](Number shift) { return shift != 0; }))
            throw badInput("line {}: a barrycade has no shifts other than 0; call it a corral", line);
        shifts.clear();
    } else if (shifts.empty() &&
               (mapping.name == "corral" || mapping.fields["variant"].starts_with(variantOf(true).options()))) {
        throw badInput("line {}: the corral has no shifts", line);
    }
    builder_.setShifts(shifts);
    builder_.setGivens(givensOf(mapping, builder_.order()));
    takeOrigin(mapping);
    finishWall(line);
}

void WallDocument::finishWall(std::size_t line) {
    ++walls_;
    builder_.finish(receiver_, line);
}

// An origin ends up in commands and in other files, so only the plain kind that we write is taken.
void WallDocument::takeOrigin(Node& mapping) {
    const auto isPlain = [](const std::string& text) {
        return text.size() < 64 &&
               text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.- ") == std::string::npos;
    };
    auto& fields = mapping.fields;
    const auto seed = digitsOf(fields["seed"]);
    const auto attempt = digitsOf(fields["attempt"]);
    if (seed && attempt && isPlain(fields["version"]) && isPlain(fields["variant"]))
        builder_.setOrigin({fields["version"], fields["variant"], *seed, *attempt});
}

void WallDocument::finish() const {
    if (walls_ == 0 && !hasEmptyList_) throw badInput(R"(no wall found: a wall has the key "rows" or "permutations")");
}

}  // namespace bricklayer
