# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

# The plugin carries its own copy of these, so that preloading it needs no other file.
add_library(sha3pl_core OBJECT
  channel/channel.c channel/ledger.c channel/link.c channel/open.c channel/policy.c
  channel/report.c
  common/secret.c
  pq/engine.c pq/kem/job.c
  pq/sig/message.c pq/sig/ml_dsa.c pq/sig/schemes.c pq/sig/slh_address.c
  pq/sig/slh_sign.c pq/sig/slh_verify.c pq/sig/tree_jobs.c
  sponge/dispatch.c sponge/keccak.c sponge/keccak_aarch64.c sponge/sponge.c)
target_include_directories(sha3pl_core PUBLIC include .)
target_link_libraries(sha3pl_core PUBLIC sha3pl_uapi Threads::Threads)

add_library(sha3pl SHARED
  channel/at_exit.c
  common/random.c
  family/derived.c family/gather.c family/hmac.c family/parallelhash.c
  pq/kem/api.c pq/sig/api.c pq/sig/batch.c pq/sig/request.c pq/sig/stream.c
  sponge/api.c sponge/file.c sponge/permute.c)
target_include_directories(sha3pl PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(sha3pl PRIVATE sha3pl_core)
# The library is never unloaded. It would have to close its descriptor then, and the program may
# have given that number to another file.
target_link_options(sha3pl PRIVATE
  LINKER:-z,nodelete LINKER:-Bsymbolic-functions
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/sha3pl.map)
set_target_properties(sha3pl PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# Assertions guard buffers here, so they stay in a release build.
target_compile_options(sha3pl_core PUBLIC -UNDEBUG)
# A short hash is mostly calls to memcpy and memset, and this makes each a little cheaper.
target_compile_options(sha3pl_core PUBLIC -fno-plt)

set_target_properties(sha3pl_core sha3pl PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(sha3pl::sha3pl ALIAS sha3pl)
install(TARGETS sha3pl EXPORT sha3pl-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/sha3pl.h TYPE INCLUDE)
sha3pl_install_export(sha3pl-targets)
sha3pl_install_cmake_config()
sha3pl_install_pkg_config(sha3pl "SHA-3, KEMs and signatures on the sha3pl accelerator" -lsha3pl)
