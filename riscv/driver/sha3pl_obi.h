// SPDX-License-Identifier: MIT
// SHA-3 and SHAKE on sha3pl_obi, for bare-metal C11. Take this file and sha3pl_obi.c as they are.
//
// Each call leaves the device empty, so any number of sponges may take turns. Calls must not
// overlap: if an interrupt handler or a second task hashes too, lock around each. Buffers may have
// any alignment and length. No call can fail, given one of the functions below.
#ifndef SHA3PL_OBI_H
#define SHA3PL_OBI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The registers. Cast the device's address to a pointer to this.
struct sha3pl_obi;

// The padding's first byte, above the rate in bytes.
enum sha3pl_obi_function {
    SHA3PL_OBI_SHA3_224 = 0x0600 + 144,
    SHA3PL_OBI_SHA3_256 = 0x0600 + 136,
    SHA3PL_OBI_SHA3_384 = 0x0600 + 104,
    SHA3PL_OBI_SHA3_512 = 0x0600 + 72,
    SHA3PL_OBI_SHAKE128 = 0x1f00 + 168,
    SHA3PL_OBI_SHAKE256 = 0x1f00 + 136,
};

// A hash in progress. It is plain data, so it may be copied. It holds secrets if its input did.
struct sha3pl_obi_sponge {
    struct sha3pl_obi *device;
    enum sha3pl_obi_function function;
    uint8_t position;
    bool has_state;
    bool is_squeezing;
    uint32_t state[50];
};

// Hashes a whole message. For SHA-3, `out_len` is the digest's length.
void sha3pl_obi_hash(struct sha3pl_obi *device, enum sha3pl_obi_function function, const void *in,
                     size_t in_len, void *out, size_t out_len);

void sha3pl_obi_init(struct sha3pl_obi_sponge *sponge, struct sha3pl_obi *device,
                     enum sha3pl_obi_function function);

// Adds to the message. Only before the first squeeze.
void sha3pl_obi_absorb(struct sha3pl_obi_sponge *sponge, const void *in, size_t in_len);

// Gives the next bytes of output. The first call ends the message.
void sha3pl_obi_squeeze(struct sha3pl_obi_sponge *sponge, void *out, size_t out_len);

// Wipes the device. Needed only if a call was abandoned half way, as by killing its task.
void sha3pl_obi_abort(struct sha3pl_obi *device);

#endif
