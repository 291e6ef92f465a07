/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The table of job kinds: an opcode of the batch call, and the struct sha3pl_kind
 * that a file of this folder defines for it. Known answers are checked in the
 * order of the opcodes. Whoever includes this defines SHA3PL_KIND first.
 */
SHA3PL_KIND(SHA3PL_OP_SPONGE, sha3pl_sponge_kind)
SHA3PL_KIND(SHA3PL_OP_PERMUTE, sha3pl_permute_kind)
SHA3PL_KIND(SHA3PL_OP_KEM, sha3pl_kem_kind)
SHA3PL_KIND(SHA3PL_OP_SIGNATURE, sha3pl_signature_kind)
