// SPDX-License-Identifier: MIT
// What the shared plugin's search for the originals must be told of the dynamic loader.
#ifndef SHA3PL_OQS_FOUND_H
#define SHA3PL_OQS_FOUND_H

// A shared object is being loaded. It may be another liboqs, or take the place of one that has
// gone.
void sha3pl_oqs_forget_originals(void);

// The program started with a liboqs. That one is never unloaded, and hides any that comes later.
void sha3pl_oqs_note_linked(void);

#endif
