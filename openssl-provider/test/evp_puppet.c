// SPDX-License-Identifier: MIT
// evp-puppet POOL: makes the EVP calls that its input names, and answers each with a line. It knows
// nothing of sha3pl. tests/provider/evp.py writes its input. Messages are slices of the file POOL.
#include <dlfcn.h>
#include <err.h>
#include <malloc.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/provider.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SLOTS = 8, POOL_SIZE = 1 << 20, RACERS = 4, TELLTALE_SIZE = 16 };
enum { CROWD = 1000, CROWD_PIECE = 1000 };

struct command {
    EVP_MD_CTX *context;
    char word[64];
    long long a, b;
};

static EVP_MD_CTX *slots[SLOTS];
static unsigned char pool[POOL_SIZE];
static unsigned char output[POOL_SIZE];
static const unsigned char *telltale;

// Every library's blocks pass through here, where they must hold none of the watched input.
void free(void *ptr)
{
    extern void __libc_free(void *);

    if (ptr && telltale && memmem(ptr, malloc_usable_size(ptr), telltale, TELLTALE_SIZE)) {
        telltale = NULL;
        errx(EXIT_FAILURE, "input was left in memory that was freed");
    }
    __libc_free(ptr);
}

static int watch(const struct command *command)
{
    telltale = pool + command->a;
    return 1;
}

static int show(int succeeded, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; succeeded > 0 && i < size; i++) {
        putchar_unlocked("0123456789abcdef"[bytes[i] >> 4]);
        putchar_unlocked("0123456789abcdef"[bytes[i] & 15]);
    }
    return succeeded;
}

static int fetch(const struct command *command)
{
    EVP_MD *digest = EVP_MD_fetch(NULL, command->word, NULL);
    int done = digest && EVP_MD_CTX_reset(command->context) &&
               EVP_DigestInit_ex2(command->context, digest, NULL);

    if (done) {
        fputs(OSSL_PROVIDER_get0_name(EVP_MD_get0_provider(digest)), stdout);
    }
    EVP_MD_free(digest);
    return done;
}

static int legacy(const struct command *command)
{
    return EVP_DigestInit(command->context, EVP_sha3_256());
}

static void list(const char *title, const OSSL_PARAM *params)
{
    printf(" %s", title);
    for (; params && params->key; params++) {
        printf(" %s:%u", params->key, params->data_type);
    }
}

static int describe(const struct command *command)
{
    const EVP_MD *digest = EVP_MD_CTX_get0_md(command->context);

    printf("%s nid %d block %d size %d flags %lx", EVP_MD_get0_name(digest),
           EVP_MD_get_type(digest), EVP_MD_get_block_size(digest), EVP_MD_get_size(digest),
           EVP_MD_get_flags(digest));
    list("constants", EVP_MD_gettable_params(digest));
    list("settable", EVP_MD_settable_ctx_params(digest));
    list("gettable", EVP_MD_gettable_ctx_params(digest));
    return 1;
}

// Signed, and `b` bytes wide.
static int with_param(const struct command *command, int (*call)(EVP_MD_CTX *, const OSSL_PARAM *))
{
    long long value = command->a;
    const OSSL_PARAM params[] = {
        {command->word, OSSL_PARAM_INTEGER, &value, (size_t)command->b, 0},
        OSSL_PARAM_END,
    };

    return call(command->context, params);
}

static int init_again(EVP_MD_CTX *context, const OSSL_PARAM *params)
{
    return EVP_DigestInit_ex2(context, NULL, params);
}

static int restart(const struct command *command)
{
    return with_param(command, init_again);
}

static int set(const struct command *command)
{
    return with_param(command, EVP_MD_CTX_set_params);
}

static int get(const struct command *command)
{
    size_t value = 0;
    OSSL_PARAM params[] = {OSSL_PARAM_size_t(command->word, &value), OSSL_PARAM_END};

    return EVP_MD_CTX_get_params(command->context, params) > 0 && printf("%zd", (ssize_t)value);
}

static int update(const struct command *command)
{
    return EVP_DigestUpdate(command->context, pool + command->a, (size_t)command->b);
}

static int copy(const struct command *command)
{
    return EVP_MD_CTX_copy_ex(command->context, slots[command->a]);
}

static int final(const struct command *command)
{
    unsigned int size = 0;
    int done = EVP_DigestFinal_ex(command->context, output, &size);

    return show(done, output, size);
}

static int xof(const struct command *command)
{
    size_t size = (size_t)command->a;

    return show(EVP_DigestFinalXOF(command->context, output, size), output, size);
}

static int squeeze(const struct command *command)
{
    int (*call)(EVP_MD_CTX *, unsigned char *, size_t) = dlsym(RTLD_DEFAULT, "EVP_DigestSqueeze");
    size_t size = (size_t)command->a;

    if (!call) {
        errx(EXIT_FAILURE, "this OpenSSL has no EVP_DigestSqueeze");
    }
    return show(call(command->context, output, size), output, size);
}

