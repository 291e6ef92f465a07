// SPDX-License-Identifier: MIT
// libsha3pl: the SHA-3 family, on the sha3pl accelerator when that is faster, and post-quantum KEMs
// and signatures in its engine.
//
// Every call may be made from any thread, and on either side of a fork. A context is plain data
// that one thread uses at a time: copy it by assignment to clone a hash.
//
// A call that returns int gives 0, or -EINVAL for a bad argument. One that fails changes nothing.
// No hash fails because of the accelerator, unless sha3pl_require_hardware asks for that: software
// finishes the work. errno is left as it was.
// A pointer to bytes may be NULL if its length is 0. No buffer may overlap a context.
#ifndef SHA3PL_H
#define SHA3PL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHA3PL_API __attribute__((visibility("default")))

enum sha3pl_function {
    SHA3PL_SHA3_224 = 1,
    SHA3PL_SHA3_256 = 2,
    SHA3PL_SHA3_384 = 3,
    SHA3PL_SHA3_512 = 4,
    SHA3PL_SHAKE128 = 5,
    SHA3PL_SHAKE256 = 6,
    SHA3PL_KECCAK_256 = 7, // SHA3-256 with the padding from before FIPS 202, as Ethereum has it
};

// The length of a function's digest in bytes; 0 for SHAKE and for an unknown function.
SHA3PL_API size_t sha3pl_digest_size(enum sha3pl_function function);

// One-shot calls

// Hashes `in` into `out`, which may overlap it. `out_len` is the digest's size, or any length for
// SHAKE.
SHA3PL_API int sha3pl_hash(enum sha3pl_function function, const void *in, size_t in_len, void *out,
                           size_t out_len);

// The arguments of one sha3pl_hash.
struct sha3pl_request {
    enum sha3pl_function function;
    const void *in;
    size_t in_len;
    void *out;
    size_t out_len;
};

// Does any number of independent hashes, in as few trips to the accelerator as it can. An output
// may overlap its own input, but no buffer of another request.
SHA3PL_API int sha3pl_hash_batch(const struct sha3pl_request *requests, size_t count);

// Incremental calls: init, any number of absorbs, then final, or any number of squeezes.

struct sha3pl_ctx {
    uint64_t opaque[32];
};

SHA3PL_API int sha3pl_init(struct sha3pl_ctx *ctx, enum sha3pl_function function);

// Adds to the message. Fails after the first squeeze, after final, and for TupleHash.
SHA3PL_API int sha3pl_absorb(struct sha3pl_ctx *ctx, const void *in, size_t in_len);

// Adds `len` bytes of a seekable file, from `offset`, and leaves the file's own offset alone. The
// accelerator reads the page cache, so this beats reading or mapping a large file. Besides -EINVAL,
// it fails with -ENODATA if the file ends first or those bytes change during the call, or with
// pread's error negated. A change is seen by the file's size and time of modification.
SHA3PL_API int sha3pl_absorb_file(struct sha3pl_ctx *ctx, int fd, uint64_t offset, uint64_t len);

// Ends the message with the `count` low bits of `bits`, 0 to 7 of them. As in FIPS 202, the least
// significant comes first. The other bits must be zero. Only squeezes and final may follow.
// Not for KMAC or TupleHash.
SHA3PL_API int sha3pl_absorb_last_bits(struct sha3pl_ctx *ctx, uint8_t bits, unsigned count);

// For an XOF only, such as SHAKE: ends the message if need be, and gives the next `out_len` bytes.
SHA3PL_API int sha3pl_squeeze(struct sha3pl_ctx *ctx, void *out, size_t out_len);

// Gives the digest, or an XOF's next `out_len` bytes, and wipes the context.
SHA3PL_API int sha3pl_final(struct sha3pl_ctx *ctx, void *out, size_t out_len);

// Abandons a hash, leaving nothing of it in the context.
SHA3PL_API void sha3pl_wipe(struct sha3pl_ctx *ctx);

// HMAC (FIPS 198-1), with one of the four SHA-3 functions. The key has any length, and `out_len` is
// the digest's size. A context is as secret as its key. To use a key often, init once and clone.

