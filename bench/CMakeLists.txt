# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

add_library(bench_common STATIC
  common/command.c common/count.c common/marker.c common/random.c common/row.c common/steps.c)
target_include_directories(bench_common PUBLIC common)

add_executable(sha3pl-bench
  suites/main.c suites/libraries.c suites/poll_us.c suites/results.c suites/scratch.c
  suites/suite_file.c suites/suite_firmware.c suites/suite_pq.c suites/suite_tls.c
  suites/suite_verity.c)
get_filename_component(provider_folder ${SHA3PL_INSTALL_PROVIDERDIR} ABSOLUTE
  BASE_DIR ${CMAKE_INSTALL_PREFIX})
target_compile_definitions(sha3pl-bench PRIVATE PROVIDER_FOLDER="${provider_folder}"
  PROVIDER_CONFIGURATION="${CMAKE_INSTALL_FULL_DATADIR}/sha3pl/openssl.cnf")
target_link_libraries(sha3pl-bench PRIVATE bench_common)

add_executable(sha3pl-bench-hash hash/hash_main.c hash/behind_signing.c hash/evp.c hash/hasher.c hash/latency.c)
target_link_libraries(sha3pl-bench-hash
  PRIVATE bench_common sha3pl PkgConfig::CRYPTO PkgConfig::KCAPI Threads::Threads)

add_executable(sha3pl-bench-pq pq/pq_main.c pq/pq.c pq/rate.c pq/thread_memory.c pq/unpredicted.c)
target_include_directories(sha3pl-bench-pq PRIVATE ${PROJECT_SOURCE_DIR}/liboqs-plugin)
target_link_libraries(sha3pl-bench-pq PRIVATE bench_common sha3pl PkgConfig::OQS Threads::Threads)

add_executable(sha3pl-bench-kem pq/kem_main.c pq/pq.c)
target_link_libraries(sha3pl-bench-kem PRIVATE bench_common PkgConfig::OQS)

add_executable(sha3pl-bench-firmware pq/firmware_main.c)
target_link_libraries(sha3pl-bench-firmware PRIVATE PkgConfig::OQS)

add_executable(sha3pl-bench-stream ../examples/verify_image.c)
target_link_libraries(sha3pl-bench-stream PRIVATE sha3pl)

add_executable(sha3pl-bench-tls tls/tls_main.c tls/handshakes.c tls/keys.c tls/operations.c)
target_include_directories(sha3pl-bench-tls PRIVATE ../lib/include)
target_link_libraries(sha3pl-bench-tls PRIVATE bench_common PkgConfig::SSL PkgConfig::CRYPTO)

add_executable(sha3pl-bench-time time_main.c)
target_link_libraries(sha3pl-bench-time PRIVATE bench_common)

install(TARGETS sha3pl-bench sha3pl-bench-hash sha3pl-bench-pq sha3pl-bench-kem sha3pl-bench-time
  sha3pl-bench-firmware sha3pl-bench-stream sha3pl-bench-tls)