static int hmac(const struct command *command)
{
    unsigned int size = 0;
    const unsigned char *mac = HMAC(EVP_get_digestbyname(command->word), pool, (int)command->a,
                                    pool, (size_t)command->b, output, &size);

    return show(mac != NULL, output, size);
}

static pthread_barrier_t starting_line;

static void *finish_a_copy(void *source)
{
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    unsigned char *digest = calloc(1, EVP_MAX_MD_SIZE);

    pthread_barrier_wait(&starting_line);
    if (!EVP_MD_CTX_copy_ex(context, source) || !EVP_DigestFinal_ex(context, digest, NULL)) {
        errx(EXIT_FAILURE, "a thread could not finish its copy");
    }
    EVP_MD_CTX_free(context);
    return digest;
}

static int race(const struct command *command)
{
    pthread_t racers[RACERS];

    pthread_barrier_init(&starting_line, NULL, RACERS);
    for (size_t i = 0; i < RACERS; i++) {
        pthread_create(&racers[i], NULL, finish_a_copy, command->context);
    }
    for (size_t i = 0; i < RACERS; i++) {
        void *digest = NULL;

        pthread_join(racers[i], &digest);
        show(1, digest, (size_t)EVP_MD_CTX_get_size(command->context));
        free(digest);
    }
    return pthread_barrier_destroy(&starting_line) == 0;
}

// Lets the process map only this much more.
static int limit_growth(size_t bytes)
{
    FILE *file = fopen("/proc/self/statm", "r");
    char pages[32];

    if (!file || !fgets(pages, sizeof(pages), file) || fclose(file) != 0) {
        err(EXIT_FAILURE, "/proc/self/statm");
    }
    rlim_t limit = strtoull(pages, NULL, 10) * getpagesize() + bytes;

    return setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}) == 0;
}

// Within `a` more bytes of memory, keeps many hashes going at once. Each takes the pool's first `b`
// bytes, in short pieces.
static int crowd(const struct command *command)
{
    static EVP_MD_CTX *contexts[CROWD];
    int done = limit_growth((size_t)command->a);

    for (size_t i = 0; done && i < CROWD; i++) {
        contexts[i] = EVP_MD_CTX_new();
        done = contexts[i] &&
               EVP_DigestInit_ex2(contexts[i], EVP_MD_CTX_get0_md(command->context), NULL);
        for (long long at = 0; done && at < command->b; at += CROWD_PIECE) {
            done = EVP_DigestUpdate(contexts[i], pool + at, CROWD_PIECE);
        }
    }
    for (size_t i = 0; i < CROWD; i++) {
        done = done && final(&(struct command){.context = contexts[i]});
        EVP_MD_CTX_free(contexts[i]);
    }
    return done;
}

static int obey(const char *verb, const struct command *command)
{
    static const struct {
        const char *verb;
        int (*run)(const struct command *);
    } verbs[] = {
        {"watch", watch}, {"fetch", fetch},     {"legacy", legacy}, {"describe", describe},
        {"set", set},     {"restart", restart}, {"get", get},       {"update", update},
        {"copy", copy},   {"final", final},     {"xof", xof},       {"squeeze", squeeze},
        {"hmac", hmac},   {"race", race},       {"crowd", crowd},
    };

    for (size_t i = 0; i < sizeof(verbs) / sizeof(*verbs); i++) {
        if (strcmp(verb, verbs[i].verb) == 0) {
            return verbs[i].run(command);
        }
    }
    errx(EXIT_FAILURE, "there is no command '%s'", verb);
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    struct command command;
    char verb[16];
    size_t slot = 0;

    if (!file || fread(pool, sizeof(pool), 1, file) != 1) {
        errx(EXIT_FAILURE, "usage: evp-puppet POOL, a file of %d bytes", POOL_SIZE);
    }
    fclose(file);
    for (size_t i = 0; i < SLOTS; i++) {
        slots[i] = EVP_MD_CTX_new();
    }
    // NOLINTNEXTLINE(cert-err34-c,bugprone-unchecked-string-to-number-conversion): a test's own
    while (scanf("%15s %zu %63s %lld %lld", verb, &slot, command.word, &command.a, &command.b) ==
           5) {
        command.context = slots[slot % SLOTS];
        if (obey(verb, &command) <= 0) {
            const char *reason = ERR_reason_error_string(ERR_peek_last_error());

            printf("failed: %s", reason ? reason : "");
        }
        ERR_clear_error();
        putchar('\n');
    }
    for (size_t i = 0; i < SLOTS; i++) {
        EVP_MD_CTX_free(slots[i]);
    }
    return EXIT_SUCCESS;
}
