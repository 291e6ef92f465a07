// SPDX-License-Identifier: MIT
#include "sha3pl_obi.h"

struct sha3pl_obi {
    volatile uint32_t mode;
    volatile uint32_t start;
    union {
        volatile uint32_t word;
        volatile uint8_t byte;
    } data;
    volatile uint32_t end;
    volatile uint32_t abort;
};

enum {
    POSITION_SHIFT = 16,
    LOAD = 1 << 24,
    FINISH = 1 << 25,
    SQUEEZING = 1 << 26,
    SAVE = 1 << 27,
    LONGEST_OUTPUT = (1 << 24) - 4, // of one job
};

// Lets a caller's bytes be moved a word at a time.
typedef uint32_t __attribute__((may_alias)) any_word;

static void send(struct sha3pl_obi *device, const uint8_t *in, size_t length)
{
    for (; length && (uintptr_t)in % 4; length--) {
        device->data.byte = *in++;
    }
#pragma GCC unroll 8
    for (const uint8_t *end = in + (length & ~3U); in != end; in += 4) {
        device->data.word = *(const any_word *)in;
    }
    for (length %= 4; length; length--) {
        device->data.byte = *in++;
    }
}

static void receive(struct sha3pl_obi *device, uint8_t *out, size_t length)
{
    if ((uintptr_t)out % 4 == 0) {
#pragma GCC unroll 8
        for (const uint8_t *end = out + (length & ~3U); out != end; out += 4) {
            *(any_word *)out = device->data.word;
        }
        length %= 4;
    }
    uint32_t word = 0;

    for (size_t i = 0; i < length; i++) {
        word = i % 4 ? word >> 8 : device->data.word;
        out[i] = (uint8_t)word;
    }
}

// One job, which carries on from the sponge's state and leaves the new one there.
static void run(struct sha3pl_obi_sponge *sponge, uint32_t flags, const void *in, size_t in_len,
                void *out, size_t out_len)
{
    struct sha3pl_obi *device = sponge->device;

    device->mode = sponge->function | (uint32_t)sponge->position << POSITION_SHIFT | flags | SAVE |
                   (sponge->has_state ? LOAD : 0);
    device->start = out_len;
    if (sponge->has_state) {
        send(device, (const uint8_t *)sponge->state, sizeof(sponge->state));
    }
    send(device, in, in_len);
    device->end = 0;
    receive(device, out, out_len);
    receive(device, (uint8_t *)sponge->state, sizeof(sponge->state));
    sponge->has_state = true;
}

void sha3pl_obi_hash(struct sha3pl_obi *device, enum sha3pl_obi_function function, const void *in,
                     size_t in_len, void *out, size_t out_len)
{
    if (out_len > LONGEST_OUTPUT) {
        struct sha3pl_obi_sponge sponge;

        sha3pl_obi_init(&sponge, device, function);
        sha3pl_obi_absorb(&sponge, in, in_len);
        sha3pl_obi_squeeze(&sponge, out, out_len);
        return;
    }
    device->mode = function | FINISH;
    device->start = out_len;
    send(device, in, in_len);
    device->end = 0;
    receive(device, out, out_len);
}

void sha3pl_obi_init(struct sha3pl_obi_sponge *sponge, struct sha3pl_obi *device,
                     enum sha3pl_obi_function function)
{
    sponge->device = device;
    sponge->function = function;
    sponge->position = 0;
    sponge->has_state = false;
    sponge->is_squeezing = false;
}

void sha3pl_obi_absorb(struct sha3pl_obi_sponge *sponge, const void *in, size_t in_len)
{
    const uint8_t rate = (uint8_t)sponge->function;

    run(sponge, 0, in, in_len, NULL, 0);
    sponge->position = (sponge->position + (in_len % rate)) % rate;
}

void sha3pl_obi_squeeze(struct sha3pl_obi_sponge *sponge, void *out, size_t out_len)
{
    const uint8_t rate = (uint8_t)sponge->function;

    for (size_t done = 0, part = 0; done < out_len; done += part) {
        const size_t before = sponge->is_squeezing ? sponge->position : 0;

        part = out_len - done < LONGEST_OUTPUT ? out_len - done : LONGEST_OUTPUT;
        run(sponge, sponge->is_squeezing ? SQUEEZING : FINISH, NULL, 0, (uint8_t *)out + done,
            part);
        // A block that has been used up is permuted only when another byte is wanted.
        sponge->position = ((before + part - 1) % rate) + 1;
        sponge->is_squeezing = true;
    }
}

void sha3pl_obi_abort(struct sha3pl_obi *device)
{
    device->abort = 0;
}
