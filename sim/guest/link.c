// SPDX-License-Identifier: MIT
#include "link.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/reboot.h>
#include <unistd.h>

static int uio = -1;
static volatile uint32_t *registers;
/* Shared, so that a fork does not make it copy-on-write behind the host's back. */
static volatile char *buffer;

volatile uint32_t *link_map_registers(void)
{
    uio = open("/dev/uio0", O_RDWR | O_CLOEXEC | O_NONBLOCK);
    void *mapped = uio < 0 ? MAP_FAILED
                           : mmap(NULL, LINK_REGISTER_COUNT * sizeof *registers,
                                  PROT_READ | PROT_WRITE, MAP_SHARED, uio, 0);

    return mapped == MAP_FAILED ? NULL : mapped;
}

void link_open(void)
{
    registers = link_map_registers();
    buffer = mmap(NULL, LINK_MAX_LENGTH, PROT_READ | PROT_WRITE,
                  MAP_SHARED | MAP_ANONYMOUS | MAP_LOCKED, -1, 0);
    if (!registers || buffer == MAP_FAILED) {
        /* Without init the kernel panics, and the host shows its log. */
        perror("init: opening the link to the host");
        exit(EXIT_FAILURE);
    }
    registers[LINK_BUFFER_LOW] = (uint32_t)(uintptr_t)buffer;
    registers[LINK_BUFFER_HIGH] = (uint32_t)((uint64_t)(uintptr_t)buffer >> 32);
}

static int transfer(enum link_call call, enum link_stream stream, size_t length)
{
    registers[LINK_STREAM] = stream;
    registers[LINK_LENGTH] = (uint32_t)length;
    for (;;) {
        __sync_synchronize();
        registers[LINK_CALL] = call;
        __sync_synchronize();

        int result = (int32_t)registers[LINK_RESULT];
        if (result != LINK_UNMAPPED) {
            return result;
        }
        for (size_t offset = 0; offset < length; offset += (size_t)getpagesize()) {
            (void)buffer[offset];
        }
    }
}

int link_read(enum link_stream stream, void *data, size_t capacity)
{
    int count = transfer(LINK_READ, stream, capacity);

    if (count > 0) {
        memcpy(data, (const char *)buffer, (size_t)count);
    }
    return count;
}

int link_write(enum link_stream stream, const void *data, size_t length)
{
    memcpy((char *)buffer, data, length);
    return transfer(LINK_WRITE, stream, length);
}

void link_signal(enum link_call call)
{
    registers[LINK_CALL] = call;
}

int link_await_input(void)
{
    uint32_t count;
    const uint32_t unmask = 1;

    /* UIO masks the interrupt when it fires, and stays readable until it is read. */
    if (read(uio, &count, sizeof count) > 0) {
        must(write(uio, &unmask, sizeof unmask), "unmasking the link's interrupt");
    }
    return uio;
}

void link_finish(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf((char *)buffer, LINK_MAX_LENGTH, format, arguments);
    va_end(arguments);
    transfer(LINK_WRITE, LINK_REPORT, strlen((const char *)buffer));
    sync();
    reboot(RB_POWER_OFF);
    exit(EXIT_FAILURE);
}

int must(long result, const char *doing)
{
    if (result < 0) {
        link_finish("error %s: %s\n", doing, strerror(errno));
    }
    return (int)result;
}
