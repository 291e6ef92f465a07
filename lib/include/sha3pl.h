// SPDX-License-Identifier: MIT
// libsha3pl: the FIPS 202 functions, on the sha3pl accelerator when that is faster.
//
// Every call may be made from any thread, and on either side of a fork. A context is plain data
// that one thread uses at a time: copy it by assignment to clone a hash.
//
// A call that returns int gives 0, or -EINVAL for a bad argument. One that fails changes nothing.
// No call fails because of the accelerator: software finishes the work. errno is left as it was.
#ifndef SHA3PL_H
#define SHA3PL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHA3PL_API __attribute__((visibility("default")))

enum sha3pl_function {
    SHA3PL_SHA3_224 = 1,
    SHA3PL_SHA3_256 = 2,
    SHA3PL_SHA3_384 = 3,
    SHA3PL_SHA3_512 = 4,
    SHA3PL_SHAKE128 = 5,
    SHA3PL_SHAKE256 = 6,
};

// The length of a SHA-3 function's digest in bytes; 0 for SHAKE and for an unknown function.
SHA3PL_API size_t sha3pl_digest_size(enum sha3pl_function function);

// One-shot calls

// Hashes `in` into `out`, which may overlap it. `out_len` is the digest's size for SHA-3, and any
// length for SHAKE. A pointer may be NULL if its length is 0.
SHA3PL_API int sha3pl_hash(enum sha3pl_function function, const void *in, size_t in_len, void *out,
                           size_t out_len);

// The arguments of one sha3pl_hash.
struct sha3pl_request {
    enum sha3pl_function function;
    const void *in;
    size_t in_len;
    void *out;
    size_t out_len;
};

// Does any number of independent hashes, in as few trips to the accelerator as it can. An output
// may overlap its own input, but no buffer of another request.
SHA3PL_API int sha3pl_hash_batch(const struct sha3pl_request *requests, size_t count);

// Incremental calls: init, any number of absorbs, then final, or any number of squeezes.

struct sha3pl_ctx {
    uint64_t opaque[32];
};

SHA3PL_API int sha3pl_init(struct sha3pl_ctx *ctx, enum sha3pl_function function);

// Adds to the message. Fails after the first squeeze, and after final.
SHA3PL_API int sha3pl_absorb(struct sha3pl_ctx *ctx, const void *in, size_t in_len);

// Adds `len` bytes of a seekable file, from `offset`, and leaves the file's own offset alone. The
// accelerator reads the page cache, so this beats reading or mapping a large file. Besides -EINVAL,
// it fails with -ENODATA if the file ends first, with -ENOMEM, or with pread's error negated.
SHA3PL_API int sha3pl_absorb_file(struct sha3pl_ctx *ctx, int fd, uint64_t offset, uint64_t len);

// Ends the message with the `count` low bits of `bits`, 0 to 7 of them. As in FIPS 202, the least
// significant comes first. The other bits must be zero. Only squeezes and final may follow.
SHA3PL_API int sha3pl_absorb_last_bits(struct sha3pl_ctx *ctx, uint8_t bits, unsigned count);

// SHAKE only: ends the message if need be, and gives the next `out_len` bytes of the output.
SHA3PL_API int sha3pl_squeeze(struct sha3pl_ctx *ctx, void *out, size_t out_len);

// Gives the digest, or SHAKE's next `out_len` bytes, and wipes the context.
SHA3PL_API int sha3pl_final(struct sha3pl_ctx *ctx, void *out, size_t out_len);

// Abandons a hash, leaving nothing of it in the context.
SHA3PL_API void sha3pl_wipe(struct sha3pl_ctx *ctx);

// Routes

enum sha3pl_offload {
    SHA3PL_OFFLOAD_AUTO = 0,   // work that software finishes sooner stays in software
    SHA3PL_OFFLOAD_ALWAYS = 1, // every permutation goes to the accelerator, if there is one
    SHA3PL_OFFLOAD_NEVER = 2,  // software only, and no system call
};

// Sets the policy for the whole process, overriding the environment's SHA3PL_OFFLOAD.
SHA3PL_API int sha3pl_set_offload(enum sha3pl_offload offload);

enum sha3pl_route {
    SHA3PL_ROUTE_SOFTWARE = 0,
    SHA3PL_ROUTE_AF_ALG = 1, // a socket of type "xof"
    SHA3PL_ROUTE_DEVICE = 2, // /dev/sha3pl
};

// The route that offloaded work takes: the first that works of AF_ALG, the device and software.
SHA3PL_API enum sha3pl_route sha3pl_route(void);

// "af_alg", "device" or "software"; NULL for any other value.
SHA3PL_API const char *sha3pl_route_name(enum sha3pl_route route);

// Writes a line of text that says why that route was taken, as snprintf does.
SHA3PL_API size_t sha3pl_route_reason(char *text, size_t size);

// Counts for this process. A child of fork starts with its parent's.
enum sha3pl_counter {
    SHA3PL_COUNT_HARDWARE = 0, // permutations done by the accelerator
    SHA3PL_COUNT_SOFTWARE = 1, // permutations done in software
    SHA3PL_COUNT_TRIPS = 2,    // batches that the accelerator ran
    SHA3PL_COUNT_FAILURES = 3, // batches that it failed, which software then did
};

// The count so far; 0 for an unknown counter.
SHA3PL_API uint64_t sha3pl_count(enum sha3pl_counter counter);

#ifdef __cplusplus
}
#endif

#endif
