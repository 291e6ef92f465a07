// SPDX-License-Identifier: MIT
// Makes the C calls that a test on the host has scripted, and reports what they return.
// tests/support/puppet.py writes the script and reads the report.
#include <dlfcn.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// At a fixed address, so that the script can hold pointers.
#define ARENA 0x10000000UL
#define ARENA_SIZE (256UL << 20)
#define MAX_ARGUMENTS 10
#define MAX_RESULTS (1 << 18)
#define MAX_THREADS 32
#define STACK_WATCHED 32768

enum operation { WRITE, READ, CALL, LOAD, FORK, DUMP, WRITE_WORDS };

struct command {
    uint32_t operation;
    // Bit n: word n is the number of an earlier result, and stands for its value.
    uint32_t indirect;
    uint64_t result;
    uint64_t words[1 + MAX_ARGUMENTS];
};

typedef intptr_t function(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t,
                          uintptr_t, uintptr_t, uintptr_t, uintptr_t);

static intptr_t results[MAX_RESULTS];

// A source of randomness for liboqs that the host can follow: 0, 1, 2 and so on, modulo 251.
void puppet_count(uint8_t *bytes, size_t len);
void puppet_count(uint8_t *bytes, size_t len)
{
    static unsigned next;

    for (size_t i = 0; i < len; i++) {
        bytes[i] = next++ % 251;
    }
}

// Another, which gives the bytes that the script has supplied.
static const uint8_t *supply;

// Returns how far the last supply was drawn.
const uint8_t *puppet_supply(const uint8_t *bytes);
const uint8_t *puppet_supply(const uint8_t *bytes)
{
    const uint8_t *end = supply;

    supply = bytes;
    return end;
}

void puppet_draw(uint8_t *bytes, size_t len);
void puppet_draw(uint8_t *bytes, size_t len)
{
    memcpy(bytes, supply, len);
    supply += len;
}

// Flips the byte's lowest bit every few microseconds.
void puppet_flip(volatile uint8_t *byte, unsigned times);
void puppet_flip(volatile uint8_t *byte, unsigned times)
{
    while (times--) {
        *byte ^= 1;
        usleep(7);
    }
}

// Puts a call's result into the arena.
void puppet_store(uintptr_t *place, uintptr_t value);
void puppet_store(uintptr_t *place, uintptr_t value)
{
    *place = value;
}

// Has a child dump its core. Returns 0 if it did.
int puppet_dump_core(void);
int puppet_dump_core(void)
{
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
        abort();
    }
    return child < 0 || waitpid(child, &status, 0) < 0 || !WCOREDUMP(status);
}

static void *pointer(uintptr_t address)
{
    return (void *)address; // NOLINT(performance-no-int-to-ptr): the script's addresses are real
}

// Unbuffered, so that a fork repeats nothing and the heap holds no copy.
static void put(const void *bytes, size_t len)
{
    for (size_t done = 0; done < len;) {
        ssize_t written = write(STDOUT_FILENO, (const char *)bytes + done, len - done);

        if (written < 0) {
            err(1, "write");
        }
        done += written;
    }
}

static void put_number(int64_t number)
{
    put(&number, sizeof(number));
}

// A target inside the arena is a symbol's name.
static uintptr_t resolve(uintptr_t target)
{
    void *found =
        target - ARENA < ARENA_SIZE ? dlsym(RTLD_DEFAULT, pointer(target)) : pointer(target);

    if (!found) {
        errx(1, "nothing to call: %s", target ? dlerror() : "a null pointer");
    }
    return (uintptr_t)found;
}

static intptr_t invoke(const uintptr_t *w)
{
    function *callee;

    memcpy((void *)&callee, w, sizeof(callee));
    return callee(w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10]);
}

static intptr_t call(uintptr_t *w)
{
    w[0] = resolve(w[0]);
    errno = 0;
    intptr_t result = invoke(w);
    const int64_t report[] = {result, errno};

    put(report, sizeof(report));
    return result;
}

