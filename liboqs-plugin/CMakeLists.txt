# SPDX-License-Identifier: MIT
find_package(Threads REQUIRED)

add_library(sha3pl_predict OBJECT
  predict/dsa.c predict/forecast.c predict/frodo.c predict/kem.c predict/stream.c predict/window.c)
target_include_directories(sha3pl_predict PUBLIC predict)
# The plugin is loaded with the program, so its thread-local variables can be at fixed offsets.
target_compile_options(sha3pl_predict PRIVATE -ftls-model=initial-exec)
target_link_libraries(sha3pl_predict PUBLIC sha3pl_core)

# Only liboqs's headers are used: the plugin finds the library at run time.
add_library(sha3pl_oqs_core OBJECT callbacks.c install.c)
target_include_directories(sha3pl_oqs_core SYSTEM PUBLIC ${OQS_INCLUDE_DIRS})
target_link_libraries(sha3pl_oqs_core PUBLIC sha3pl_predict)

add_library(sha3pl-oqs SHARED preload.c)
# liboqs keeps pointers to the tables, so the plugin must never be unloaded.
target_link_options(sha3pl-oqs PRIVATE
  LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/preload.map)
target_link_libraries(sha3pl-oqs PRIVATE sha3pl_oqs_core sha3pl_predict sha3pl_core ${CMAKE_DL_LIBS})
set_target_properties(sha3pl-oqs PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0 EXPORT_NAME oqs)

add_library(sha3pl-oqs-static STATIC static.c)
# The archive holds these objects, so its users need not know of them.
target_link_libraries(sha3pl-oqs-static PRIVATE
  $<BUILD_INTERFACE:sha3pl_oqs_core> $<BUILD_INTERFACE:sha3pl_predict>
  $<BUILD_INTERFACE:sha3pl_core> Threads::Threads)
target_link_options(sha3pl-oqs-static INTERFACE LINKER:-u,sha3pl_oqs_static)
set_target_properties(sha3pl-oqs-static PROPERTIES OUTPUT_NAME sha3pl-oqs EXPORT_NAME oqs-static)

set_target_properties(sha3pl_predict sha3pl_oqs_core sha3pl-oqs sha3pl-oqs-static PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(sha3pl::oqs ALIAS sha3pl-oqs)
add_library(sha3pl::oqs-static ALIAS sha3pl-oqs-static)
install(TARGETS sha3pl-oqs sha3pl-oqs-static EXPORT sha3pl-oqs-targets)
sha3pl_install_export(sha3pl-oqs-targets)
sha3pl_install_pkg_config(sha3pl-oqs-static "The sha3pl plugin, to link before a static liboqs"
  "-Wl,-u,sha3pl_oqs_static -l:libsha3pl-oqs.a -pthread")
