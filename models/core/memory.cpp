#include "models/core/memory.h"

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace plumbline {

void keepFreedMemoryAtHand()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // The most that it takes.
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 4 << 20);
#endif
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void preferLargePages([[maybe_unused]] void *first, [[maybe_unused]] std::size_t bytes)
{
#ifdef __GLIBC__
    constexpr std::size_t page = 2 << 20;
    if (std::align(page, page, first, bytes))
        madvise(first, bytes / page * page, MADV_HUGEPAGE);
#endif
}

} // namespace plumbline
