# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

add_library(bench_common STATIC command.c count.c marker.c random.c row.c steps.c)

add_executable(sha3pl-bench main.c liboqs_choice.c poll_us.c results.c scratch.c
  suite_file.c suite_firmware.c suite_pq.c suite_verity.c)
get_filename_component(provider_folder ${SHA3PL_INSTALL_PROVIDERDIR} ABSOLUTE
  BASE_DIR ${CMAKE_INSTALL_PREFIX})
target_compile_definitions(sha3pl-bench PRIVATE PROVIDER_FOLDER="${provider_folder}"
  PROVIDER_CONFIGURATION="${CMAKE_INSTALL_FULL_DATADIR}/sha3pl/openssl.cnf")
target_link_libraries(sha3pl-bench PRIVATE bench_common)

add_executable(sha3pl-bench-hash hash_main.c evp.c hasher.c latency.c)
target_link_libraries(sha3pl-bench-hash
  PRIVATE bench_common sha3pl PkgConfig::CRYPTO PkgConfig::KCAPI Threads::Threads)

add_executable(sha3pl-bench-pq pq_main.c pq.c thread_memory.c unpredicted.c)
target_include_directories(sha3pl-bench-pq PRIVATE ${PROJECT_SOURCE_DIR}/liboqs-plugin)
target_link_libraries(sha3pl-bench-pq PRIVATE bench_common sha3pl PkgConfig::OQS Threads::Threads)

add_executable(sha3pl-bench-kem kem_main.c pq.c)
target_link_libraries(sha3pl-bench-kem PRIVATE bench_common PkgConfig::OQS)

add_executable(sha3pl-bench-firmware firmware_main.c)
target_link_libraries(sha3pl-bench-firmware PRIVATE PkgConfig::OQS)

add_executable(sha3pl-bench-time time_main.c)
target_link_libraries(sha3pl-bench-time PRIVATE bench_common)

install(TARGETS sha3pl-bench sha3pl-bench-hash sha3pl-bench-pq sha3pl-bench-kem sha3pl-bench-time
  sha3pl-bench-firmware)