// `out` may overlap `key` and `in`.
SHA3PL_API int sha3pl_hmac(enum sha3pl_function function, const void *key, size_t key_len,
                           const void *in, size_t in_len, void *out, size_t out_len);

struct sha3pl_hmac_ctx {
    uint64_t opaque[64];
};

// After init, each of these is as the call of the same name above.
SHA3PL_API int sha3pl_hmac_init(struct sha3pl_hmac_ctx *ctx, enum sha3pl_function function,
                                const void *key, size_t key_len);
SHA3PL_API int sha3pl_hmac_absorb(struct sha3pl_hmac_ctx *ctx, const void *in, size_t in_len);
SHA3PL_API int sha3pl_hmac_absorb_file(struct sha3pl_hmac_ctx *ctx, int fd, uint64_t offset,
                                       uint64_t len);
SHA3PL_API int sha3pl_hmac_final(struct sha3pl_hmac_ctx *ctx, void *out, size_t out_len);
SHA3PL_API void sha3pl_hmac_wipe(struct sha3pl_hmac_ctx *ctx);

// The derived functions of NIST SP 800-185. Each call takes only its own family's names.
//
// Every length is in bytes, and may be anything from 0. `custom` is the customization string, S.
// In a one-shot call, `out` may overlap any input.
//
// cSHAKE and the names with XOF give a stream, which may be squeezed in pieces. The others' output
// depends on its length, so they refuse a squeeze: final gives all of it.
enum sha3pl_derived {
    SHA3PL_CSHAKE128 = 0x10,
    SHA3PL_CSHAKE256 = 0x11,
    SHA3PL_KMAC128 = 0x20,
    SHA3PL_KMAC256 = 0x21,
    SHA3PL_KMACXOF128 = 0x22,
    SHA3PL_KMACXOF256 = 0x23,
    SHA3PL_TUPLEHASH128 = 0x30,
    SHA3PL_TUPLEHASH256 = 0x31,
    SHA3PL_TUPLEHASHXOF128 = 0x32,
    SHA3PL_TUPLEHASHXOF256 = 0x33,
    SHA3PL_PARALLELHASH128 = 0x40,
    SHA3PL_PARALLELHASH256 = 0x41,
    SHA3PL_PARALLELHASHXOF128 = 0x42,
    SHA3PL_PARALLELHASHXOF256 = 0x43,
};

// `name`, N, is for functions that NIST defines: leave it empty. With `custom` empty too, this is
// SHAKE.
SHA3PL_API int sha3pl_cshake(enum sha3pl_derived function, const void *name, size_t name_len,
                             const void *custom, size_t custom_len, const void *in, size_t in_len,
                             void *out, size_t out_len);

// Takes the place of sha3pl_init.
SHA3PL_API int sha3pl_cshake_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function,
                                  const void *name, size_t name_len, const void *custom,
                                  size_t custom_len);

// For its full strength, the key needs 16 bytes for KMAC128 and 32 for KMAC256.
SHA3PL_API int sha3pl_kmac(enum sha3pl_derived function, const void *key, size_t key_len,
                           const void *custom, size_t custom_len, const void *in, size_t in_len,
                           void *out, size_t out_len);

// Takes the place of sha3pl_init. The context is as secret as the key.
SHA3PL_API int sha3pl_kmac_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function,
                                const void *key, size_t key_len, const void *custom,
                                size_t custom_len);

struct sha3pl_item {
    const void *bytes;
    size_t len;
};

// Hashes a sequence of strings, so that ("ab", "c") and ("a", "bc") differ.
SHA3PL_API int sha3pl_tuplehash(enum sha3pl_derived function, const void *custom, size_t custom_len,
                                const struct sha3pl_item *items, size_t count, void *out,
                                size_t out_len);

// These take the places of sha3pl_init and sha3pl_absorb. Each add is one item, even if empty.
SHA3PL_API int sha3pl_tuplehash_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function,
                                     const void *custom, size_t custom_len);
SHA3PL_API int sha3pl_tuplehash_add(struct sha3pl_ctx *ctx, const void *bytes, size_t len);

