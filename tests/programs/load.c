// SPDX-License-Identifier: MIT
// Hashes from many threads, by every way into the driver, and checks each result against OpenSSL.
// Prints the permutations that the hashes take, and the descriptors that were left open.
#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <linux/if_alg.h>
#include <openssl/evp.h>
#include <pthread.h>
#include <sched.h>
#include <sha3pl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define CASES 42
#define MAX_THREADS 64
#define MAX_DIGEST 64
#define MAX_LEN (1 << 24)
#define TIMER_US 100

static const struct function {
    const char *name;
    enum sha3pl_function id;
    size_t rate;
    size_t size;
} functions[] = {
    {"sha3-224", SHA3PL_SHA3_224, 144, 28}, {"sha3-256", SHA3PL_SHA3_256, 136, 32},
    {"sha3-384", SHA3PL_SHA3_384, 104, 48}, {"sha3-512", SHA3PL_SHA3_512, 72, 64},
    {"shake128", SHA3PL_SHAKE128, 168, 32}, {"shake256", SHA3PL_SHAKE256, 136, 64},
};

struct hash {
    const struct function *function;
    const uint8_t *message;
    size_t len;
    uint8_t digest[MAX_DIGEST];
};

static struct hash cases[CASES];
static pthread_barrier_t start;
static atomic_ulong permutations;
static unsigned long rounds;

static void by_library(const struct hash *hash, uint8_t *digest)
{
    if (sha3pl_hash(hash->function->id, hash->message, hash->len, digest, hash->function->size)) {
        errx(1, "sha3pl_hash refused a request");
    }
}

// Parent and child each finish the same half-done hash, so the second half is hashed twice.
static void by_library_across_fork(const struct hash *hash, uint8_t *digest)
{
    size_t half = hash->len / 2;
    struct sha3pl_ctx ctx;
    int status = 0;

    sha3pl_init(&ctx, hash->function->id);
    sha3pl_absorb(&ctx, hash->message, half);
    pid_t child = fork();

    sha3pl_absorb(&ctx, hash->message + half, hash->len - half);
    sha3pl_final(&ctx, digest, hash->function->size);
    if (child == 0) {
        _exit(memcmp(digest, hash->digest, hash->function->size) != 0);
    }
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0 || status) {
        errx(1, "a child of fork went wrong");
    }
    permutations += hash->len / hash->function->rate + 1 - half / hash->function->rate;
}

static void by_socket(const struct hash *hash, uint8_t *digest, const char *type,
                      const char *suffix)
{
    struct sockaddr_alg address = {.salg_family = AF_ALG};
    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);

    (void)snprintf((char *)address.salg_type, sizeof(address.salg_type), "%s", type);
    (void)snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s-sha3pl%s",
                   hash->function->name, suffix);
    if (bound < 0 ||
        TEMP_FAILURE_RETRY(bind(bound, (struct sockaddr *)&address, sizeof(address)))) {
        err(1, "bind %s", address.salg_name);
    }
    int fd = accept4(bound, NULL, NULL, SOCK_CLOEXEC);

    for (size_t sent = 0; sent < hash->len;) {
        ssize_t count = send(fd, hash->message + sent, hash->len - sent, MSG_MORE);

        if (count < 0) {
            err(1, "send to %s", address.salg_name);
        }
        sent += count;
    }
    if (recv(fd, digest, hash->function->size, 0) != (ssize_t)hash->function->size) {
        err(1, "recv from %s", address.salg_name);
    }
    close(fd);
    close(bound);
}

static void *work(void *seed)
{
    pthread_barrier_wait(&start);
    for (unsigned long round = 0; round < rounds; round++) {
        const struct hash *hash = &cases[rand_r(seed) % CASES];
        // Every thread's first call is the library's, to race for the route.
        int way = round ? rand_r(seed) % 6 : 0;
        uint8_t digest[MAX_DIGEST] = {0};

        if (way <= 1) {
            by_library(hash, digest);
        } else if (way == 2) {
            by_library_across_fork(hash, digest);
        } else {
            by_socket(hash, digest, way == 3 ? "xof" : "hash", way == 4 ? "-sync" : "");
        }
        if (memcmp(digest, hash->digest, hash->function->size) != 0) {
            errx(1, "wrong %s of %zu bytes, by way %d", hash->function->name, hash->len, way);
        }
        permutations += hash->len / hash->function->rate + 1;
    }
    return NULL;
}

