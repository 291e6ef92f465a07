// SPDX-License-Identifier: MIT
#include "operations.h"

#include <sha3pl.h>
#include <string.h>

#include "allocate.h"
#include "keys.h"
#include "random.h"
#include "row.h"
#include "steps.h"

struct exchange {
    uint8_t public_key[SHA3PL_KEM_MAX_PUBLIC_KEY];
    uint8_t secret_key[SHA3PL_KEM_MAX_SECRET_KEY];
    uint8_t ciphertext[SHA3PL_KEM_MAX_CIPHERTEXT];
    uint8_t shared[2][SHA3PL_KEM_SHARED_SECRET];
    size_t public_len, secret_len, ciphertext_len;
};

static void make_key(const char *algorithm, struct exchange *each)
{
    EVP_PKEY *key = key_generate(algorithm, 0);

    each->public_len = sizeof(each->public_key);
    each->secret_len = sizeof(each->secret_key);
    require(EVP_PKEY_get_raw_public_key(key, each->public_key, &each->public_len) &&
                EVP_PKEY_get_raw_private_key(key, each->secret_key, &each->secret_len),
            "exporting a key");
    EVP_PKEY_free(key);
}

static void encapsulate(const char *algorithm, struct exchange *each)
{
    EVP_PKEY *key =
        EVP_PKEY_new_raw_public_key_ex(NULL, algorithm, NULL, each->public_key, each->public_len);
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL) : NULL;
    size_t len = sizeof(each->shared[0]);

    each->ciphertext_len = sizeof(each->ciphertext);
    require(context && EVP_PKEY_encapsulate_init(context, NULL) == 1 &&
                EVP_PKEY_encapsulate(context, each->ciphertext, &each->ciphertext_len,
                                     each->shared[0], &len) == 1,
            "encapsulation");
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(key);
}

static void decapsulate(const char *algorithm, struct exchange *each)
{
    EVP_PKEY *key =
        EVP_PKEY_new_raw_private_key_ex(NULL, algorithm, NULL, each->secret_key, each->secret_len);
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL) : NULL;
    size_t len = sizeof(each->shared[1]);

    require(context && EVP_PKEY_decapsulate_init(context, NULL) == 1 &&
                EVP_PKEY_decapsulate(context, each->shared[1], &len, each->ciphertext,
                                     each->ciphertext_len) == 1 &&
                memcmp(each->shared[0], each->shared[1], len) == 0,
            "decapsulation");
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(key);
}

// The keys are random, so there is no output to compare: the shared secrets must only agree.
void measure_kem(const char *algorithm, const char *contender, size_t count)
{
    static void (*const take_step[STEPS])(const char *, struct exchange *) = {make_key, encapsulate,
                                                                              decapsulate};
    struct exchange *exchanges = allocate(count * sizeof(*exchanges));

    for (size_t step = 0; step < STEPS; step++) {
        take_step[step](algorithm, exchanges);
    }
    for (size_t step = 0; step < STEPS; step++) {
        struct row row = row_named("pkey/%s/%s/%s", algorithm, kem_steps[step], contender);

        row.operations = count;
        row_start(&row);
        for (size_t i = 0; i < count; i++) {
            take_step[step](algorithm, &exchanges[i]);
        }
        row_stop(&row);
        row_print_line(&row);
    }
    free(exchanges);
}

struct signed_message {
    uint8_t message[32];
    uint8_t *signature;
    size_t len;
};

static void sign(EVP_PKEY *key, struct signed_message *each)
{
    int yes = 1;
    const OSSL_PARAM params[] = {OSSL_PARAM_int("deterministic", &yes), OSSL_PARAM_END};
    EVP_MD_CTX *context = EVP_MD_CTX_new();

    require(context && EVP_DigestSignInit_ex(context, NULL, NULL, NULL, NULL, key, params) == 1 &&
                EVP_DigestSign(context, each->signature, &each->len, each->message,
                               sizeof(each->message)) == 1,
            "signing");
    EVP_MD_CTX_free(context);
}

static void verify(EVP_PKEY *key, struct signed_message *each)
{
    EVP_MD_CTX *context = EVP_MD_CTX_new();

    require(context && EVP_DigestVerifyInit_ex(context, NULL, NULL, NULL, NULL, key, NULL) == 1 &&
                EVP_DigestVerify(context, each->signature, each->len, each->message,
                                 sizeof(each->message)) == 1,
            "verification");
    EVP_MD_CTX_free(context);
}

void measure_signatures(const char *algorithm, const char *contender, size_t count)
{
    struct signed_message *messages = allocate(count * sizeof(*messages));
    EVP_PKEY *key = key_generate(algorithm, strncmp(algorithm, "ML-", 3) == 0 ? 32 : 48);

    for (size_t i = 0; i < count; i++) {
        messages[i].len = EVP_PKEY_get_size(key);
        messages[i].signature = allocate(messages[i].len);
        random_fill(messages[i].message, sizeof(messages[i].message));
    }
    // With a single message, a whole signature would double a long run. Asking for its length has
    // OpenSSL look the algorithm up all the same.
    if (count > 1) {
        sign(key, messages);
        verify(key, messages);
    } else {
        sign(key, &(struct signed_message){0});
    }
    for (size_t step = 1; step < STEPS; step++) {
        struct row row = row_named("pkey/%s/%s/%s", algorithm, signature_steps[step], contender);

        row.operations = count;
        row_start(&row);
        for (size_t i = 0; i < count; i++) {
            (step == 1 ? sign : verify)(key, &messages[i]);
        }
        row_stop(&row);
        for (size_t i = 0; i < count; i++) {
            row_add_output(&row, messages[i].signature, messages[i].len);
        }
        row_print_line(&row);
    }
    for (size_t i = 0; i < count; i++) {
        free(messages[i].signature);
    }
    free(messages);
    EVP_PKEY_free(key);
}