// `block_size`, B, is at least 1, and the result depends on it. The blocks go in batches.
SHA3PL_API int sha3pl_parallelhash(enum sha3pl_derived function, size_t block_size,
                                   const void *custom, size_t custom_len, const void *in,
                                   size_t in_len, void *out, size_t out_len);

struct sha3pl_parallelhash_ctx {
    uint64_t opaque[64];
};

// After init, each of these is as the call of the same name above. An absorb may end anywhere, but
// only the whole blocks within one share a batch.
SHA3PL_API int sha3pl_parallelhash_init(struct sha3pl_parallelhash_ctx *ctx,
                                        enum sha3pl_derived function, size_t block_size,
                                        const void *custom, size_t custom_len);
SHA3PL_API int sha3pl_parallelhash_absorb(struct sha3pl_parallelhash_ctx *ctx, const void *in,
                                          size_t in_len);
SHA3PL_API int sha3pl_parallelhash_squeeze(struct sha3pl_parallelhash_ctx *ctx, void *out,
                                           size_t out_len);
SHA3PL_API int sha3pl_parallelhash_final(struct sha3pl_parallelhash_ctx *ctx, void *out,
                                         size_t out_len);
SHA3PL_API void sha3pl_parallelhash_wipe(struct sha3pl_parallelhash_ctx *ctx);

// The bare permutation

// FIPS 202's lane (x, y) is lanes[x + 5 * y]. In memory, that is the standard's string of 200
// bytes.
struct sha3pl_lanes {
    uint64_t lanes[25];
};

// Applies Keccak-f[1600], all 24 rounds, to each of `count` states in place. A 64-bit CPU does
// this sooner than it can send them, so there only SHA3PL_OFFLOAD_ALWAYS uses the accelerator.
SHA3PL_API int sha3pl_permute(struct sha3pl_lanes *states, size_t count);

// Key encapsulation: ML-KEM (FIPS 203) and round-3 Kyber, in the accelerator's post-quantum engine.
//
// The library has no software for these, so unlike the calls above they can fail:
//   -EINVAL        an unknown scheme or step, or a NULL buffer
//   -EMSGSIZE      a length is not the one that sha3pl_kem_sizes gives
//   -EKEYREJECTED  an ML-KEM key failed the check of FIPS 203, section 7.2 or 7.3; or a SABER
//                  secret key has a coefficient that key generation cannot give
//   -ENODEV        there is no engine for this scheme, or the policy is SHA3PL_OFFLOAD_NEVER
//   -EIO           the accelerator failed
//   -EDQUOT, -ENOMEM, -EFAULT  the driver refused; or getrandom(2)'s error, negated
// After the first two nothing has changed. After any other, every byte of the outputs is zero.
// No output may overlap another buffer. Keys and ciphertexts are the standards' own bytes.

enum sha3pl_kem {
    SHA3PL_ML_KEM_512 = 1,
    SHA3PL_ML_KEM_768 = 2,
    SHA3PL_ML_KEM_1024 = 3,
    SHA3PL_KYBER_512 = 4,
    SHA3PL_KYBER_768 = 5,
    SHA3PL_KYBER_1024 = 6,
    // These were not standardised, and only the `all` bitstream has them. Do not choose them for
    // new work. A CPA key must be used for one ciphertext only.
    SHA3PL_NEWHOPE_512_CPA = 16,
    SHA3PL_NEWHOPE_1024_CPA = 17,
    SHA3PL_NEWHOPE_512_CCA = 18,
    SHA3PL_NEWHOPE_1024_CCA = 19,
    SHA3PL_LIGHTSABER = 20,
    SHA3PL_SABER = 21,
    SHA3PL_FIRESABER = 22,
};

// Lengths in bytes that are the same for every scheme.
#define SHA3PL_KEM_SHARED_SECRET 32
#define SHA3PL_KEM_ENCAPS_SEED 32
// And one that is for ML-KEM and Kyber.
#define SHA3PL_KEM_KEYGEN_SEED 64
// Buffers this long have room for any scheme's.
#define SHA3PL_KEM_MAX_PUBLIC_KEY 1824
#define SHA3PL_KEM_MAX_SECRET_KEY 3680
#define SHA3PL_KEM_MAX_CIPHERTEXT 2208
#define SHA3PL_KEM_MAX_KEYGEN_SEED 96

