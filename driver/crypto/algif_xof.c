// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * AF_ALG type "xof". On an accepted socket, send absorbs and recv squeezes, for
 * as long as it is asked to. A send after a recv begins a new message, accept
 * clones the hash, and ioctl is the batch call.
 *
 * sendfile() and splice() of no bytes never reach a socket, so they cannot begin
 * a message: the next recv goes on with the last one's output. That is why the
 * manual begins each message with an empty send.
 */
#include <crypto/if_alg.h>
#include <linux/compat.h>
#include <linux/module.h>
#include <linux/net.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <net/sock.h>

#include "batch/client.h"
#include "compat.h"
#include "sponge/step.h"

struct xof_hash {
	struct sha3pl_sponge sponge;
	/* Bytes of a SHA-3 digest that have been read. */
	u8 digest_read;
};

struct xof_ctx {
	const struct sha3pl_function *function;
	struct sha3pl_client *client;
	/* The socket's lock guards this. */
	struct xof_hash hash;
};

static struct xof_ctx *xof_ctx(struct socket *sock)
{
	return alg_sk(sock->sk)->private;
}

static void xof_begin_message(struct xof_ctx *ctx)
{
	sha3pl_sponge_init(&ctx->hash.sponge, ctx->function);
	ctx->hash.digest_read = 0;
}

/* Each of these moves @len bytes through @buffer, or leaves the hash as it was. */
static int xof_absorb(struct xof_ctx *ctx, struct msghdr *msg, u8 *buffer, u32 len)
{
	struct sha3pl_step step = { .in = buffer, .in_len = len, .may_sleep = true };

	if (memcpy_from_msg(buffer, msg, len))
		return -EFAULT;
	if (ctx->hash.sponge.state.squeezing)
		xof_begin_message(ctx);
	sha3pl_step(&ctx->hash.sponge, &step);
	return 0;
}

static int xof_squeeze(struct xof_ctx *ctx, struct msghdr *msg, u8 *buffer, u32 len)
{
	struct sha3pl_sponge sponge = ctx->hash.sponge;
	struct sha3pl_step step = {
		.out = buffer,
		.out_len = len,
		.finish = !sponge.state.squeezing,
		.may_sleep = true,
	};
	int err;

	sha3pl_step(&sponge, &step);
	err = memcpy_to_msg(msg, buffer, len);
	if (!err) {
		ctx->hash.sponge = sponge;
		if (!ctx->function->extendable)
			ctx->hash.digest_read += len;
	}
	memzero_explicit(&sponge, sizeof(sponge));
	return err;
}

/* Any length takes the same memory. As with a pipe, a signal or a fault gives a short count. */
static int xof_transfer(struct xof_ctx *ctx, struct msghdr *msg, size_t len,
			int (*move)(struct xof_ctx *, struct msghdr *, u8 *, u32))
{
	u32 size = clamp_t(size_t, len, 1, SHA3PL_STEP_MAX);
	size_t done = 0;
	u8 *buffer;
	int err;

	if (len > MAX_RW_COUNT)
		return -EMSGSIZE;
	buffer = kmalloc(size, GFP_KERNEL_ACCOUNT);
	if (!buffer)
		return -ENOMEM;
	do {
		u32 piece = min_t(size_t, len - done, size);

		err = move(ctx, msg, buffer, piece);
		if (!err)
			done += piece;
		cond_resched();
	} while (!err && done < len && !signal_pending(current));
	kfree_sensitive(buffer);
	return done ?: err;
}

static int xof_sendmsg(struct socket *sock, struct msghdr *msg, size_t len)
{
	int result;

	if (msg->msg_flags & MSG_OOB)
		return -EINVAL;
	lock_sock(sock->sk);
	result = xof_transfer(xof_ctx(sock), msg, len, xof_absorb);
	release_sock(sock->sk);
	return result;
}

static int xof_recvmsg(struct socket *sock, struct msghdr *msg, size_t len, int flags)
{
	struct xof_ctx *ctx = xof_ctx(sock);
	int result;

	if (flags & (MSG_OOB | MSG_PEEK))
		return -EINVAL;
	lock_sock(sock->sk);
	if (!ctx->function->extendable)
		len = min_t(size_t, len, ctx->function->digest_size - ctx->hash.digest_read);
	result = xof_transfer(ctx, msg, len, xof_squeeze);
	/* The state could be run backwards to the message, so it is wiped once it is spent. */
	if (ctx->hash.digest_read == ctx->function->digest_size)
		memzero_explicit(ctx->hash.sponge.lanes, sizeof(ctx->hash.sponge.lanes));
	release_sock(sock->sk);
	return result;
}

