/* SPDX-License-Identifier: MIT */
/* The board's end of link_registers.h. */
#ifndef VBOARD_LINK_H
#define VBOARD_LINK_H

#include <stddef.h>
#include <stdint.h>

#include "link_registers.h"

/* Gives NULL on failure. */
volatile uint32_t *link_map_registers(void);

/* For init alone, as is all that follows. */
void link_open(void);

/* Gives the count of bytes, 0 at the end, or LINK_NOT_READY. */
int link_read(enum link_stream stream, void *data, size_t capacity);

/* Gives `length`, at most LINK_MAX_LENGTH, or LINK_REFUSED. */
int link_write(enum link_stream stream, const void *data, size_t length);

/* Makes a call that carries no data. */
void link_signal(enum link_call call);

/* After LINK_NOT_READY: a descriptor that becomes readable when there is input. */
int link_await_input(void);

/* Adds a line to the report, and turns the board off. */
_Noreturn void link_finish(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* If `result` is negative, ends the run with errno's text and what was being done. */
int must(long result, const char *doing);

#endif
