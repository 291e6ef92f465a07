// SPDX-License-Identifier: MIT
// Standard output and error, as streams that wait for a slow reader. stdio's own fail instead, if
// another process has made the descriptor non-blocking.
#ifndef SHA3SUM_STREAM_H
#define SHA3SUM_STREAM_H

#include <stdio.h>

// Use these in place of stdout and stderr. Output is written when it is flushed, and errors at the
// end of each line.
extern FILE *stream_output;
extern FILE *stream_errors;

// Call first. Ends the command if it fails.
void streams_open(void);

#endif
