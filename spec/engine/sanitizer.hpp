// Defines GRADSPEC_ASAN, and declares AddressSanitizer's functions, in a build that has it.
#pragma once

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GRADSPEC_ASAN
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) && !defined(GRADSPEC_ASAN)
#define GRADSPEC_ASAN
#endif

#ifdef GRADSPEC_ASAN
#include <sanitizer/asan_interface.h>
#include <sanitizer/common_interface_defs.h>
#include <sanitizer/lsan_interface.h>
#endif
