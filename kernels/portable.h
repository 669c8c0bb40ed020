// What lets one header compile both as C++20 and as OpenCL C 1.2.
#ifndef BRICKLAYER_PORTABLE_H
#define BRICKLAYER_PORTABLE_H

#ifdef __OPENCL_VERSION__

typedef uchar U8;
typedef ushort U16;
typedef uint U32;
typedef ulong U64;

#define SHARED_BEGIN
#define SHARED_END
#define SHARED_FUNCTION static inline
#define SHARED_STRUCT(name)   \
    typedef struct name name; \
    struct name
#define IN_GLOBAL __global
#define JOINT_ALIGNMENT \
    __attribute__((aligned(sizeof(Span) + sizeof(RowId) == 2 ? 4 : 8)))  // So that one load gets it.
#define RARELY(condition) (condition)
#define FETCH_OR(word, bits) atomic_or(word, bits)
#define HIGHEST_BIT(word) (63 - (U32)clz((U64)(word)))

#else

#include <bit>
#include <cstdint>
#include <utility>

namespace bricklayer::kernel {
using U8 = std::uint8_t;
using U16 = std::uint16_t;
using U32 = std::uint32_t;
using U64 = std::uint64_t;

// A device gets these three as build options, as narrow as the plan allows, and IN_WORKSPACE too.
using Position = U32;
using Span = U32;  // A brick's length.
using RowId = U16;
}  // namespace bricklayer::kernel

#define SHARED_BEGIN namespace bricklayer::kernel {
#define SHARED_END }
#define SHARED_FUNCTION [[gnu::always_inline]] inline
#define SHARED_STRUCT(name) struct name
#define IN_GLOBAL
#define IN_WORKSPACE
#define JOINT_ALIGNMENT
#define RARELY(condition) __builtin_expect_with_probability(condition, 0, 0.9999)
#define FETCH_OR(word, bits) std::exchange(*(word), *(word) | (bits))  // A native thread has its own words.
#define HIGHEST_BIT(word) (63 - (U32)std::countl_zero((U64)(word)))

#endif

#endif
