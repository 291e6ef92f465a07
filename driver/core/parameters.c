// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/moduleparam.h>
#include <linux/time64.h>

#include "core/parameters.h"

#define SHA3PL_POLL_MAX_US	1000

unsigned int sha3pl_poll_us = 30;
unsigned int sha3pl_timeout_ms = 200;

static int sha3pl_set_poll_us(const char *text, const struct kernel_param *param)
{
	return param_set_uint_minmax(text, param, 0, SHA3PL_POLL_MAX_US);
}

static int sha3pl_set_timeout_ms(const char *text, const struct kernel_param *param)
{
	return param_set_uint_minmax(text, param, 50, 60 * MSEC_PER_SEC);
}

module_param_call(poll_us, sha3pl_set_poll_us, param_get_uint, &sha3pl_poll_us, 0644);
MODULE_PARM_DESC(poll_us, "How long a short batch is polled before its caller sleeps (0 to 1000)");
module_param_call(timeout_ms, sha3pl_set_timeout_ms, param_get_uint, &sha3pl_timeout_ms, 0644);
MODULE_PARM_DESC(timeout_ms, "How long the device may make no progress (50 to 60000)");
