// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECK_ENGINE_H
#define SELFTEST_CHECK_ENGINE_H

// Checks a known answer for each scheme of the post-quantum engine, if the bitstream has one.
void check_engine(void);

#endif
