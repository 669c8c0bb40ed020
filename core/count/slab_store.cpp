#include "core/count/slab_store.h"

#include <algorithm>
#include <new>

#include "core/memory.h"

namespace bricklayer {
namespace {

constexpr std::size_t leastStored = 1 << 14;  // The system's allocator is good at smaller ones.

std::size_t inWholeLines(std::size_t bytes) { return (bytes + 63) / 64 * 64; }

}  // namespace

SlabStore::~SlabStore() {
    for (const auto& [memory, bytes] : regions_) ::operator delete (memory, std::align_val_t{64});
}

// The block that fits best.
std::byte* SlabStore::take(std::size_t bytes) {
    if (bytes < leastStored) return new std::byte[bytes];
    bytes = inWholeLines(bytes);
    const std::scoped_lock lock(mutex_);
    if (freeBySize_.empty() || freeBySize_.rbegin()->first < bytes) {
        const std::size_t size =
            std::max(bytes, inWholeLines(std::clamp<std::size_t>(bytesInRegions_ / 4, 4 * mebibyte, 256 * mebibyte)));
        if (bytesInRegions_ > 256 * mebibyte) requireMemory(double(size), "going on with this count");
        // With a line to spare, so that no free block runs on into the next region.
        auto* const region = static_cast<std::byte*>(::operator new (size + 64, std::align_val_t{64}));
        adviseHugePages(region, size);
        regions_[region] = size;
        bytesInRegions_ += size;
        addFree(region, size);
    }
    const auto [size, memory] = *freeBySize_.lower_bound({bytes, nullptr});
    removeFree(freeByPlace_.find(memory));
    if (size > bytes) addFree(memory + bytes, size - bytes);
    return memory;
}

void SlabStore::giveBack(std::byte* memory, std::size_t bytes) {
    if (bytes < leastStored) return delete[] memory;
    bytes = inWholeLines(bytes);
    const std::scoped_lock lock(mutex_);
    if (const auto next = freeByPlace_.find(memory + bytes); next != freeByPlace_.end()) {
        bytes += next->second;
        removeFree(next);
    }
    const auto later = freeByPlace_.lower_bound(memory);
    if (const auto previous = later == freeByPlace_.begin() ? later : std::prev(later);
        previous != later && previous->first + previous->second == memory) {
        memory = previous->first;
        bytes += previous->second;
        removeFree(previous);
    }
    addFree(memory, bytes);
}

void SlabStore::addFree(std::byte* memory, std::size_t bytes) {
    freeByPlace_[memory] = bytes;
    freeBySize_.emplace(bytes, memory);
}

void SlabStore::removeFree(std::map<std::byte*, std::size_t>::iterator block) {
    freeBySize_.erase({block->second, block->first});
    freeByPlace_.erase(block);
}

}  // namespace bricklayer
