// SPDX-License-Identifier: MIT
// sha3pl-bench-firmware: signs and verifies an image with ML-DSA-65. This is plain liboqs code,
// which knows of no accelerator. Keys and signatures are FIPS 204's raw bytes.
#include <err.h>
#include <fcntl.h>
#include <oqs/oqs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PUBLIC_SIZE = OQS_SIG_ml_dsa_65_length_public_key,
    SECRET_SIZE = OQS_SIG_ml_dsa_65_length_secret_key,
    SIGNATURE_SIZE = OQS_SIG_ml_dsa_65_length_signature,
};

struct file {
    const uint8_t *bytes;
    size_t size;
};

// liboqs takes a message whole, and mapping spares a copy of it.
static struct file map(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;

    if (fd < 0 || fstat(fd, &status) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
    if (!S_ISREG(status.st_mode) || !status.st_size || (uint64_t)status.st_size > PTRDIFF_MAX) {
        errx(EXIT_FAILURE, "%s is empty, too large to map, or not a regular file", path);
    }
    size_t size = (size_t)status.st_size;
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fd, 0);

    if (bytes == MAP_FAILED) {
        err(EXIT_FAILURE, "%s", path);
    }
    close(fd);
    return (struct file){bytes, size};
}

static const uint8_t *map_exactly(const char *path, size_t size)
{
    struct file file = map(path);

    if (file.size != size) {
        errx(EXIT_FAILURE, "%s has %zu bytes, not %zu", path, file.size, size);
    }
    return file.bytes;
}

// Never over another file, which might be a key.
static void save(const char *path, mode_t mode, const uint8_t *bytes, size_t size)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    if (fd < 0 || write(fd, bytes, size) != (ssize_t)size || close(fd) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

static void make_keys(const char *public_path, const char *secret_path)
{
    uint8_t public_key[PUBLIC_SIZE];
    uint8_t secret_key[SECRET_SIZE];

    if (OQS_SIG_ml_dsa_65_keypair(public_key, secret_key) != OQS_SUCCESS) {
        errx(EXIT_FAILURE, "liboqs could not make a key");
    }
    save(secret_path, 0600, secret_key, sizeof(secret_key));
    save(public_path, 0666, public_key, sizeof(public_key));
}

static void sign(const char *secret_path, const char *image_path, const char *signature_path)
{
    const uint8_t *key = map_exactly(secret_path, SECRET_SIZE);
    const struct file image = map(image_path);
    uint8_t signature[SIGNATURE_SIZE];
    size_t size = 0;

    if (OQS_SIG_ml_dsa_65_sign(signature, &size, image.bytes, image.size, key) != OQS_SUCCESS) {
        errx(EXIT_FAILURE, "liboqs could not sign");
    }
    save(signature_path, 0666, signature, size);
}

static void verify(const char *public_path, const char *image_path, const char *signature_path)
{
    const uint8_t *key = map_exactly(public_path, PUBLIC_SIZE);
    const uint8_t *signature = map_exactly(signature_path, SIGNATURE_SIZE);
    const struct file image = map(image_path);

    if (OQS_SIG_ml_dsa_65_verify(image.bytes, image.size, signature, SIGNATURE_SIZE, key) !=
        OQS_SUCCESS) {
        errx(EXIT_FAILURE, "%s: the signature does not match", image_path);
    }
    printf("%s: OK\n", image_path);
}

int main(int argc, char **argv)
{
    OQS_init();
    if (argc == 4 && strcmp(argv[1], "keygen") == 0) {
        make_keys(argv[2], argv[3]);
    } else if (argc == 5 && strcmp(argv[1], "sign") == 0) {
        sign(argv[2], argv[3], argv[4]);
    } else if (argc == 5 && strcmp(argv[1], "verify") == 0) {
        verify(argv[2], argv[3], argv[4]);
    } else {
        errx(EXIT_FAILURE, "usage: sha3pl-bench-firmware keygen PUBLIC SECRET | "
                           "sign SECRET IMAGE SIGNATURE | verify PUBLIC IMAGE SIGNATURE");
    }
    return EXIT_SUCCESS;
}
