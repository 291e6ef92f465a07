// SPDX-License-Identifier: MIT
#include "answers.h"

#include <stdio.h>
#include <string.h>

static const struct function sha3_224 = {SHA3PL_SHA3_224, "sha3-224", 144, 0x06};
static const struct function sha3_256 = {SHA3PL_SHA3_256, "sha3-256", 136, 0x06};
static const struct function sha3_384 = {SHA3PL_SHA3_384, "sha3-384", 104, 0x06};
static const struct function sha3_512 = {SHA3PL_SHA3_512, "sha3-512", 72, 0x06};
static const struct function shake128 = {SHA3PL_SHAKE128, "shake128", 168, 0x1f};
static const struct function shake256 = {SHA3PL_SHAKE256, "shake256", 136, 0x1f};

const struct answer answers[] = {
    {&sha3_224, 0, 0, "6b4e03423667dbb73b6e15454f0eb1abd4597f9a1b078e3f5b5a6bc7"},
    {&sha3_224, 200, 0, "9376816aba503f72f96ce7eb65ac095deee3be4bf9bbc2a1cb7e11e0"},
    {&sha3_256, 0, 0, "a7ffc6f8bf1ed76651c14756a061d662f580ff4de43b49fa82d80a4b80f8434a"},
    {&sha3_256, 200, 0, "79f38adec5c20307a98ef76e8324afbfd46cfd81b22e3973c65fa1bd9de31787"},
    {&sha3_384, 0, 0,
     "0c63a75b845e4f7d01107d852e4c2485c51a50aaaa94fc61995e71bbee983a2a"
     "c3713831264adb47fb6bd1e058d5f004"},
    {&sha3_384, 200, 0,
     "1881de2ca7e41ef95dc4732b8f5f002b189cc1e42b74168ed1732649ce1dbcdd"
     "76197a31fd55ee989f2d7050dd473e8f"},
    {&sha3_512, 0, 0,
     "a69f73cca23a9ac5c8b567dc185a756e97c982164fe25859e0d1dcc1475c80a6"
     "15b2123af1f5f94c11e3e9402c3ac558f500199d95b6d3e301758586281dcd26"},
    {&sha3_512, 200, 0,
     "e76dfad22084a8b1467fcf2ffa58361bec7628edf5f3fdc0e4805dc48caeeca8"
     "1b7c13c30adf52a3659584739a2df46be589c51ca1a4a8416df6545a1ce8ba00"},
    {&shake128, 0, 0, "7f9c2ba4e88f827d616045507605853ed73b8093f6efbc88eb1a6eacfa66ef26"},
    {&shake128, 200, 0, "131ab8d2b594946b9c81333f9bb6e0ce75c3b93104fa3469d3917457385da037"},
    {&shake128, 200, 480, "44c9fb359fd56ac0a9a75a743cff6862f17d7259ab075216c0699511643b6439"},
    {&shake256, 0, 0,
     "46b9dd2b0ba88d13233b3feb743eeb243fcd52ea62b81b82b50c27646ed5762f"
     "d75dc4ddd8c0f200cb05019d67b592f6fc821c49479ab48640292eacb3b7c4be"},
    {&shake256, 200, 0,
     "cd8a920ed141aa0407a22d59288652e9d9f1a7ee0c1e7c1ca699424da84a904d"
     "2d700caae7396ece96604440577da4f3aa22aeb8857f961c4cd8e06f0ae6610b"},
    {&shake256, 200, 480, "6a1a9d7846436e4dca5728b6f760eef0ca92bf0be5615e96959d767197a0beeb"},
};
const size_t answer_count = sizeof(answers) / sizeof(*answers);

size_t answer_output_len(const struct answer *answer)
{
    return answer->skipped + strlen(answer->hex) / 2;
}

bool answer_matches(const struct answer *answer, const uint8_t *output)
{
    output += answer->skipped;
    for (const char *expected = answer->hex; *expected; expected += 2) {
        char digits[3];

        snprintf(digits, sizeof(digits), "%02x", *output++);
        if (memcmp(digits, expected, 2) != 0) {
            return false;
        }
    }
    return true;
}
