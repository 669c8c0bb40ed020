#include "core/construct/tables.h"

namespace bricklayer {
namespace {

CaseTable wallCase0() {
    using namespace symbols;
    return {
        .teams = {TeamTable{.extra = 0,
                            .first = 1,
                            .head = {f, 1, 2 * h - 5},
                            .low = 7,
                            .high = 2 * h - 9,
                            .tail = {2 * h - 2, 3, l}},
                  TeamTable{.extra = 0,
                            .first = 3,
                            .head = {f, 1, 2 * h - 2},
                            .low = 9,
                            .high = 2 * h - 7,
                            .tail = {2 * h - 5, 3, l}}},
        .splice = -2 * h + 4,
        .phase = -1,
        .cycle = {.period = h - 1, .nudges = {1, -3, 1, -3}, .exceptions = {{m - 2, 5}, {m - 1, 2}, {m, 2 * h - 3}}},
        .patches = {{{0, 0}, {10, e - h + 2, w - 2 * h - 13, w - 2 * h - 3, w - 2 * h + 5}},
                    {{0, 1}, {2 * h - 2, 2 * h + 5, e - h - 2, e + h - 5, w - 2 * h - 9, w - 2 * h, w - 6, w - 2}},
                    {{0, 2}, {2, 6, 2 * h + 3, e, w - 2 * h - 1, w - 10, w - 3}},
                    {{0, m + 2}, {e - h + 7, e + h + 3}},
                    {{0, 2 * m - 1}, {2 * h - 5, w - 2 * h - 5, w - 12, w - 8}},
                    {{1, 0}, {2 * h + 1, w - 2 * h + 3, w - 2 * h + 7}},
                    {{1, 1}, {e + h + 1, w - 2 * h - 2, w - 2 * h + 1, w - 4}},
                    {{1, 2}, {2 * h + 7, w - 2 * h + 2}},
                    {{1, 2 * m - 2}, {4, 5, 2 * h - 1}},
                    {{1, 2 * m - 1}, {9, 2 * h - 3, e - h, e - 1, w - 2 * h + 4, w - 1}}}};
}

CaseTable wallCase1() {
    using namespace symbols;
    return {.teams = {TeamTable{.extra = 1,
                                .first = 1,
                                .head = {f, 1, 2 * h - 5, 7},
                                .low = 11,
                                .high = 2 * h - 7,
                                .skip = h + 6,
                                .after = h + 6,
                                .tail = {2 * h - 6, 3, l}},
                      TeamTable{.extra = -1,
                                .first = 3,
                                .head = {f, 1, 2 * h - 6, 2 * h - 7},
                                .low = 9,
                                .high = 2 * h - 5,
                                .skip = h - 4,
                                .after = h + 2,
                                .tail = {l}}},
            .splice = -2 * h - 3,
            .phase = -1,
            .cycle = {.period = h,
                      .nudges = {3, -1, 5, -3},
                      .exceptions = {{-m, h - 1}, {-m + 4, 2 * h - 3}, {2, h - 4}, {m - 3, 2}, {m - 1, 5}}},
            .patches = {
                {{0, 0}, {9, e + 2 * h - 3, e + 2 * h - 2, e + 3 * h + 4, w - 2 * h - 9, w - h - 5, w - h - 2}},
                {{0, 1}, {2, 2 * h - 5, 2 * h - 1, w - 2 * h - 4, w - 6, w - 1}},
                {{0, 2}, {7, 2 * h + 3, w - 5, w - 4}},
                {{0, m - 1}, {4}},
                {{0, m}, {e + h - 1, e + h + 2, e + h + 6}},
                {{0, m + 1}, {e - 1, e + 6, w - 2 * h + 3}},
                {{0, 2 * m - 1}, {5, 4 * h - 9, p - 3, p + 1, p + h + 3, e + 2 * h + 1, w - 2 * h - 8}},
                {{0, 2 * m}, {2 * h - 6, 2 * h - 2, 2 * h + 7, p - h + 6, p + h - 3, p + h, w - h - 9}},
                {{1, 0}, {6, 2 * h, 2 * h + 1, 2 * h + 5, p - 1, p + h - 1, e + 3 * h - 4, w - h - 7, w - h - 4}},
                {{1, 1}, {1, 2 * h + 11, e + h + 9, e + 2 * h + 11, w - 2 * h + 1}},
                {{1, m - 1}, {e + h, e + 3 * h + 10, w - 2 * h + 2, w - 3}},
                {{1, m}, {e + 4, e + h + 8}},
                {{1, m + 1}, {p - h + 2, e + h + 5, e + 2 * h + 5, e + 3 * h + 14, w - 2}},
                {{1, 2 * m - 2}, {3, 2 * h - 3, 4 * h - 8, w - 2 * h - 3, w - 10}},
                {{1, 2 * m - 1},
                 {2 * h - 7, 4 * h - 12, 4 * h - 5, 4 * h - 4, p - 5, p + 2 * h - 1, e + h + 4, e + h + 7, w - 12}}}};
}

CaseTable wallCase2() {
    using namespace symbols;
    return {
        .teams = {TeamTable{.extra = 0,
                            .first = 1,
                            .head = {f, 1, 2 * h - 4},
                            .low = 7,
                            .high = 2 * h - 5,
                            .skip = h - 3,
                            .tail = {l}},
                  TeamTable{.extra = 0,
                            .first = 3,
                            .head = {f},
                            .low = 5,
                            .high = 2 * h - 7,
                            .skip = h + 3,
                            .tail = {2 * h - 4, 1, l}}},
        .splice = -2 * h + 6,
        .phase = 1,
        .cycle = {.period = h + 1,
                  .nudges = {-1, 3, 1, 1},
                  .exceptions = {{-m, 2}, {-m + 2, h - 3}, {-m + 4, 2 * h - 3}, {0, h + 3}, {m - 1, 3}, {m, h + 2}}},
        .detour = Detour{{0, m + 2}, h},
        .patches = {{{0, 0}, {9, 10, e - 2, e + 2, e + 2 * h - 2, w - 2 * h - 2, w - 12, w - 7}},
                    {{0, 1}, {p + 1, p + h + 2, e + h - 7, e + 2 * h - 8, w - 2 * h + 2}},
                    {{0, 2}, {2 * h - 4, 2 * h, p + h + 1, p + 2 * h - 1, e + h - 2}},
                    {{0, m}, {1}},
                    {{0, m + 1}, {h - 1, p - 1}},
                    {{0, m + 2}, {p - 5, e - 3, e, e + 1, e + h, e + 2 * h - 3, w - 2}},
                    {{0, 2 * m - 2}, {2 * h - 3}},
                    {{0, 2 * m}, {5, 2 * h + 1, 2 * h + 12, w - 2 * h - 3, w - 8, w - 1}},
                    {{1, 0}, {12, 2 * h + 8, p + h - 3, e + 2 * h + 3, w - 2 * h - 5, w - 9}},
                    {{1, 1}, {2, 3, h + 8, p + h - 6, p + h + 3, e + 2 * h - 6, w - 2 * h - 1, w - h, w - 3}},
                    {{1, m - 1}, {4}},
                    {{1, m}, {w - h + 1}},
                    {{1, m + 1}, {e - h + 3, w - 2 * h + 3}},
                    {{1, m + 2}, {e + h - 3}},
                    {{1, 2 * m - 2}, {4 * h - 14}},
                    {{1, 2 * m - 1}, {w - 6, w - 5}},
                    {{1, 2 * m}, {7, 2 * h - 2, 4 * h - 6, w - 2 * h, w - 4}}}};
}

CaseTable wallCase3() {
    using namespace symbols;
    return {
        .teams = {TeamTable{.extra = 1,
                            .first = 1,
                            .head = {f, 1, 2 * h - 3, 7},
                            .low = 11,
                            .high = 2 * h - 7,
                            .skip = h + 4,
                            .after = h + 4,
                            .tail = {2 * h - 8, 5, l}},
                  TeamTable{.extra = -1,
                            .first = 3,
                            .head = {f, 5, 2 * h - 8, 2 * h - 3},
                            .low = 9,
                            .high = 2 * h - 9,
                            .skip = h - 2,
                            .after = h,
                            .tail = {2 * h - 7, 1, l}}},
        .splice = -h + 7,
        .phase = -1,
        .cycle = {.period = h,
                  .nudges = {-3, 1, -1, -1},
                  .exceptions = {{-m, h - 3},
                                 {-m + 1, 2 * h - 5},
                                 {-m + 2, 2 * h - 2},
                                 {-m + 4, 2 * h - 6},
                                 {0, h - 2},
                                 {1, h - 1},
                                 {m - 2, 2},
                                 {m - 1, 3},
                                 {m, 2 * h - 4}}},
        .patches = {{{0, 0}, {6, 2 * h - 3, 4 * h - 10, 4 * h - 3, p - 4, p + h - 2, w - 2 * h - 1, w - 9}},
                    {{0, 1},
                     {h + 2, 2 * h - 1, 2 * h + 6, 2 * h + 17, p + 3, e + 3, e + 2 * h - 4, w - 2 * h - 6, w - 8, w - 3,
                      w - 2}},
                    {{0, 2}, {p + h - 4, p + h - 3, p + h + 1, e + h + 1, w - 2 * h + 8}},
                    {{0, m - 1}, {4, e + 2 * h - 6}},
                    {{0, m}, {1, p - 2, e + h}},
                    {{0, m + 1}, {2}},
                    {{0, 2 * m - 2}, {7, 8, 12, 2 * h + 3}},
                    {{0, 2 * m - 1}, {5, 2 * h - 4, 4 * h - 7, w - 2 * h, w - 2 * h + 1}},
                    {{1, 0}, {2 * h - 5, 2 * h, 2 * h + 4, 2 * h + 13, p + h, w - 2 * h - 2, w - 2 * h + 5}},
                    {{1, 1}, {2 * h - 2, 2 * h + 5, 2 * h + 9, p - 6, p - 1, p + h + 5, e, e + h + 3}},
                    {{1, 2}, {p + 2 * h - 2}},
                    {{1, m}, {e + h - 2, e + 2 * h + 4}},
                    {{1, m + 1}, {w - 4}},
                    {{1, 2 * m - 1}, {2 * h + 2, 4 * h - 6, 4 * h - 2, w - 2 * h - 10, w - 2 * h - 9, w - 12, w - 5}},
                    {{1, 2 * m}, {10, 2 * h + 1, 2 * h + 10, 4 * h + 2, p + h + 2, w - 2 * h - 3, w - 10, w - 1}}}};
}

}  // namespace

const std::array<CaseTable, 4>& wallTables() {
    static const std::array tables{wallCase0(), wallCase1(), wallCase2(), wallCase3()};
    return tables;
}

}  // namespace bricklayer
