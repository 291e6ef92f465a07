// SPDX-License-Identifier: MIT
#include "params.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

const OSSL_PARAM *params_find(const OSSL_PARAM *params, const char *key)
{
    for (; params && params->key; params++) {
        if (strcmp(params->key, key) == 0) {
            return params;
        }
    }
    return NULL;
}

static bool is_integer(const OSSL_PARAM *param)
{
    return param->data_type == OSSL_PARAM_INTEGER ||
           param->data_type == OSSL_PARAM_UNSIGNED_INTEGER;
}

static bool holds(const OSSL_PARAM *param, uint64_t value)
{
    uint64_t largest = param->data_size == sizeof(uint32_t) ? UINT32_MAX : UINT64_MAX;

    return value <= largest >> (param->data_type == OSSL_PARAM_INTEGER);
}

static bool is_number(const OSSL_PARAM *param)
{
    return is_integer(param) && param->data &&
           (param->data_size == sizeof(uint32_t) || param->data_size == sizeof(uint64_t));
}

// libsha3pl builds only where a number's low bytes come first.
bool param_read_size(const OSSL_PARAM *param, size_t *value)
{
    uint64_t wide = 0;

    if (!is_number(param)) {
        return false;
    }
    memcpy(&wide, param->data, param->data_size);
    if (!holds(param, wide) || (size_t)wide != wide) {
        return false;
    }
    *value = (size_t)wide;
    return true;
}

bool param_read_int(const OSSL_PARAM *param, int *value)
{
    int64_t wide = 0;

    if (!is_number(param)) {
        return false;
    }
    memcpy(&wide, param->data, param->data_size);
    if (param->data_type == OSSL_PARAM_INTEGER && param->data_size == sizeof(int32_t)) {
        wide = (int32_t)wide;
    }
    if (wide > INT_MAX || wide < (param->data_type == OSSL_PARAM_INTEGER ? INT_MIN : 0)) {
        return false;
    }
    *value = (int)wide;
    return true;
}

bool param_is_bytes(const OSSL_PARAM *param, size_t len)
{
    return param->data_type == OSSL_PARAM_OCTET_STRING && param->data && param->data_size == len;
}

bool param_read_bytes(const OSSL_PARAM *param, void *to, size_t room, size_t *len)
{
    if (!param_is_bytes(param, param->data_size) || param->data_size > room) {
        return false;
    }
    memcpy(to, param->data, param->data_size);
    *len = param->data_size;
    return true;
}

bool param_write_bytes(OSSL_PARAM *param, const void *bytes, size_t len)
{
    if (param->data_type != OSSL_PARAM_OCTET_STRING) {
        return false;
    }
    param->return_size = len;
    if (param->data && param->data_size >= len) {
        memcpy(param->data, bytes, len);
    }
    return !param->data || param->data_size >= len;
}

bool param_write_size(OSSL_PARAM *param, size_t value)
{
    uint64_t wide = value;

    // With no place for the answer, the caller asks how large it is.
    if (is_integer(param) && !param->data) {
        param->return_size = sizeof(value);
        return true;
    }
    if (!is_number(param) || !holds(param, wide)) {
        return false;
    }
    memcpy(param->data, &wide, param->data_size);
    param->return_size = param->data_size;
    return true;
}

bool params_answer_size(OSSL_PARAM *params, const char *key, size_t value)
{
    OSSL_PARAM *param = (OSSL_PARAM *)params_find(params, key);

    return !param || param_write_size(param, value);
}

bool params_answer_text(OSSL_PARAM *params, const char *key, const char *lasting_text)
{
    OSSL_PARAM *param = (OSSL_PARAM *)params_find(params, key);

    if (!param) {
        return true;
    }
    if (param->data_type != OSSL_PARAM_UTF8_PTR) {
        return false;
    }
    if (param->data) {
        *(const char **)param->data = lasting_text;
    }
    param->return_size = strlen(lasting_text);
    return true;
}
