# SPDX-License-Identifier: MIT
"""A puppet's script that calls the later OpenSSL's libcrypto, and notes what each call gives."""

import struct

from tests.support.later_openssl import LIBRARIES, STANZA
from tests.support.puppet import Script

INTEGER, UTF8, OCTETS = 1, 4, 5
PUBLIC, KEYPAIR = 0x86, 0x87
WITH_PROVIDER = [f"OPENSSL_CONF={STANZA}", "OPENSSL_MODULES=$(echo /usr/lib/*/ossl-modules)"]
ALONE = ["OPENSSL_CONF=/dev/null"]
_ROOM = 20_000


class Libcrypto(Script):
    def __init__(self):
        super().__init__()
        self._notes = []
        self.open_library(f"{LIBRARIES}/libcrypto.so.3")

    def note(self, what, *call):
        result = self.call(*call)
        self._notes.append(lambda: (what, call[0], result.int))

    def note_bytes(self, what, address, size):
        found = self.read(address, size)
        self._notes.append(lambda: (what, found.data.hex()))

    @property
    def notes(self):
        """Of the last run."""
        return [note() for note in self._notes]

    def params(self, pairs):
        """An array of OSSL_PARAM, from a dictionary or a list of names and values."""
        words = []
        for name, value in pairs.items() if isinstance(pairs, dict) else pairs:
            kind, data = OCTETS, value
            if isinstance(value, int):
                kind, data = INTEGER, struct.pack("<i", value)
            elif isinstance(value, str):
                kind, data = UTF8, value.encode()
            words += [self._word(name), kind, self.buffer(data + b"\0"), len(data), 2**64 - 1]
        return self.words(*words, *[0] * 5)

    def room(self, size=_ROOM):
        """A buffer, and the address of its length."""
        return self.reserve(_ROOM), self.words(size)

    def imported(self, what, name, parts, selection=KEYPAIR):
        """A key, which is null if it was refused."""
        context, place = self.call("EVP_PKEY_CTX_new_from_name", 0, name, 0), self.words(0)
        self.call("EVP_PKEY_fromdata_init", context, returns=1)
        self.note(what, "EVP_PKEY_fromdata", context, place, selection, self.params(parts))
        return self.load(place, 0)

    def describe(self, what, key):
        for getter in ("bits", "security_bits", "size", "security_category"):
            self.note(what, f"EVP_PKEY_get_{getter}", key)
        for name in ("seed", "priv", "pub", "encoded-pub-key"):
            for size in (_ROOM, 5):
                out, length = self.room(0)
                self.note(
                    f"{what} {name}",
                    "EVP_PKEY_get_octet_string_param",
                    key,
                    name,
                    out,
                    size,
                    length,
                )
                self.note_bytes(f"{what} {name}", out, 48)

    def context(self, key):
        return self.call("EVP_PKEY_CTX_new_from_pkey", 0, key, 0)

    def signing(self, what, name, key, params, verb="sign"):
        context, method = self.context(key), self.call("EVP_SIGNATURE_fetch", 0, name, 0)
        self.note(what, f"EVP_PKEY_{verb}_message_init", context, method, self.params(params))
        return context
