// SPDX-License-Identifier: MIT
#pragma once

#define SZ_2K 0x800
#define SZ_16K 0x4000
#define SZ_64K 0x10000
#define SZ_256K 0x40000
#define SZ_64M 0x4000000
