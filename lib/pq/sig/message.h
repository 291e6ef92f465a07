// SPDX-License-Identifier: MIT
// The hashes that a scheme takes of its message. They are ordinary sponge jobs, or software.
//
// Each `begin` leaves a sponge that has absorbed the request's message, and can take more of it.
#ifndef SHA3PL_SIG_MESSAGE_H
#define SHA3PL_SIG_MESSAGE_H

#include "schemes.h"
#include "sponge/sponge.h"

#define MESSAGE_MAX_PREFIX (2 + SHA3PL_SIG_MAX_CONTEXT)

// Writes the bytes that come before the message in the standards' M', and gives their number.
size_t sha3pl_message_prefix(const struct sha3pl_sig_request *request,
                             uint8_t prefix[MESSAGE_MAX_PREFIX]);

// ML-DSA's mu: line 6 of FIPS 204's algorithm 7.
void sha3pl_message_begin_mu(struct sponge *sponge, const struct sha3pl_sig_request *request);

// SLH-DSA's R, by PRF_msg. The sponge is as secret as the key.
void sha3pl_message_begin_randomizer(struct sponge *sponge,
                                     const struct sha3pl_sig_request *request);

// SLH-DSA's H_msg.
void sha3pl_message_begin_digest(struct sponge *sponge, const struct sha3pl_sig_request *request,
                                 const uint8_t *randomizer);

// Gives the hash and wipes the sponge. Returns its status.
int sha3pl_message_end(struct sponge *sponge, uint8_t *out, size_t len);

#endif
