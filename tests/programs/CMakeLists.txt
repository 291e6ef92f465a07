# SPDX-License-Identifier: MIT
# The programs that the tests run on the board.
find_package(Threads REQUIRED)
pkg_check_modules(CRYPTO REQUIRED IMPORTED_TARGET libcrypto)
set(folder ${CMAKE_INSTALL_LIBEXECDIR}/sha3pl)

add_executable(puppet puppet.c)
target_link_libraries(puppet PRIVATE ${CMAKE_DL_LIBS})
# Only its own RUNPATH leads to the fake liboqs.
set_target_properties(puppet PROPERTIES ENABLE_EXPORTS ON INSTALL_RPATH "$ORIGIN")
target_link_options(puppet PRIVATE LINKER:--enable-new-dtags)

add_library(fake-oqs SHARED fake_oqs.c)
target_include_directories(fake-oqs SYSTEM PRIVATE ${OQS_INCLUDE_DIRS})

add_library(meddler SHARED meddler.c)
target_link_libraries(meddler PRIVATE sha3pl_uapi ${CMAKE_DL_LIBS})
install(TARGETS meddler DESTINATION ${folder})

add_library(usage OBJECT usage.c)
target_include_directories(usage PUBLIC .)

add_executable(sequences sequences/checked.c sequences/main.c sequences/sequence.c)
target_include_directories(sequences SYSTEM PRIVATE ${OQS_INCLUDE_DIRS})
target_link_libraries(sequences PRIVATE usage PkgConfig::CRYPTO Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(sequences PROPERTIES INSTALL_RPATH "$ORIGIN")

add_executable(load
  load/by_batch.c load/by_library.c load/by_plugin.c load/by_socket.c load/cases.c load/main.c
  load/options.c load/worker.c)
target_include_directories(load SYSTEM PRIVATE ${OQS_INCLUDE_DIRS})
target_link_libraries(load
  PRIVATE usage sha3pl sha3pl_uapi PkgConfig::CRYPTO Threads::Threads ${CMAKE_DL_LIBS})

add_executable(idle-threads idle_threads.c)
target_link_libraries(idle-threads PRIVATE PkgConfig::OQS Threads::Threads)
install(TARGETS idle-threads DESTINATION ${folder})

add_executable(exchange exchange.c)
target_link_libraries(exchange PRIVATE PkgConfig::OQS Threads::Threads)
add_executable(exchange-with-archive exchange.c)
target_link_libraries(exchange-with-archive PRIVATE sha3pl-oqs-static PkgConfig::OQS)

install(TARGETS puppet fake-oqs load sequences exchange exchange-with-archive DESTINATION ${folder})
