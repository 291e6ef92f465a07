// SPDX-License-Identifier: MIT
#include "pq.h"

#include <err.h>
#include <oqs/oqs.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "random.h"

enum { MESSAGE_SIZE = 32 };

// One of the two is NULL.
struct scheme {
    OQS_KEM *kem;
    OQS_SIG *signer;
};

struct buffer {
    uint8_t *bytes;
    size_t size;
};

// What is made with one key.
struct party {
    struct buffer public_key;
    struct buffer secret_key;
    struct buffer sent;     // a ciphertext or a signature
    struct buffer message;  // the sender's shared secret, or what is signed
    struct buffer received; // the receiver's shared secret
};

static struct buffer buffer_of(size_t size)
{
    return (struct buffer){allocate(size), size};
}

static struct party new_party(struct scheme scheme)
{
    const OQS_KEM *kem = scheme.kem;
    const OQS_SIG *signer = scheme.signer;
    struct party party = {
        .public_key = buffer_of(kem ? kem->length_public_key : signer->length_public_key),
        .secret_key = buffer_of(kem ? kem->length_secret_key : signer->length_secret_key),
        .sent = buffer_of(kem ? kem->length_ciphertext : signer->length_signature),
        .message = buffer_of(kem ? kem->length_shared_secret : MESSAGE_SIZE),
        .received = buffer_of(kem ? kem->length_shared_secret : 0),
    };

    random_fill(party.message.bytes, party.message.size);
    return party;
}

static void free_party(struct party *party)
{
    free(party->public_key.bytes);
    free(party->secret_key.bytes);
    free(party->sent.bytes);
    free(party->message.bytes);
    free(party->received.bytes);
}

static OQS_STATUS kem_step(const OQS_KEM *kem, size_t step, struct party *party)
{
    switch (step) {
    case 0:
        return OQS_KEM_keypair(kem, party->public_key.bytes, party->secret_key.bytes);
    case 1:
        return OQS_KEM_encaps(kem, party->sent.bytes, party->message.bytes,
                              party->public_key.bytes);
    default:
        return OQS_KEM_decaps(kem, party->received.bytes, party->sent.bytes,
                              party->secret_key.bytes);
    }
}

static OQS_STATUS signature_step(const OQS_SIG *signer, size_t step, struct party *party)
{
    switch (step) {
    case 0:
        return OQS_SIG_keypair(signer, party->public_key.bytes, party->secret_key.bytes);
    case 1:
        return OQS_SIG_sign(signer, party->sent.bytes, &party->sent.size, party->message.bytes,
                            party->message.size, party->secret_key.bytes);
    default:
        return OQS_SIG_verify(signer, party->message.bytes, party->message.size, party->sent.bytes,
                              party->sent.size, party->public_key.bytes);
    }
}

static void take_step(struct scheme scheme, size_t step, struct party *party, const char *name)
{
    OQS_STATUS status =
        scheme.kem ? kem_step(scheme.kem, step, party) : signature_step(scheme.signer, step, party);

    if (status != OQS_SUCCESS) {
        errx(EXIT_FAILURE, "%s: liboqs reported a failure", name);
    }
}

static void add_outputs(struct row *row, size_t step, const struct party *party)
{
    const struct buffer outputs[STEPS][2] = {
        {party->public_key, party->secret_key},
        {party->sent, party->message},
        {party->received, {NULL, 0}},
    };

    row_add_output(row, outputs[step][0].bytes, outputs[step][0].size);
    row_add_output(row, outputs[step][1].bytes, outputs[step][1].size);
    if (step == STEPS - 1 &&
        memcmp(party->received.bytes, party->message.bytes, party->received.size) != 0) {
        errx(EXIT_FAILURE, "%s: the two sides' shared secrets differ", row->name);
    }
}

// Pays for page faults and lazy binding. With a single key, that would double a long run.
static void warm_up(struct scheme scheme, size_t steps, const char *algorithm)
{
    struct party party = new_party(scheme);

    for (size_t step = 0; step < steps; step++) {
        take_step(scheme, step, &party, algorithm);
    }
    free_party(&party);
}

void pq_start(void)
{
    OQS_init();
    OQS_randombytes_custom_algorithm(random_fill);
}

void pq_measure(const char *algorithm, const char *contender, size_t keys, size_t steps,
                struct row rows[STEPS])
{
    const struct scheme scheme = {OQS_KEM_new(algorithm), OQS_SIG_new(algorithm)};

    if (!scheme.kem && !scheme.signer) {
        errx(EXIT_FAILURE, "this liboqs has no KEM or signature named '%s'", algorithm);
    }
    struct party *parties = calloc(keys, sizeof(*parties));
    if (!parties) {
        err(EXIT_FAILURE, "cannot allocate %zu keys", keys);
    }
    for (size_t i = 0; i < keys; i++) {
        parties[i] = new_party(scheme);
    }
    if (keys > 1) {
        warm_up(scheme, steps, algorithm);
    }

    // Every key takes a step before any takes the next, so nothing kept from one call helps
    // another.
    for (size_t step = 0; step < steps; step++) {
        const char *step_name = (scheme.kem ? kem_steps : signature_steps)[step];
        struct row *row = &rows[step];

        *row = row_named("pq/%s/%s/%s", algorithm, step_name, contender);
        row->operations = keys;
        // What a key gets must not depend on how many steps the warm-up took.
        random_restart(step + 1);
        row_start(row);
        for (size_t i = 0; i < keys; i++) {
            take_step(scheme, step, &parties[i], row->name);
        }
        row_stop(row);
        for (size_t i = 0; i < keys; i++) {
            add_outputs(row, step, &parties[i]);
        }
    }

    for (size_t i = 0; i < keys; i++) {
        free_party(&parties[i]);
    }
    free(parties);
    OQS_KEM_free(scheme.kem);
    OQS_SIG_free(scheme.signer);
}
