// SPDX-License-Identifier: MIT
// A key is the standard's bytes. The default provider would expand them, which takes longer than
// the engine's whole operation. So its own form of the key, the twin, is made only when needed.
#ifndef SHA3PL_PROVIDER_KEY_H
#define SHA3PL_PROVIDER_KEY_H

#include "software.h"

enum part { SEED, PRIVATE, PUBLIC, PARTS };

// The names of their parameters.
extern const char *const part_names[PARTS];

struct key {
    struct software *software;
    const struct scheme *scheme;
    // The default provider's key management.
    const OSSL_DISPATCH *calls;
    void *_Atomic twin;
    // A key that has any part has its public one.
    bool has[PARTS];
    size_t len[PARTS];
    // The first two share one block of OpenSSL's secure heap, and are NULL until they are needed.
    uint8_t *bytes[PARTS];
    uint8_t public_bytes[];
};

// Each call that can fail raises an error if it does.

// An empty key.
struct key *key_new(struct software *software, const struct scheme *scheme);

// Makes it empty again.
void key_clear(struct key *key);

bool key_make_room_for_secrets(struct key *key);

// Threads may call this on one key at once.
void *key_twin(struct key *key);

// Takes the parts of a twin that has just been given them.
bool key_copy_twin(struct key *key);

// Has the engine make the other parts from the seed, which is in place. Gives libsha3pl's status.
int key_expand_seed(struct key *key);

OSSL_FUNC_keymgmt_free_fn key_free;
OSSL_FUNC_keymgmt_dup_fn key_duplicate;
OSSL_FUNC_keymgmt_export_fn key_export;

// key_questions.c
OSSL_FUNC_keymgmt_has_fn key_has;
OSSL_FUNC_keymgmt_match_fn key_match;
OSSL_FUNC_keymgmt_validate_fn key_validate;
OSSL_FUNC_keymgmt_get_params_fn key_get_params;

// key_import.c
OSSL_FUNC_keymgmt_import_fn key_import;
OSSL_FUNC_keymgmt_set_params_fn key_set_params;

// key_generation.c
void *generation_new(struct software *software, const struct scheme *scheme, int selection,
                     const OSSL_PARAM params[]);
OSSL_FUNC_keymgmt_gen_set_params_fn generation_set_params;
OSSL_FUNC_keymgmt_gen_fn generation_run;
OSSL_FUNC_keymgmt_gen_cleanup_fn generation_free;

#endif
