// SPDX-License-Identifier: MIT
#pragma once

#define BIT(number) (1UL << (number))
