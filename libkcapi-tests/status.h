// SPDX-License-Identifier: MIT
#ifndef CAVP_STATUS_H
#define CAVP_STATUS_H

enum exit_status {
    STATUS_PASSED = 0,
    STATUS_WRONG_ANSWER = 1,
    STATUS_TROUBLE = 2, // a bad command line or file, no vectors, or a route that does not work
};

#endif
