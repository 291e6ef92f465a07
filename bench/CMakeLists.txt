# SPDX-License-Identifier: MIT
add_library(bench_common STATIC command.c count.c random.c)

add_executable(sha3pl-bench main.c suite_file.c suite_kem.c)
target_link_libraries(sha3pl-bench PRIVATE bench_common)

add_executable(sha3pl-bench-kem kem_main.c)
target_link_libraries(sha3pl-bench-kem PRIVATE bench_common PkgConfig::OQS)

add_executable(sha3pl-bench-time time_main.c)
target_link_libraries(sha3pl-bench-time PRIVATE bench_common)

install(TARGETS sha3pl-bench sha3pl-bench-kem sha3pl-bench-time)
