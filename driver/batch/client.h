/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The batch call's ioctls, for an open /dev/sha3pl or an accepted "xof" socket. */
#ifndef SHA3PL_CLIENT_H
#define SHA3PL_CLIENT_H

#include <linux/compiler_types.h>

struct sha3pl_client;

struct sha3pl_client *sha3pl_client_open(void);
void sha3pl_client_close(struct sha3pl_client *client);
long sha3pl_client_ioctl(struct sha3pl_client *client, unsigned int cmd, void __user *arg);

#endif
