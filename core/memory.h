#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace bricklayer {

constexpr std::uint64_t mebibyte = 1 << 20;

// The least of what the machine has free and what the control group and `ulimit -v` allow.
std::uint64_t availableMemory();

// Throws, with both amounts, unless `bytes` are available.
void requireMemory(double bytes, std::string_view purpose, std::uint64_t available = availableMemory());

void adviseHugePages(void* memory, std::size_t bytes);

// For large arrays that are written before they are read: no zeroing, and few page faults.
template <class T>
struct BulkAllocator {
    using value_type = T;

    BulkAllocator() = default;
    template <class U>
    explicit BulkAllocator(const BulkAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) {
        T* memory = std::allocator<T>().allocate(count);
        adviseHugePages(memory, count * sizeof(T));
        return memory;
    }
    void deallocate(T* memory, std::size_t count) { std::allocator<T>().deallocate(memory, count); }
    void construct(T* place) { ::new (place) T; }
    bool operator==(const BulkAllocator&) const = default;
};

template <class T>
using BulkVector = std::vector<T, BulkAllocator<T>>;

}  // namespace bricklayer
