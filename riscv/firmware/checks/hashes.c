// SPDX-License-Identifier: MIT
// Hashes each request of the input on the bus twice: whole, and then in two pieces each way.
#include "host.h"
#include "sha3pl_obi.h"

struct request {
    uint32_t function, in_len, in_cut, in_offset, out_len, out_cut, out_offset;
};

static uint8_t input[1024] __attribute__((aligned(4)));
static uint8_t output[1024] __attribute__((aligned(4)));

int main(void)
{
    host_mark();
    for (uint32_t left = host_read_word(); left; left--) {
        struct request r;
        struct sha3pl_obi_sponge sponge;

        host_read(&r, sizeof(r));
        uint8_t *in = input + r.in_offset;
        uint8_t *out = output + r.out_offset;

        host_read(in, r.in_len);
        // The byte after the output goes back too, to show that it was left alone.
        out[r.out_len] = 0;
        sha3pl_obi_hash(ACCELERATOR, r.function, in, r.in_len, out, r.out_len);
        host_write(out, r.out_len + 1);

        for (uint32_t i = 0; i < r.out_len; i++) {
            out[i] = 0;
        }
        sha3pl_obi_init(&sponge, ACCELERATOR, r.function);
        sha3pl_obi_absorb(&sponge, in, r.in_cut);
        sha3pl_obi_absorb(&sponge, in + r.in_cut, r.in_len - r.in_cut);
        sha3pl_obi_squeeze(&sponge, out, r.out_cut);
        sha3pl_obi_squeeze(&sponge, out + r.out_cut, r.out_len - r.out_cut);
        host_write(out, r.out_len + 1);
    }
    host_mark();
    return 0;
}
