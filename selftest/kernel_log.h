// SPDX-License-Identifier: MIT
#ifndef SELFTEST_KERNEL_LOG_H
#define SELFTEST_KERNEL_LOG_H

#include <stddef.h>

// Writes why the driver last refused to bind, or "" if it has bound since or the log does not say.
// Returns 0, or an errno if the log cannot be read.
int kernel_log_refusal(char *reason, size_t size);

#endif
