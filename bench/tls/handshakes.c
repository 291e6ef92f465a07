// SPDX-License-Identifier: MIT
#include "handshakes.h"

#include <openssl/ssl.h>
#include <string.h>

#include "allocate.h"
#include "keys.h"
#include "row.h"

enum { DAY_SECONDS = 86400, ML_DSA_SEED = 32 };

struct connection {
    SSL *client;
    SSL *server;
};

static X509 *self_signed(EVP_PKEY *key, const EVP_MD *digest)
{
    X509 *certificate = X509_new();
    X509_NAME *name = X509_NAME_new();

    require(certificate && name &&
                X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"localhost",
                                           -1, -1, 0) &&
                X509_set_subject_name(certificate, name) &&
                X509_set_issuer_name(certificate, name) &&
                X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY_SECONDS) &&
                X509_gmtime_adj(X509_getm_notAfter(certificate), DAY_SECONDS) &&
                X509_set_pubkey(certificate, key) && X509_sign(certificate, key, digest),
            "making a certificate");
    X509_NAME_free(name);
    return certificate;
}

static struct connection connect_in_memory(SSL_CTX *client, SSL_CTX *server)
{
    const struct connection made = {SSL_new(client), SSL_new(server)};
    BIO *ends[2] = {NULL};

    require(made.client && made.server && BIO_new_bio_pair(&ends[0], 0, &ends[1], 0), "SSL_new");
    SSL_set_bio(made.client, ends[0], ends[0]);
    SSL_set_bio(made.server, ends[1], ends[1]);
    return made;
}

static void expect(SSL *end, int result, bool is_last)
{
    require(is_last ? result == 1 : SSL_get_error(end, result) == SSL_ERROR_WANT_READ,
            "a handshake");
}

// Every connection takes a flight before any takes the next. The server's two are timed.
static void shake_hands(struct row *row, const struct connection *all, size_t count)
{
    uint64_t ns = 0;

    for (int flight = 0; flight < 2; flight++) {
        for (size_t i = 0; i < count; i++) {
            expect(all[i].client, SSL_connect(all[i].client), flight);
        }
        row_start(row);
        for (size_t i = 0; i < count; i++) {
            expect(all[i].server, SSL_accept(all[i].server), flight);
        }
        row_stop(row);
        ns += row->ns;
    }
    row->ns = ns;
}

void measure_handshakes(const char *group, const char *certificate, const char *contender,
                        size_t count)
{
    const bool is_ecdsa = strcmp(certificate, "ECDSA") == 0;
    EVP_PKEY *key = is_ecdsa ? EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256")
                             : key_generate(certificate, ML_DSA_SEED);
    X509 *identity = self_signed(key, is_ecdsa ? EVP_sha256() : NULL);
    SSL_CTX *server = SSL_CTX_new(TLS_server_method());
    SSL_CTX *client = SSL_CTX_new(TLS_client_method());
    struct connection *all = allocate((count + 1) * sizeof(*all));
    struct row row = row_named("tls/%s/%s/%s", group, certificate, contender);
    struct row warm_up = row_named("warm-up");

    require(server && client && SSL_CTX_use_certificate(server, identity) &&
                SSL_CTX_use_PrivateKey(server, key) && SSL_CTX_set1_groups_list(server, group) &&
                SSL_CTX_set1_groups_list(client, group) &&
                X509_STORE_add_cert(SSL_CTX_get_cert_store(client), identity),
            "setting TLS up");
    SSL_CTX_set_verify(client, SSL_VERIFY_PEER, NULL);
    for (size_t i = 0; i <= count; i++) {
        all[i] = connect_in_memory(client, server);
    }
    shake_hands(&warm_up, all, 1);
    row.operations = count;
    shake_hands(&row, all + 1, count);
    row_print_line(&row);

    for (size_t i = 0; i <= count; i++) {
        SSL_free(all[i].client);
        SSL_free(all[i].server);
    }
    free(all);
    SSL_CTX_free(client);
    SSL_CTX_free(server);
    X509_free(identity);
    EVP_PKEY_free(key);
}
