// SPDX-License-Identifier: MIT
// PQClean asks for glibc's header, for a macro that picolibc has in this one.
#include <sys/features.h>