// A call that the script has put in the arena, for the two functions below to make.
struct stored_call {
    uintptr_t words[1 + MAX_ARGUMENTS];
};

static void resolve_all(struct stored_call *calls, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        calls[i].words[0] = resolve(calls[i].words[0]);
    }
}

static pthread_barrier_t start_line;

static void *racer(void *stored)
{
    pthread_barrier_wait(&start_line);
    invoke(((const struct stored_call *)stored)->words);
    return NULL;
}

// Makes each call in a thread of its own, all at once.
void puppet_race(struct stored_call *calls, size_t count);
void puppet_race(struct stored_call *calls, size_t count)
{
    pthread_t threads[MAX_THREADS];

    resolve_all(calls, count);
    pthread_barrier_init(&start_line, NULL, count);
    for (size_t i = 0; i < count; i++) {
        if (i == MAX_THREADS || pthread_create(&threads[i], NULL, racer, &calls[i])) {
            errx(1, "cannot start a thread");
        }
    }
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_barrier_destroy(&start_line);
}

// Has a child make the calls in turn without end, and kills it once it has had `after_us`. Returns
// how many microseconds it then took to go, or -1 if it went in any other way.
long puppet_kill_during(struct stored_call *calls, size_t count, unsigned after_us);
long puppet_kill_during(struct stored_call *calls, size_t count, unsigned after_us)
{
    struct timespec times[2];
    int status = 0;

    resolve_all(calls, count);
    pid_t child = fork();

    if (child == 0) {
        for (size_t i = 0;; i++) {
            invoke(calls[i % count].words);
        }
    }
    usleep(after_us);
    clock_gettime(CLOCK_MONOTONIC, &times[0]);
    if (child < 0 || kill(child, SIGKILL) != 0 || waitpid(child, &status, 0) != child ||
        !WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL) {
        return -1;
    }
    clock_gettime(CLOCK_MONOTONIC, &times[1]);
    return ((times[1].tv_sec - times[0].tv_sec) * 1000000) +
           ((times[1].tv_nsec - times[0].tv_nsec) / 1000);
}

// Makes the calls in turn, again and again with another key. Returns how many bytes of the stack
// that they leave behind depend on the key.
int puppet_stack_residue(struct stored_call *calls, size_t count, uint8_t *key, size_t key_len);
int puppet_stack_residue(struct stored_call *calls, size_t count, uint8_t *key, size_t key_len)
{
    static uint8_t before[STACK_WATCHED];
    // In registers, these would be saved on that stack. The first rounds only warm up.
    static volatile int round;
    static volatile int changed;
    volatile uint8_t *stack = (uint8_t *)__builtin_frame_address(0) - STACK_WATCHED;

    resolve_all(calls, count);
    for (round = 0; round < 4; round++) {
        for (size_t i = 0; i < count; i++) {
            invoke(calls[i].words);
        }
        changed = 0;
        for (size_t i = 0; i < STACK_WATCHED; i++) {
            changed += before[i] != stack[i];
            before[i] = stack[i];
        }
        for (size_t i = 0; i < key_len; i++) {
            key[i]++;
        }
    }
    return changed;
}

void puppet_leave_on_stack(const uint8_t *key);
void puppet_leave_on_stack(const uint8_t *key)
{
    // Deep enough that the caller's next calls do not overwrite it.
    volatile uint8_t stack[1024];

    stack[0] = *key;
    (void)stack[0];
}

// Calls `target` while the kernel fails its `*nth` allocation or copy. Leaves in `*nth` whether
// the call got that far.
intptr_t puppet_fail_nth(int *nth, uintptr_t target, uintptr_t a, uintptr_t b, uintptr_t c,
                         uintptr_t d, uintptr_t e);
