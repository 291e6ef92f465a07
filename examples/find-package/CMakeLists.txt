# SPDX-License-Identifier: MIT
# Uses an installed sha3pl. Name its prefix in CMAKE_PREFIX_PATH if that is not the system's.
cmake_minimum_required(VERSION 3.18)
project(digest LANGUAGES C)

find_package(sha3pl 0.1 REQUIRED)

add_executable(digest ../digest.c)
target_link_libraries(digest PRIVATE sha3pl::sha3pl)