struct sha3pl_kem_sizes {
    size_t public_key;
    size_t secret_key;
    size_t ciphertext;
    size_t keygen_seed;
};

// A scheme's lengths in bytes; NULL for an unknown scheme. It needs no engine.
SHA3PL_API const struct sha3pl_kem_sizes *sha3pl_kem_sizes(enum sha3pl_kem kem);

// Its name, such as "ML-KEM-768" or "Kyber768"; NULL for an unknown scheme.
SHA3PL_API const char *sha3pl_kem_name(enum sha3pl_kem kem);

// Asks the driver. Gives 0 if the engine runs this scheme now, and else -ENODEV or -EINVAL.
SHA3PL_API int sha3pl_kem_probe(enum sha3pl_kem kem);

// Makes a pair of keys, from getrandom(2).
SHA3PL_API int sha3pl_kem_keygen(enum sha3pl_kem kem, void *public_key, size_t public_key_len,
                                 void *secret_key, size_t secret_key_len);

// Makes a shared secret, from getrandom(2), and the ciphertext that carries it to the key's owner.
SHA3PL_API int sha3pl_kem_encaps(enum sha3pl_kem kem, const void *public_key, size_t public_key_len,
                                 void *ciphertext, size_t ciphertext_len, void *shared_secret,
                                 size_t shared_secret_len);

// Recovers the shared secret. A bad ciphertext is no error: it gives a secret that nobody shares.
SHA3PL_API int sha3pl_kem_decaps(enum sha3pl_kem kem, const void *secret_key, size_t secret_key_len,
                                 const void *ciphertext, size_t ciphertext_len, void *shared_secret,
                                 size_t shared_secret_len);

// The derandomised forms take their random bytes from `seed`, which is as secret as the result.
// Key generation's is FIPS 203's d and then z. Encapsulation's is m, and must never be used twice.
SHA3PL_API int sha3pl_kem_keygen_derand(enum sha3pl_kem kem, const void *seed, size_t seed_len,
                                        void *public_key, size_t public_key_len, void *secret_key,
                                        size_t secret_key_len);
SHA3PL_API int sha3pl_kem_encaps_derand(enum sha3pl_kem kem, const void *seed, size_t seed_len,
                                        const void *public_key, size_t public_key_len,
                                        void *ciphertext, size_t ciphertext_len,
                                        void *shared_secret, size_t shared_secret_len);

enum sha3pl_kem_step {
    SHA3PL_KEYGEN = 1,
    SHA3PL_ENCAPS = 2,
    SHA3PL_DECAPS = 3,
};

// The arguments of one of those calls. A buffer that the call does not take is ignored, and one
// that is its input is only read. If `seed` is NULL and `seed_len` 0, getrandom(2) gives the seed.
struct sha3pl_kem_request {
    enum sha3pl_kem kem;
    enum sha3pl_kem_step step;
    const void *seed;
    size_t seed_len;
    void *public_key;
    size_t public_key_len;
    void *secret_key;
    size_t secret_key_len;
    void *ciphertext;
    size_t ciphertext_len;
    void *shared_secret;
    size_t shared_secret_len;
    int status; // set to what that call would have returned
};

// Does any number of independent requests, of any schemes and steps, and sleeps while the engine
// works. One that fails does not stop the others. Gives the first `status` that is not 0, or 0.
SHA3PL_API int sha3pl_kem_batch(struct sha3pl_kem_request *requests, size_t count);

// Signatures: ML-DSA (FIPS 204), SLH-DSA (FIPS 205) and SPHINCS+, in the same engine.
//
// These fail as the KEM calls do, and zero their outputs in the same way. They can also give:
//   -EBADMSG       the signature is not valid, or has the wrong length
//   -EMSGSIZE      also for a context of over 255 bytes, or one where none is allowed
//   -EKEYREJECTED  an ML-DSA secret key is so malformed that no attempt at signing succeeds
// Take a signature for valid only on 0. Only -EBADMSG says that it is not: after any other error,
// it has not been judged. No output may overlap another buffer.

