// SPDX-License-Identifier: MIT
#include "message.h"

#include "common/secret.h"
#include "sponge/dispatch.h"

// ML-DSA's secret key holds tr, the public key's hash, after rho and K.
#define TR_OFFSET 64
#define TR_BYTES 64

size_t sha3pl_message_prefix(const struct sha3pl_sig_request *request,
                             uint8_t prefix[MESSAGE_MAX_PREFIX])
{
    const struct sha3pl_message *message = &request->message;

    if (message->form != SHA3PL_PURE || is_sphincs(request->sig)) {
        return 0;
    }
    prefix[0] = 0;
    prefix[1] = message->context_len;
    if (message->context_len) {
        memcpy(prefix + 2, message->context, message->context_len);
    }
    return 2 + message->context_len;
}

// Every hash here is SHAKE256 of two short strings, and then of M'.
static void begin(struct sponge *sponge, const struct sha3pl_sig_request *request,
                  struct sha3pl_item first, struct sha3pl_item second)
{
    uint8_t prefix[MESSAGE_MAX_PREFIX];

    sponge_init(sponge, SHA3PL_SHAKE256);
    dispatch_absorb(sponge, first.bytes, first.len);
    dispatch_absorb(sponge, second.bytes, second.len);
    dispatch_absorb(sponge, prefix, sha3pl_message_prefix(request, prefix));
    dispatch_absorb(sponge, request->message.bytes, request->message.len);
}

void sha3pl_message_begin_mu(struct sponge *sponge, const struct sha3pl_sig_request *request)
{
    uint8_t tr[TR_BYTES];
    bool refused = false;

    if (request->step == SHA3PL_SIG_VERIFY) {
        const struct sha3pl_request hash = {SHA3PL_SHAKE256, request->public_key,
                                            sig_scheme(request->sig)->sizes.public_key, tr,
                                            sizeof(tr)};

        refused = sha3pl_dispatch_requests(&hash, 1);
    } else {
        memcpy(tr, (const uint8_t *)request->secret_key + TR_OFFSET, sizeof(tr));
    }
    begin(sponge, request, (struct sha3pl_item){tr, sizeof(tr)}, (struct sha3pl_item){0});
    sponge->refused |= refused;
}

// SLH-DSA's secret key is SK.seed, SK.prf, and then the public key: PK.seed and PK.root.
void sha3pl_message_begin_randomizer(struct sponge *sponge,
                                     const struct sha3pl_sig_request *request)
{
    const size_t n = sig_scheme(request->sig)->slh.n;
    const uint8_t *key = request->secret_key;
    const void *random = request->step == SHA3PL_SIG_SIGN ? request->seed : key + (2 * n);

    begin(sponge, request, (struct sha3pl_item){key + n, n}, (struct sha3pl_item){random, n});
}

void sha3pl_message_begin_digest(struct sponge *sponge, const struct sha3pl_sig_request *request,
                                 const uint8_t *randomizer)
{
    const size_t n = sig_scheme(request->sig)->slh.n;
    const uint8_t *public_key = request->step == SHA3PL_SIG_VERIFY
                                    ? request->public_key
                                    : (const uint8_t *)request->secret_key + (2 * n);

    begin(sponge, request, (struct sha3pl_item){randomizer, n},
          (struct sha3pl_item){public_key, 2 * n});
}

int sha3pl_message_end(struct sponge *sponge, uint8_t *out, size_t len)
{
    dispatch_squeeze(sponge, out, len);
    int status = sponge_status(sponge);

    secret_wipe(sponge, sizeof(*sponge));
    return status;
}
