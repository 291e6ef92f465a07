# SPDX-License-Identifier: MIT
# Only liboqs's headers are used: the plugin finds the library at run time.
add_library(sha3pl_oqs_core OBJECT callbacks.c install.c)
target_include_directories(sha3pl_oqs_core SYSTEM PUBLIC ${OQS_INCLUDE_DIRS})
target_link_libraries(sha3pl_oqs_core PUBLIC sha3pl_predict)

add_library(sha3pl-oqs SHARED preload.c)
# liboqs keeps pointers to the tables, so the plugin must never be unloaded.
target_link_options(sha3pl-oqs PRIVATE
  LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/preload.map)
target_link_libraries(sha3pl-oqs PRIVATE sha3pl_oqs_core sha3pl_predict sha3pl_core ${CMAKE_DL_LIBS})

add_library(sha3pl-oqs-static STATIC static.c)
target_link_libraries(sha3pl-oqs-static PRIVATE sha3pl_oqs_core sha3pl_predict sha3pl_core)
target_link_options(sha3pl-oqs-static INTERFACE LINKER:-u,sha3pl_oqs_static)
set_target_properties(sha3pl-oqs-static PROPERTIES OUTPUT_NAME sha3pl-oqs)

set_target_properties(sha3pl_oqs_core sha3pl-oqs sha3pl-oqs-static PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

install(TARGETS sha3pl-oqs sha3pl-oqs-static)
