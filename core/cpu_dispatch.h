#pragma once

// Compiles a hot function for newer x86-64 processors too, and picks one when the program starts.
// The thread sanitizer is not yet running at that moment and would crash.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define BRICKLAYER_HOT [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define BRICKLAYER_HOT
#endif