enum sha3pl_sig {
    SHA3PL_ML_DSA_44 = 7,
    SHA3PL_ML_DSA_65 = 8,
    SHA3PL_ML_DSA_87 = 9,
    SHA3PL_SLH_DSA_SHAKE_128S = 10,
    SHA3PL_SLH_DSA_SHAKE_128F = 11,
    SHA3PL_SLH_DSA_SHAKE_192S = 12,
    SHA3PL_SLH_DSA_SHAKE_192F = 13,
    SHA3PL_SLH_DSA_SHAKE_256S = 14,
    SHA3PL_SLH_DSA_SHAKE_256F = 15,
    // The "simple" sets, as liboqs 0.13 has them. They take no context.
    SHA3PL_SPHINCS_SHAKE_128S = 16,
    SHA3PL_SPHINCS_SHAKE_128F = 17,
    SHA3PL_SPHINCS_SHAKE_192S = 18,
    SHA3PL_SPHINCS_SHAKE_192F = 19,
    SHA3PL_SPHINCS_SHAKE_256S = 20,
    SHA3PL_SPHINCS_SHAKE_256F = 21,
};

#define SHA3PL_SIG_MU 64
#define SHA3PL_SIG_MAX_CONTEXT 255
// Buffers this long have room for any scheme's.
#define SHA3PL_SIG_MAX_PUBLIC_KEY 2592
#define SHA3PL_SIG_MAX_SECRET_KEY 4896
#define SHA3PL_SIG_MAX_SIGNATURE 49856
#define SHA3PL_SIG_MAX_KEYGEN_SEED 96
#define SHA3PL_SIG_MAX_SIGN_SEED 32

struct sha3pl_sig_sizes {
    size_t public_key;
    size_t secret_key;
    size_t signature;
    size_t keygen_seed;
    size_t sign_seed;
};

// These three are as for KEMs. A name is such as "ML-DSA-65" or "SLH-DSA-SHAKE-128f".
SHA3PL_API const struct sha3pl_sig_sizes *sha3pl_sig_sizes(enum sha3pl_sig sig);
SHA3PL_API const char *sha3pl_sig_name(enum sha3pl_sig sig);
SHA3PL_API int sha3pl_sig_probe(enum sha3pl_sig sig);

enum sha3pl_form {
    SHA3PL_PURE = 0,    // a message and its context
    SHA3PL_ENCODED = 1, // the standards' M', signed as it is: for their pre-hash variants
    SHA3PL_MU = 2,      // for ML-DSA: its hash of the key and M', of SHA3PL_SIG_MU bytes
};

// What is signed. It may have any length. Only SHA3PL_PURE takes a context.
struct sha3pl_message {
    const void *bytes;
    size_t len;
    const void *context;
    size_t context_len;
    enum sha3pl_form form;
};

// Makes a pair of keys, from getrandom(2).
SHA3PL_API int sha3pl_sig_keygen(enum sha3pl_sig sig, void *public_key, size_t public_key_len,
                                 void *secret_key, size_t secret_key_len);

// The seed is as secret as the key. It is FIPS 204's xi, or FIPS 205's SK.seed, SK.prf and PK.seed.
SHA3PL_API int sha3pl_sig_keygen_derand(enum sha3pl_sig sig, const void *seed, size_t seed_len,
                                        void *public_key, size_t public_key_len, void *secret_key,
                                        size_t secret_key_len);

// Makes a hedged signature, from getrandom(2). The standards prefer this to the next.
SHA3PL_API int sha3pl_sig_sign(enum sha3pl_sig sig, const void *secret_key, size_t secret_key_len,
                               const struct sha3pl_message *message, void *signature,
                               size_t signature_len);

SHA3PL_API int sha3pl_sig_sign_deterministic(enum sha3pl_sig sig, const void *secret_key,
                                             size_t secret_key_len,
                                             const struct sha3pl_message *message, void *signature,
                                             size_t signature_len);

