// SPDX-License-Identifier: MIT
// As much of Linux as the driver's checks and kinds need to compile. linux/ holds the headers that
// they name.
#ifndef FUZZ_KERNEL_H
#define FUZZ_KERNEL_H

#include <assert.h>
#include <endian.h>
#include <linux/types.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef u64 dma_addr_t;
typedef unsigned gfp_t;

#define __user
#define noinline
#define container_of(pointer, type, field) ((type *)((char *)(pointer) - offsetof(type, field)))
#define memzero_explicit(bytes, len) memset(bytes, 0, len)
#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define likely(condition) (condition)
#define ALIGN(value, unit) (((value) + (unit) - 1) & ~((typeof(value))(unit) - 1))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define min3(a, b, c) min(min(a, b), c)
#define min_t(type, a, b) ((type)(a) < (type)(b) ? (type)(a) : (type)(b))
#define cpu_to_le16 htole16
#define cpu_to_le32 htole32
#define cpu_to_le64 htole64

static inline const void *memchr_inv(const void *bytes, int value, size_t len)
{
    for (const u8 *at = bytes; len; at++, len--) {
        if (*at != value) {
            return at;
        }
    }
    return NULL;
}

#endif
