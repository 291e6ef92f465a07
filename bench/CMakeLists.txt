# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)
pkg_check_modules(CRYPTO REQUIRED IMPORTED_TARGET libcrypto>=3.0)

add_library(bench_common STATIC command.c count.c marker.c random.c row.c steps.c)

add_executable(sha3pl-bench main.c poll_us.c results.c scratch.c suite_file.c suite_pq.c)
target_link_libraries(sha3pl-bench PRIVATE bench_common)

add_executable(sha3pl-bench-hash hash_main.c hasher.c latency.c)
target_link_libraries(sha3pl-bench-hash
  PRIVATE bench_common sha3pl PkgConfig::CRYPTO PkgConfig::KCAPI Threads::Threads)

add_executable(sha3pl-bench-pq pq_main.c pq.c thread_memory.c unpredicted.c)
target_link_libraries(sha3pl-bench-pq PRIVATE bench_common sha3pl PkgConfig::OQS Threads::Threads)

add_executable(sha3pl-bench-kem kem_main.c pq.c)
target_link_libraries(sha3pl-bench-kem PRIVATE bench_common PkgConfig::OQS)

add_executable(sha3pl-bench-time time_main.c)
target_link_libraries(sha3pl-bench-time PRIVATE bench_common)

install(TARGETS sha3pl-bench sha3pl-bench-hash sha3pl-bench-pq sha3pl-bench-kem sha3pl-bench-time)