// Hedged, with the caller's random bytes: FIPS 204's rnd, or FIPS 205's addrnd.
SHA3PL_API int sha3pl_sig_sign_derand(enum sha3pl_sig sig, const void *seed, size_t seed_len,
                                      const void *secret_key, size_t secret_key_len,
                                      const struct sha3pl_message *message, void *signature,
                                      size_t signature_len);

SHA3PL_API int sha3pl_sig_verify(enum sha3pl_sig sig, const void *public_key, size_t public_key_len,
                                 const struct sha3pl_message *message, const void *signature,
                                 size_t signature_len);

enum sha3pl_sig_step {
    SHA3PL_SIG_KEYGEN = 1,
    SHA3PL_SIG_SIGN = 2,
    SHA3PL_SIG_SIGN_DETERMINISTIC = 3,
    SHA3PL_SIG_VERIFY = 4,
};

// The arguments of one of those calls, with the rules of struct sha3pl_kem_request.
struct sha3pl_sig_request {
    enum sha3pl_sig sig;
    enum sha3pl_sig_step step;
    const void *seed;
    size_t seed_len;
    void *public_key;
    size_t public_key_len;
    void *secret_key;
    size_t secret_key_len;
    void *signature;
    size_t signature_len;
    struct sha3pl_message message;
    int status;
};

// As sha3pl_kem_batch. So it gives 0 only if every signature that it was to verify is valid.
SHA3PL_API int sha3pl_sig_batch(struct sha3pl_sig_request *requests, size_t count);

// Signing or verifying a message that comes in pieces: init, any number of absorbs, then final.
struct sha3pl_sig_ctx {
    uint64_t opaque[112];
};

// The request's message is the start of the whole, and may be empty. It cannot be SHA3PL_MU. Its
// other buffers are used until final, and must stay as they are. Its `status` is not set.
SHA3PL_API int sha3pl_sig_init(struct sha3pl_sig_ctx *ctx,
                               const struct sha3pl_sig_request *request);

// As sha3pl_absorb and sha3pl_absorb_file, but after any failure final fails too.
SHA3PL_API int sha3pl_sig_absorb(struct sha3pl_sig_ctx *ctx, const void *in, size_t in_len);
SHA3PL_API int sha3pl_sig_absorb_file(struct sha3pl_sig_ctx *ctx, int fd, uint64_t offset,
                                      uint64_t len);

// Signs or verifies, and wipes the context. SLH-DSA and SPHINCS+ read a message twice to sign it.
// So for them the first final gives -EAGAIN: absorb the whole message again, with its start, and
// call final once more. That gives -ENODATA if the two messages differ.
SHA3PL_API int sha3pl_sig_final(struct sha3pl_sig_ctx *ctx);

// Abandons the work, leaving nothing of it in the context.
SHA3PL_API void sha3pl_sig_wipe(struct sha3pl_sig_ctx *ctx);

// Routes

enum sha3pl_offload {
    SHA3PL_OFFLOAD_AUTO = 0,   // work that software finishes sooner stays in software
    SHA3PL_OFFLOAD_ALWAYS = 1, // every permutation goes to the accelerator, if there is one
    SHA3PL_OFFLOAD_NEVER = 2,  // software only, and no system call
};

// Sets the policy for the whole process, overriding the environment's SHA3PL_OFFLOAD.
SHA3PL_API int sha3pl_set_offload(enum sha3pl_offload offload);

// Under SHA3PL_OFFLOAD_AUTO, work of fewer permutations than the threshold stays in software. A
// hash takes one permutation a block. On a 64-bit CPU an incremental call needs two more than that,
// as its state travels too. This sets the threshold for the whole process, to 1 or more, overriding
// the environment's SHA3PL_THRESHOLD. sha3pl-selftest prints the best value for a board.
SHA3PL_API int sha3pl_set_threshold(uint32_t permutations);

// The threshold in force.
SHA3PL_API uint32_t sha3pl_threshold(void);