static void make_case(struct hash *hash, const struct function *function, const uint8_t *message,
                      size_t len)
{
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();

    *hash = (struct hash){.function = function, .message = message, .len = len};
    if (!ctx || !EVP_DigestInit(ctx, EVP_get_digestbyname(function->name)) ||
        !EVP_DigestUpdate(ctx, message, len) ||
        !(sha3pl_digest_size(function->id)
              ? EVP_DigestFinal(ctx, hash->digest, NULL)
              : EVP_DigestFinalXOF(ctx, hash->digest, function->size))) {
        errx(1, "OpenSSL cannot do %s", function->name);
    }
    EVP_MD_CTX_free(ctx);
}

// Lengths from `min_len` up, spread over `doublings` powers of two.
static void make_cases(size_t min_len, unsigned long doublings)
{
    if (!min_len || min_len > MAX_LEN || doublings > 20 || min_len << doublings > MAX_LEN) {
        errx(2, "lengths must be from 1 to %d", MAX_LEN);
    }
    size_t size = 2 * (min_len << doublings) + CASES;
    uint8_t *bytes = malloc(size);
    unsigned seed = 202;

    if (!bytes) {
        err(1, "malloc");
    }
    for (size_t i = 0; i < size; i++) {
        seed = seed * 1664525 + 1013904223;
        bytes[i] = seed >> 24;
    }
    for (unsigned i = 0; i < CASES; i++) {
        size_t floor = min_len << (rand_r(&seed) % (doublings + 1));

        make_case(&cases[i], &functions[i % 6], bytes + i, floor + rand_r(&seed) % floor);
    }
}

static int count_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;

    if (!folder) {
        err(1, "/proc/self/fd");
    }
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count;
}

static void ignore(int signal)
{
    (void)signal;
}

static void make_trouble(const char *kind)
{
    const struct itimerval often = {{0, TIMER_US}, {0, TIMER_US}};

    if (!strcmp(kind, "fifo")) {
        // Above a threaded interrupt's 50.
        if (sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 90})) {
            err(1, "sched_setscheduler");
        }
    } else if (!strcmp(kind, "signals")) {
        if (sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL) ||
            setitimer(ITIMER_REAL, &often, NULL)) {
            err(1, "setitimer");
        }
    } else {
        errx(2, "no such trouble: %s", kind);
    }
}

int main(int argc, char **argv)
{
    unsigned long count = argc < 5 ? 0 : strtoul(argv[1], NULL, 10);
    pthread_t threads[MAX_THREADS];
    unsigned seeds[MAX_THREADS];
    sigset_t alarm;

    if (!count || count > MAX_THREADS) {
        errx(2, "usage: %s THREADS ROUNDS MIN_LEN DOUBLINGS [fifo] [signals]", argv[0]);
    }
    rounds = strtoul(argv[2], NULL, 10);
    make_cases(strtoul(argv[3], NULL, 10), strtoul(argv[4], NULL, 10));
    for (int i = 5; i < argc; i++) {
        make_trouble(argv[i]);
    }
    int descriptors = count_descriptors();

    pthread_barrier_init(&start, NULL, count);
    for (unsigned i = 0; i < count; i++) {
        seeds[i] = i;
        if (pthread_create(&threads[i], NULL, work, &seeds[i])) {
            errx(1, "cannot start a thread");
        }
    }
    // Leaves the timer's signals to the threads that hash.
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &alarm, NULL);
    for (unsigned i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    printf("%lu %d\n", (unsigned long)permutations, count_descriptors() - descriptors);
    return 0;
}
