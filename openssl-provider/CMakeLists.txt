# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

# Only OpenSSL's headers are used, so one module serves whichever libcrypto loads it.
add_library(sha3pl-provider MODULE digest.c errors.c gatherer.c params.c provider.c settings.c
  pq/kem.c pq/key.c pq/key_generation.c pq/key_import.c pq/key_questions.c pq/offers.c pq/schemes.c
  pq/signature.c pq/signature_context.c pq/software.c
  ../lib/common/random.c)
target_include_directories(sha3pl-provider SYSTEM PRIVATE ${CRYPTO_INCLUDE_DIRS})
target_include_directories(sha3pl-provider PRIVATE . ../lib)
target_link_libraries(sha3pl-provider PRIVATE sha3pl Threads::Threads)
target_link_options(sha3pl-provider PRIVATE LINKER:--no-undefined)
target_compile_definitions(sha3pl-provider PRIVATE SHA3PL_VERSION="${PROJECT_VERSION}")
# A short hash is mostly calls to other libraries, and this makes each a little cheaper.
target_compile_options(sha3pl-provider PRIVATE -fno-plt)
set_target_properties(sha3pl-provider PROPERTIES
  PREFIX "" OUTPUT_NAME sha3pl C_VISIBILITY_PRESET hidden)

# If the two share a prefix, this is where OpenSSL looks.
file(RELATIVE_PATH crypto_folder ${CRYPTO_PREFIX} ${CRYPTO_LIBDIR})
if(crypto_folder MATCHES "^\\.\\.")
  set(crypto_folder ${CMAKE_INSTALL_LIBDIR})
endif()
set(SHA3PL_INSTALL_PROVIDERDIR ${crypto_folder}/ossl-modules
  CACHE STRING "Where to install the OpenSSL provider")
install(TARGETS sha3pl-provider DESTINATION ${SHA3PL_INSTALL_PROVIDERDIR})
install(FILES openssl.cnf DESTINATION ${CMAKE_INSTALL_DATADIR}/sha3pl)

if(SHA3PL_BUILD_TESTS)
  add_executable(evp-puppet test/evp_puppet.c)
  target_link_libraries(evp-puppet PRIVATE PkgConfig::CRYPTO Threads::Threads ${CMAKE_DL_LIBS})
  install(TARGETS evp-puppet DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/sha3pl)
endif()
