// SPDX-License-Identifier: MIT
#pragma once

#define array_index_nospec(index, size) (index)
