# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

add_library(sha3pl_predict OBJECT
  predict/dsa.c predict/forecast.c predict/frodo.c predict/kem.c predict/stream.c predict/window.c)
target_include_directories(sha3pl_predict PUBLIC predict)
# The plugin is loaded with the program, so its thread-local variables can be at fixed offsets.
target_compile_options(sha3pl_predict PRIVATE -ftls-model=initial-exec)
target_link_libraries(sha3pl_predict PUBLIC sha3pl_core)

# Only liboqs's headers are used: the plugin finds the library at run time.
add_library(sha3pl_oqs_core OBJECT callbacks.c install.c whole/kem.c whole/sig.c whole/takeover.c)
target_include_directories(sha3pl_oqs_core SYSTEM PUBLIC ${OQS_INCLUDE_DIRS})
target_link_libraries(sha3pl_oqs_core PUBLIC sha3pl_predict)

set(stand_ins whole/kem_stand_ins.c whole/random_stand_in.c whole/sig_stand_ins.c)

add_library(sha3pl-oqs SHARED preload.c whole/found.c ${stand_ins})
# liboqs keeps pointers to the tables, so the plugin must never be unloaded.
target_link_options(sha3pl-oqs PRIVATE
  LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/preload.map)
target_link_libraries(sha3pl-oqs PRIVATE sha3pl_oqs_core sha3pl_predict sha3pl_core ${CMAKE_DL_LIBS})
set_target_properties(sha3pl-oqs PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0 EXPORT_NAME oqs)

# The functions of whole/originals.h, for which the archive has stand-ins.
set(wrapped OQS_KEM_new OQS_SIG_new OQS_randombytes)
foreach(size 512 768 1024)
  foreach(call keypair encaps decaps)
    list(APPEND wrapped OQS_KEM_kyber_${size}_${call} OQS_KEM_ml_kem_${size}_${call})
  endforeach()
  list(APPEND wrapped OQS_KEM_ml_kem_${size}_keypair_derand OQS_KEM_ml_kem_${size}_encaps_derand)
endforeach()
set(signatures ml_dsa_44 ml_dsa_65 ml_dsa_87)
foreach(set 128s 128f 192s 192f 256s 256f)
  list(APPEND signatures slh_dsa_pure_shake_${set} sphincs_shake_${set}_simple)
endforeach()
foreach(call keypair sign sign_with_ctx_str verify verify_with_ctx_str)
  foreach(scheme ${signatures})
    list(APPEND wrapped OQS_SIG_${scheme}_${call})
  endforeach()
endforeach()
list(JOIN wrapped ",--wrap=" wrapped)
# liboqs calls a stand-in too, and by then the linker has left this archive behind: hence its -u.
set(archive_flags -u,sha3pl_oqs_static,-u,__wrap_OQS_randombytes,--wrap=${wrapped})

add_library(sha3pl-oqs-static STATIC static.c whole/wrapped.c ${stand_ins})
target_compile_definitions(sha3pl-oqs-static PRIVATE SHA3PL_OQS_WRAP)
# The archive holds these objects, so its users need not know of them.
target_link_libraries(sha3pl-oqs-static PRIVATE
  $<BUILD_INTERFACE:sha3pl_oqs_core> $<BUILD_INTERFACE:sha3pl_predict>
  $<BUILD_INTERFACE:sha3pl_core> Threads::Threads)
target_link_options(sha3pl-oqs-static INTERFACE LINKER:${archive_flags})
set_target_properties(sha3pl-oqs-static PROPERTIES OUTPUT_NAME sha3pl-oqs EXPORT_NAME oqs-static)

set_target_properties(sha3pl_predict sha3pl_oqs_core sha3pl-oqs sha3pl-oqs-static PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(sha3pl::oqs ALIAS sha3pl-oqs)
add_library(sha3pl::oqs-static ALIAS sha3pl-oqs-static)
install(TARGETS sha3pl-oqs sha3pl-oqs-static EXPORT sha3pl-oqs-targets)
sha3pl_install_export(sha3pl-oqs-targets)
sha3pl_install_pkg_config(sha3pl-oqs-static "The sha3pl plugin, to link before a static liboqs"
  "-Wl,${archive_flags} -l:libsha3pl-oqs.a -pthread")
