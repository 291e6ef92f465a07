// SPDX-License-Identifier: MIT
// Tells from a regular file's size and timestamps whether it changed while it was read. If it did,
// the bytes that were read may be a mix that the file never held.
#ifndef SHA3SUM_CHANGE_H
#define SHA3SUM_CHANGE_H

#include <stdbool.h>
#include <sys/stat.h>

// Call before reading, with the file's status. If the file was written a moment ago, waits until
// another write would change its timestamps. Returns false if that would take too long, and then
// change_since may miss a write.
bool change_make_visible(int fd, const struct stat *before);

enum change {
    CHANGE_NONE,
    // Only the status-change time moved. The file may just have been renamed, replaced or given
    // another mode; or it was written, and its modification time was put back.
    CHANGE_POSSIBLE,
    CHANGE_WRITTEN,
    CHANGE_SHRANK,
};

// Call after reading. Gives an enum change, or an errno negated.
int change_since(int fd, const struct stat *before);

// The message for a result of change_since; NULL for CHANGE_NONE and CHANGE_POSSIBLE.
const char *change_message(int change);

#endif