enum sha3pl_route {
    SHA3PL_ROUTE_SOFTWARE = 0,
    SHA3PL_ROUTE_AF_ALG = 1, // a socket of type "xof"
    SHA3PL_ROUTE_DEVICE = 2, // /dev/sha3pl
};

// The route that offloaded work takes: the first that works of AF_ALG, the device and software.
// A process in software looks again now and then, while it has work that is worth a trip.
SHA3PL_API enum sha3pl_route sha3pl_route(void);

// "af_alg", "device" or "software"; NULL for any other value.
SHA3PL_API const char *sha3pl_route_name(enum sha3pl_route route);

// Writes a line of text, as snprintf does: why that route was taken, or that its accelerator has
// gone since; and how many batches have failed, and why the last one did.
SHA3PL_API size_t sha3pl_route_reason(char *text, size_t size);

// Falling back

// With `required` not 0, hashing that is worth a trip fails if the accelerator cannot do it. This
// is for the whole process, and overrides the environment's SHA3PL_REQUIRE_HARDWARE.
//
// Such a call gives -ENODEV, and so does every later call on its context or a clone. Software has
// still done the work, so a caller that ignores the result never takes a wrong digest. What stays
// in software by choice, below the threshold or under SHA3PL_OFFLOAD_NEVER, does not fail.
SHA3PL_API int sha3pl_require_hardware(int required);

// 1 if hardware is required, else 0.
SHA3PL_API int sha3pl_hardware_required(void);

// The rest is for a program that has software of its own for KEMs or signatures, as the plugin and
// the provider have.

// 1 if the user wants the engine for them; 0 under SHA3PL_PQ=hashing or SHA3PL_OFFLOAD_NEVER.
SHA3PL_API int sha3pl_whole_operations(void);

enum sha3pl_work {
    SHA3PL_WORK_HASHING = 0,
    SHA3PL_WORK_KEM = 1,
    SHA3PL_WORK_SIGNATURE = 2,
};

// Call this before that software does an operation in the engine's place. It counts it, and tells
// a user who has set SHA3PL_VERBOSE=1. Gives 0, or -ENODEV if hardware is required: then fail.
// `status` is the error that the library's call gave, or one of these:
//   -ENOTSUP          software by choice, or for a form that the engine has no program for; this
//                     is allowed even if hardware is required
//   -EPROTONOSUPPORT  the engine cannot stand in for this version of the program's own library
SHA3PL_API int sha3pl_fall_back(enum sha3pl_work work, int status);

// The same without a count, for a program that leaves a whole kind of work to other code, and so
// will not see each operation.
SHA3PL_API int sha3pl_pass_over(enum sha3pl_work work, int status);

// Counts for this process. A child of fork starts with its parent's.
enum sha3pl_counter {
    SHA3PL_COUNT_HARDWARE = 0, // permutations done by the accelerator
    SHA3PL_COUNT_SOFTWARE = 1, // permutations done in software
    SHA3PL_COUNT_TRIPS = 2,    // batches that the accelerator ran
    SHA3PL_COUNT_FAILURES = 3, // batches that were refused or failed, which software then did
    SHA3PL_COUNT_KEM = 4,      // whole KEM operations done by the engine; their permutations are
                               // in no count
    // The same for signature operations.
    SHA3PL_COUNT_SIGNATURE = 5,
    // Operations that sha3pl_fall_back let software do.
    SHA3PL_COUNT_KEM_SOFTWARE = 6,
    SHA3PL_COUNT_SIGNATURE_SOFTWARE = 7,
    // Operations, and batches of hashing, that failed because hardware is required.
    SHA3PL_COUNT_REFUSED = 8,
};

// The count so far; 0 for an unknown counter.
SHA3PL_API uint64_t sha3pl_count(enum sha3pl_counter counter);

// Why the last of those batches was refused or failed, as a positive errno; 0 if there is none.
//   EDQUOT  this user had too much work in the driver
//   ENOMEM  the kernel was short of memory
//   ENODEV  the accelerator was unbound, or had stopped answering
//   EIO     the accelerator failed the batch
SHA3PL_API int sha3pl_last_failure(void);

#ifdef __cplusplus
}
#endif

#endif
