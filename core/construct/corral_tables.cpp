#include "core/construct/tables.h"

namespace bricklayer {
namespace {

CaseTable corralCase0() {
    using namespace symbols;
    return {
        .teams = {TeamTable{.extra = 0,
                            .first = 1,
                            .head = {4 * j},
                            .low = 7,
                            .high = 2 * h - 9,
                            .tail = {2 * h - 5, 2 * h - 1, 3, 2 * h - 2, 1, f, l}},
                  TeamTable{.extra = 0,
                            .first = 3,
                            .head = {4 * j + 2 * h - 3},
                            .low = 9,
                            .high = 2 * h - 7,
                            .tail = {3, 2 * h - 1, 1, 2 * h - 2, f, l, 2 * h - 5}}},
        .splice = -h - 8,
        .phase = 0,
        .cycle = {.period = h - 1, .nudges = {3, -1, 3, -1}, .exceptions = {{-m + 1, 2 * h - 3}, {m - 2, 5}, {m, 2}}},
        .patches = {
            {{0, 0}, {w - 6 * h - 4, w - 2 * h - 10, w - 2 * h + 1, w - 8, w + 1}},
            {{0, 1}, {w - 4 * h - 10, w - 4 * h - 7, w - 4 * h, w - 2 * h + 9, w + 7}},
            {{0, 2}, {w + 4}},
            {{0, m - 2}, {w - 5 * h - 9, w - 3 * h - 8}},
            {{0, m - 1}, {e + 1, w - 6 * h - 7, w - 5 * h, w - 3 * h - 4, w - h - 2, w + h + 2}},
            {{0, m}, {e + h + 1, w - h - 8}},
            {{0, m + 1}, {w - 1}},
            {{0, 2 * m - 2}, {e + h + 2, e + h + 10, w - 4 * h - 9}},
            {{0, 2 * m - 1},
             {w - 6 * h - 9, w - 4 * h - 14, w - 4 * h - 13, w - 4 * h - 4, w - 4 * h - 1, w - 2 * h - 2, w - 4}},
            {{1, 0}, {e + 2, w - 4 * h - 5, w - 2 * h - 6, w - 2 * h - 5, w - 2 * h + 5, w - 2, w + 5}},
            {{1, 1}, {w - 5, w + 2}},
            {{1, m - 2}, {w - 3 * h - 10}},
            {{1, m - 1}, {e + 3, e + 5, w - 3 * h - 1, w - 3 * h}},
            {{1, m}, {e - 4, e - 3, e + h, w - 4 * h - 2, w - 2 * h - 7, w - 9, w + 3, w + 2 * h + 2}},
            {{1, 2 * m - 2}, {w - 6}},
            {{1, 2 * m - 1},
             {e - 2, e - 1, e + 8, w - 5 * h - 13, w - 3 * h - 14, w - 3 * h - 7, w - 3 * h - 3, w - 2 * h - 4,
              w - 2 * h - 1, w - 11, w}}}};
}

CaseTable corralCase1() {
    using namespace symbols;
    return {.teams = {TeamTable{.extra = 1,
                                .first = 1,
                                .head = {4 * j},
                                .low = 7,
                                .high = 2 * h - 7,
                                .skip = h - 2,
                                .after = h + 4,
                                .tail = {2 * h - 4, 3, 2 * h - 1, 1, f, l}},
                      TeamTable{.extra = -1,
                                .first = 3,
                                .head = {4 * j + 2 * h - 9},
                                .low = 9,
                                .high = 2 * h - 5,
                                .skip = h,
                                .after = h,
                                .tail = {2 * h - 4, 1, 2 * h - 1, f, l, 2 * h - 7}}},
            .splice = -3 * h - 5,
            .phase = -1,
            .cycle =
                {.period = h,
                 .nudges = {1, 1, 3, -1},
                 .exceptions = {{-m, h - 1}, {-m + 1, 2 * h - 3}, {-m + 2, 2 * h - 2}, {2, h - 2}, {m - 1, 5}, {m, 2}}},
            .patches = {{{0, 0}, {w - 4 * h - 12, w - 4 * h - 9, w - 4 * h - 2, w - 4 * h - 1, w - 10, w - 6, w + 3}},
                        {{0, 1}, {w - 4 * h - 8, w - 2 * h - 9, w - 2 * h - 8, w - 2 * h - 4, w - 2, w + 7}},
                        {{0, 2}, {p - h + 3, w - 2 * h - 2, w + 4, w + 11}},
                        {{0, m}, {e + h, w - 5}},
                        {{0, m + 1}, {e + h + 4, w, w + 8}},
                        {{0, m + 2}, {w - h - 3, w + h + 3}},
                        {{0, 2 * m}, {w - 4 * h - 4, w - 4 * h - 3, w - 2 * h - 7, w - 2 * h - 3, w - 1}},
                        {{1, 0},
                         {p - h, p - h + 4, e + h + 1, w - 5 * h - 1, w - 4 * h + 1, w - 2 * h - 6, w - 7, w - 4,
                          w + 2 * h - 9}},
                        {{1, 1}, {p - h + 9, p + h + 1, w - 2 * h - 1}},
                        {{1, m - 1}, {w - 3 * h - 5, w - 2 * h - 11, w - 2 * h - 10}},
                        {{1, m}, {e + h + 2, e + h + 3, w - 3 * h - 8}},
                        {{1, 2 * m - 2}, {w + 2 * h - 8}},
                        {{1, 2 * m - 1},
                         {p - 2, p + 1, p + 5, e + 2, w - 4 * h - 6, w - 3 * h - 2, w - h - 9, w - 9, w + 2 * h - 4}}}};
}

CaseTable corralCase2() {
    using namespace symbols;
    return {
        .teams = {TeamTable{.extra = 0,
                            .first = 1,
                            .head = {4 * j},
                            .low = 7,
                            .high = 2 * h - 9,
                            .skip = h - 3,
                            .tail = {2 * h - 6, 5, 2 * h - 3, 1, f, l, 2 * h - 1}},
                  TeamTable{.extra = 0,
                            .first = 3,
                            .head = {4 * j - 3},
                            .low = 9,
                            .high = 2 * h - 7,
                            .skip = h + 3,
                            .tail = {2 * h - 1, 1, 2 * h - 6, f, l, 5, 2 * h - 3}}},
        .splice = -3 * h - 10,
        .phase = -1,
        .cycle = {.period = h + 1,
                  .nudges = {1, -3, -1, -1},
                  .exceptions =
                      {{-m + 1, 2 * h - 5}, {-m + 2, h - 3}, {-1, h + 3}, {0, h}, {m - 2, 2}, {m - 1, 3}, {m, h + 2}}},
        .patches = {
            {{0, 0}, {p - h + 4, w - 6 * h - 3, w - 6 * h - 2, w - 4 * h + 6, w - 2 * h - 3, w - 9, w - 4}},
            {{0, 1}, {w - 2 * h - 8, w - 14, w - 10, w - 1}},
            {{0, 2}, {w - 2 * h + 5}},
            {{0, m}, {p - h + 8, p - h + 9, p - h + 13, w - 2 * h - 1, w - 2}},
            {{0, m + 1}, {e + h + 11, w - 2 * h - 7, w - 2 * h - 6, w - h - 1, w + h - 2}},
            {{0, m + 2}, {w - h + 3}},
            {{0, 2 * m - 1}, {e + h + 3, e + h + 8, w - 4 * h - 8}},
            {{0, 2 * m},
             {e + 2, w - 6 * h - 9, w - 4 * h - 12, w - 2 * h - 18, w - 2 * h - 17, w - 2 * h - 10, w - 2 * h + 4,
              w + 3}},
            {{1, 0}, {e - 1, w - 6 * h - 4, w - 4 * h - 10, w - 4 * h - 9, w - 4 * h - 5, w - 2 * h - 12, w - 3}},
            {{1, 1}, {e + h + 17, w - 6 * h - 5, w - 4 * h - 2, w - 2 * h - 9, w - 2 * h - 5, w - 6}},
            {{1, m - 1}, {w - 3 * h - 11, w - 2 * h - 4}},
            {{1, m}, {w - 4 * h - 6, w - 3 * h - 5, w - 3 * h - 1}},
            {{1, m + 1}, {p - h + 10, w - 2 * h + 2}},
            {{1, 2 * m - 1}, {e - h + 2, w - 6 * h - 10, w - 4 * h - 7, w - 2 * h - 13}},
            {{1, 2 * m},
             {e + 3, e + h + 4, e + h + 13, w - 6 * h - 11, w - 6 * h - 6, w - 6 * h - 1, w - 4 * h - 4, w - 4 * h + 2,
              w - 2 * h + 1, w - 5, w + 2}}}};
}

CaseTable corralCase3() {
    using namespace symbols;
    return {.teams = {TeamTable{.extra = 1,
                                .first = 1,
                                .head = {4 * j},
                                .low = 3,
                                .high = 2 * h - 7,
                                .skip = h - 4,
                                .after = h + 6,
                                .tail = {2 * h - 6, 1, f, l}},
                      TeamTable{.extra = -1,
                                .first = 3,
                                .head = {4 * j + 2 * h - 9},
                                .low = 9,
                                .high = 2 * h - 5,
                                .skip = h + 2,
                                .after = h + 2,
                                .tail = {2 * h - 6, 1, 2 * h - 1, f, l, 2 * h - 7}}},
            .splice = -2 * h - 1,
            .phase = -1,
            .cycle = {.period = h,
                      .nudges = {-1, 3, -1, 3},
                      .exceptions = {{-m, 2 * h - 2}, {-m + 2, 2 * h - 3}, {-m + 4, h - 4}, {m - 1, 5}, {m, 2}}},
            .detour = Detour{{0, m + 1}, h - 2},
            .patches = {{{0, 0}, {e + 2 * h + 1, w - 2 * h - 8, w - 11, w - 7, w + 2, w + 2 * h + 1}},
                        {{0, 1}, {e + 2 * h + 2, e + 2 * h + 5, w - 2 * h - 3, w - 2 * h + 7, w, w + h}},
                        {{0, 2}, {w + 4, w + 7}},
                        {{0, m - 3}, {w + h - 4, w + 3 * h - 5}},
                        {{0, m - 2}, {w + 3 * h - 8, w + 3 * h - 1}},
                        {{0, m - 1}, {e + h + 3, w - 9, w + 2 * h - 5, w + 2 * h - 2, w + 3 * h + 7}},
                        {{0, m + 1}, {p - 2, e + h + 1, e + h + 8, e + 2 * h + 10, w + 2 * h + 4}},
                        {{0, m + 2}, {w + h + 5}},
                        {{0, 2 * m - 2}, {w - 2 * h - 7, w - 1}},
                        {{0, 2 * m - 1}, {e + h + 4, e + h + 5, e + h + 9, w - h - 10, w - 4, w + 3, w + 6}},
                        {{1, 0}, {w - 4 * h, w - 2 * h, w - 6, w + 2 * h - 9}},
                        {{1, 1}, {e + 2, e + 2 * h - 4, w - 2 * h - 6, w - 2 * h + 3, w - 8, w + h - 8, w + 3 * h - 9}},
                        {{1, 2}, {w + 8}},
                        {{1, m - 1}, {w - h - 7}},
                        {{1, m}, {e + 2 * h, e + 2 * h + 4, w - 2 * h - 4, w - 5}},
                        {{1, m + 1}, {w + h + 8}},
                        {{1, 2 * m - 1}, {w + 2 * h - 8}},
                        {{1, 2 * m}, {w - 4 * h - 4, w + 2 * h - 17, w + 2 * h - 4}}}};
}

}  // namespace

const std::array<CaseTable, 4>& corralTables() {
    static const std::array tables{corralCase0(), corralCase1(), corralCase2(), corralCase3()};
    return tables;
}

}  // namespace bricklayer