intptr_t puppet_fail_nth(int *nth, uintptr_t target, uintptr_t a, uintptr_t b, uintptr_t c,
                         uintptr_t d, uintptr_t e)
{
    const uintptr_t words[1 + MAX_ARGUMENTS] = {resolve(target), a, b, c, d, e};
    int control = open("/proc/thread-self/fail-nth", O_RDWR | O_CLOEXEC);
    char left = 0;

    if (control < 0 || dprintf(control, "%d", *nth) < 0) {
        err(1, "fail-nth");
    }
    intptr_t result = invoke(words);
    int error = errno;

    // A failure that is still to come may strike this read, or the write. Either way it is spent.
    *nth = pread(control, &left, 1, 0) == 1 && left == '0';
    if (write(control, "0", 1) < 0 && errno != EFAULT) {
        err(1, "fail-nth");
    }
    close(control);
    errno = error;
    return result;
}

// Every writable mapping but the arena, the stack and our own results.
static void dump(void)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char line[512];

    while (maps && fgets(line, sizeof(line), maps)) {
        char *rest = NULL;
        uintptr_t start = strtoull(line, &rest, 16);
        uintptr_t end = strtoull(rest + 1, &rest, 16);

        if (!strncmp(rest, " rw-", 4) && start - ARENA >= ARENA_SIZE && !strstr(rest, "[stack]") &&
            (uintptr_t)&results[MAX_RESULTS / 2] - start >= end - start) {
            put_number((int64_t)(end - start));
            put(pointer(start), end - start);
        }
    }
    put_number(0);
    if (!maps || fclose(maps)) {
        err(1, "/proc/self/maps");
    }
}

// The child runs the next `len` bytes of the script, and the parent waits for it.
static void run_child(const uint8_t **at, const uint8_t **end, size_t len)
{
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
        *end = *at + len;
        return;
    }
    if (child < 0 || waitpid(child, &status, 0) < 0 || status) {
        errx(1, "a child failed, with wait status %#x", status);
    }
    *at += len;
}

// The script's words have 64 bits on every board.
static void write_words(uintptr_t *to, const uint8_t **at, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t word;

        memcpy(&word, *at, sizeof(word));
        *at += sizeof(word);
        to[i] = (uintptr_t)word;
    }
}

static void run(const uint8_t *at, const uint8_t *end)
{
    while (at < end) {
        struct command command;
        uintptr_t w[1 + MAX_ARGUMENTS];

        memcpy(&command, at, sizeof(command));
        at += sizeof(command);
        for (int i = 0; i <= MAX_ARGUMENTS; i++) {
            w[i] =
                command.indirect >> i & 1 ? (uintptr_t)results[command.words[i]] : command.words[i];
        }
        if (command.result >= MAX_RESULTS) {
            errx(1, "the script is too long");
        }
        switch (command.operation) {
        case WRITE:
            memcpy(pointer(w[0]), at, w[1]);
            at += w[1];
            break;
        case WRITE_WORDS:
            write_words(pointer(w[0]), &at, w[1]);
            break;
        case READ:
            put(pointer(w[0]), w[1]);
            break;
        case CALL:
            results[command.result] = call(w);
            break;
        case LOAD:
            results[command.result] = ((const intptr_t *)pointer(w[0]))[w[1]];
            break;
        case FORK:
            run_child(&at, &end, w[0]);
            break;
        case DUMP:
            dump();
            break;
        default:
            errx(1, "unknown operation %" PRIu32, command.operation);
        }
    }
}

int main(void)
{
    // Scripts touch little of it, and a small board may have less memory than its size.
    uint8_t *arena = mmap(pointer(ARENA), ARENA_SIZE, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE | MAP_NORESERVE, -1, 0);

    if (arena == MAP_FAILED) {
        err(1, "mmap");
    }
    // The script takes the arena's last quarter.
    uint8_t *script = arena + ARENA_SIZE / 4 * 3;
    uint8_t *end = script;

    for (ssize_t got = 1; got; end += got) {
        got = read(STDIN_FILENO, end, arena + ARENA_SIZE - end);
        if (got < 0) {
            err(1, "read");
        }
    }
    run(script, end);
    return 0;
}
