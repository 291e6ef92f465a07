// SPDX-License-Identifier: MIT
// Turns any bytes into a sequence of checked callbacks: single calls on contexts that all threads
// share, and the operations that the predictors know, with slips that they must survive.
#ifndef SEQUENCES_SEQUENCE_H
#define SEQUENCES_SEQUENCE_H

#include <stddef.h>
#include <stdint.h>

struct choices {
    const uint8_t *next;
    size_t left;
};

// A thread's function, whose argument is a struct choices, which it uses up.
void *sequence_play(void *argument);

// For when no thread is playing.
void sequence_release_contexts(void);

#endif
