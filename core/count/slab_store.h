#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <set>

namespace bricklayer {

// Memory for slabs, which come and go by the million. The system's allocator would hand each large one back to the
// kernel, and to fault its pages in again takes longer than to count with them. Any thread may call.
class SlabStore {
public:
    SlabStore() = default;
    ~SlabStore();
    SlabStore(const SlabStore&) = delete;
    SlabStore& operator=(const SlabStore&) = delete;

    std::byte* take(std::size_t bytes);
    void giveBack(std::byte* memory, std::size_t bytes);

private:
    void addFree(std::byte* memory, std::size_t bytes);
    void removeFree(std::map<std::byte*, std::size_t>::iterator block);

    std::mutex mutex_;
    std::map<std::byte*, std::size_t> regions_;
    std::size_t bytesInRegions_ = 0;
    std::map<std::byte*, std::size_t> freeByPlace_;
    std::set<std::pair<std::size_t, std::byte*>> freeBySize_;
};

}  // namespace bricklayer
