/* SPDX-License-Identifier: MIT */
/* Carries bytes between the command's descriptors and the host's streams. */
#ifndef VBOARD_RELAY_H
#define VBOARD_RELAY_H

#include <sys/types.h>

/*
 * `ends` are init's ends of the command's input, output and error, or -1, and must not block.
 * SIGCHLD must be blocked. Returns the command's wait status, once it has ended and its output is
 * delivered. Processes that it left behind are not waited for.
 */
int relay_until_exit(pid_t command, const int ends[3]);

#endif
