// SPDX-License-Identifier: MIT
// verify_image SCHEME PUBLIC_KEY SIGNATURE IMAGE: checks an image of any size in constant memory.
// The key and the signature are the standard's raw bytes.
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// `room` is a byte more than any scheme needs, so that a longer file gives a wrong length.
static size_t load(const char *path, uint8_t *bytes, size_t room)
{
    FILE *file = fopen(path, "rbe");
    size_t len = file ? fread(bytes, 1, room, file) : 0;

    if (!file || ferror(file) || fclose(file) != 0) {
        err(2, "%s", path);
    }
    return len;
}

static enum sha3pl_sig scheme_named(const char *name)
{
    for (enum sha3pl_sig sig = SHA3PL_ML_DSA_44; sha3pl_sig_name(sig); sig++) {
        if (strcmp(sha3pl_sig_name(sig), name) == 0) {
            return sig;
        }
    }
    errx(2, "'%s' is not a scheme, such as ML-DSA-65 or SLH-DSA-SHAKE-128s", name);
}

int main(int argc, char **argv)
{
    static uint8_t key[SHA3PL_SIG_MAX_PUBLIC_KEY + 1];
    static uint8_t signature[SHA3PL_SIG_MAX_SIGNATURE + 1];
    struct sha3pl_sig_ctx ctx;

    if (argc != 5) {
        errx(2, "usage: verify_image SCHEME PUBLIC_KEY SIGNATURE IMAGE");
    }
    const struct sha3pl_sig_request request = {
        .sig = scheme_named(argv[1]),
        .step = SHA3PL_SIG_VERIFY,
        .public_key = key,
        .public_key_len = load(argv[2], key, sizeof(key)),
        .signature = signature,
        .signature_len = load(argv[3], signature, sizeof(signature)),
    };
    const int image = open(argv[4], O_RDONLY | O_CLOEXEC);
    const off_t size = image < 0 ? -1 : lseek(image, 0, SEEK_END);

    if (size < 0) {
        err(2, "%s", argv[4]);
    }
    int status = sha3pl_sig_init(&ctx, &request);

    if (status == 0) {
        // If this fails, so does final.
        sha3pl_sig_absorb_file(&ctx, image, 0, size);
        status = sha3pl_sig_final(&ctx);
    }
    if (status == -EBADMSG) {
        errx(1, "%s: the signature does not match", argv[4]);
    }
    if (status == -EMSGSIZE) {
        errx(2, "%s is not a raw public key of %s", argv[2], argv[1]);
    }
    if (status != 0) {
        errx(2, "%s was not checked: %s", argv[4],
             status == -ENODEV ? "no post-quantum engine answers here" : strerror(-status));
    }
    printf("%s: OK\n", argv[4]);
    return 0;
}
