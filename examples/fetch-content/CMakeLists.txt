# SPDX-License-Identifier: MIT
# Builds the library from its git repository.
cmake_minimum_required(VERSION 3.18)
project(digest LANGUAGES C)

set(SHA3PL_URL "" CACHE STRING "The URL of sha3pl's git repository")
set(SHA3PL_REVISION origin/HEAD CACHE STRING "The commit or tag to build")
if(NOT SHA3PL_URL)
  message(FATAL_ERROR "Give -DSHA3PL_URL=, the URL of sha3pl's git repository")
endif()

include(FetchContent)
FetchContent_Declare(sha3pl GIT_REPOSITORY ${SHA3PL_URL} GIT_TAG ${SHA3PL_REVISION})
FetchContent_MakeAvailable(sha3pl)

add_executable(digest ../digest.c)
target_link_libraries(digest PRIVATE sha3pl::sha3pl)
