// Linked into the tests under the thread sanitizer only. QProcess starts a program by clone() in shared memory. GCC
// 12's sanitizer takes that for a fork, and from then on ignores the calling thread, races and all. This goes round it.

extern "C" int unwatchedClone(int (*start)(void *), void *stack, int flags, void *argument, ...) __asm__("__clone");

/// Qt passes the one further argument that its flags call for.
extern "C" int clone(int (*start)(void *), void *stack, int flags, void *argument, int *processDescriptor)
{
    return unwatchedClone(start, stack, flags, argument, processDescriptor);
}