#if SHA3PL_ACCEPT_TAKES_FLAGS
static int xof_clone(struct socket *sock, struct socket *newsock, int flags, bool arg)
#else
static int xof_clone(struct socket *sock, struct socket *newsock, struct proto_accept_arg *arg)
#endif
{
	int err = af_alg_accept(alg_sk(sock->sk)->parent, newsock, arg);

	if (err)
		return err;
	lock_sock(sock->sk);
	xof_ctx(newsock)->hash = xof_ctx(sock)->hash;
	release_sock(sock->sk);
	return 0;
}

static int xof_ioctl(struct socket *sock, unsigned int cmd, unsigned long arg)
{
	return sha3pl_client_ioctl(xof_ctx(sock)->client, cmd, (void __user *)arg);
}

#ifdef CONFIG_COMPAT
static int xof_compat_ioctl(struct socket *sock, unsigned int cmd, unsigned long arg)
{
	return sha3pl_client_ioctl(xof_ctx(sock)->client, cmd, compat_ptr(arg));
}
#endif

/* Always ready. Runtimes that put a timeout on a socket poll it before each call. */
static __poll_t xof_poll(struct file *file, struct socket *sock, poll_table *wait)
{
	return DEFAULT_POLLMASK;
}

/* Closing the client may sleep, so it is done here and not in the socket's destructor. */
static int xof_release_socket(struct socket *sock)
{
	/* An accept that failed leaves a socket without a context. */
	if (sock->sk && xof_ctx(sock))
		sha3pl_client_close(xof_ctx(sock)->client);
	return af_alg_release(sock);
}

/* Not const: af_alg_register_type() writes to it. */
static struct proto_ops xof_ops = {
	.family = PF_ALG,
	.release = xof_release_socket,
	.sendmsg = xof_sendmsg,
	.recvmsg = xof_recvmsg,
	.accept = xof_clone,
	.ioctl = xof_ioctl,
#ifdef CONFIG_COMPAT
	.compat_ioctl = xof_compat_ioctl,
#endif
	.poll = xof_poll,
	.bind = sock_no_bind,
	.connect = sock_no_connect,
	.getname = sock_no_getname,
	.listen = sock_no_listen,
	.mmap = sock_no_mmap,
	.shutdown = sock_no_shutdown,
	.socketpair = sock_no_socketpair,
};

static void xof_destruct(struct sock *sk)
{
	sock_kzfree_s(sk, alg_sk(sk)->private, sizeof(struct xof_ctx));
	af_alg_release_parent(sk);
}

static int xof_accept(void *function, struct sock *sk)
{
	struct xof_ctx *ctx = sock_kmalloc(sk, sizeof(*ctx), GFP_KERNEL_ACCOUNT);

	if (!ctx)
		return -ENOMEM;
	ctx->client = sha3pl_client_open();
	if (!ctx->client) {
		sock_kfree_s(sk, ctx, sizeof(*ctx));
		return -ENOMEM;
	}
	ctx->function = function;
	xof_begin_message(ctx);
	alg_sk(sk)->private = ctx;
	sk->sk_destruct = xof_destruct;
	return 0;
}

#ifdef AF_ALG_CRYPTOAPI_MASK
static void *xof_bind(const char *name)
#else
static void *xof_bind(const char *name, u32 type, u32 mask)
#endif
{
#ifdef AF_ALG_UNPRIVILEGED
	/* The kernel allows no SHA-3 while AF_ALG is restricted, and neither does this list. */
	static const struct af_alg_allowlist_entry none[] = { { } };
	int err = af_alg_check_restriction(name, none);

	if (err)
		return ERR_PTR(err);
#endif
	return (void *)sha3pl_function_by_name(name) ?: ERR_PTR(-ENOENT);
}

/* There is nothing to free: a bound socket holds only a pointer into a constant table. */
static void xof_unbind(void *function)
{
}

static const struct af_alg_type xof_type = {
	.name = "xof",
	.bind = xof_bind,
	.release = xof_unbind,
	.accept = xof_accept,
	.ops = &xof_ops,
	.owner = THIS_MODULE,
};

static int __init xof_init(void)
{
	return af_alg_register_type(&xof_type);
}
module_init(xof_init);

static void __exit xof_exit(void)
{
	WARN_ON(af_alg_unregister_type(&xof_type));
}
module_exit(xof_exit);

MODULE_DESCRIPTION("AF_ALG sockets for extendable-output functions, on sha3pl");
MODULE_LICENSE("Dual MIT/GPL");
