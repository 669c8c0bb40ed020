#pragma once

#include <map>

#include "core/formats/wall_builder.h"

namespace bricklayer {

// Finds the walls in JSON or YAML, from a parser's events and in constant memory.
//
// A wall is a mapping with "rows" or "permutations", or a bare list of rows: at the top, in a list at
// the top, or under "walls". All else is skipped as notes, except what was surely meant for a wall: an
// entry of "walls" with no rows, rows under a key that is not known, and a misspelt "shifts".
// A mapping with "pins" and no rows is a partial wall.
class WallDocument {
public:
    explicit WallDocument(const WallReceiver& receiver) : receiver_(receiver) {}

    void beginMapping(std::size_t line) { begin(true, line); }
    void beginList(std::size_t line) { begin(false, line); }
    void end(std::size_t line);

    // In a mapping, keys and values take turns.
    void text(std::string_view scalar, std::size_t line);
    void number(std::uint64_t scalar, std::size_t line);

    // Throws if there was neither a wall nor an empty list of walls.
    void finish() const;

private:
    enum class Role {
        Notes,  // It may still hold walls further down.
        Walls,  // A list of walls, or of the rows of a bare wall.
        Wall,   // A mapping that must have rows.
        Rows,
        Row,
        Shifts,
        Lengths,
        Pins,  // Or the bricks that a player has laid.
        Pin,
    };

    struct Node {
        bool isMapping = false;
        Role role = Role::Notes;
        std::size_t line = 0;
        std::uint64_t wallsBefore = 0;
        std::string name;                // The key that it stands under, directly or in lists.
        std::optional<std::string> key;  // Of a mapping: the key whose value comes next.
        bool hasRows = false;
        bool hasChildren = false;
        std::vector<Number> numbers;  // A list's own, or a mapping's shifts.
        std::map<std::string, std::string, std::less<>> fields;
        std::vector<Number> lengths;
        std::optional<std::vector<Pin>> pins;
        std::vector<Pin> laid;
        std::string misspeltShifts;
        std::optional<Failure> strayRows;
    };

    void begin(bool isMapping, std::size_t line);
    Role roleOfNext(bool isMapping, std::size_t line);
    void addNumber(Number number, std::size_t line);
    void readField(Node& mapping, std::string_view value, std::size_t line);
    void endList(Node& list, std::size_t line);
    void endMapping(Node& mapping, std::size_t line);
    void endPin(const Node& list);
    GivensPointer givensOf(const Node& mapping, int order);
    void finishPartial(Node& mapping, std::size_t line);
    void finishWall(std::size_t line);
    void takeOrigin(Node& mapping);

    const WallReceiver& receiver_;
    WallBuilder builder_;
    GivensPointer lastGivens_;  // The walls of a run all have the same.
    std::vector<Node> open_;
    std::uint64_t walls_ = 0;
    bool hasEmptyList_ = false;
};

}  // namespace bricklayer
