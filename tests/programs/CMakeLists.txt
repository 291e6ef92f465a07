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

add_executable(load load.c)
target_link_libraries(load PRIVATE sha3pl PkgConfig::CRYPTO Threads::Threads)

add_executable(exchange exchange.c)
target_link_libraries(exchange PRIVATE PkgConfig::OQS Threads::Threads)
add_executable(exchange-with-archive exchange.c)
target_link_libraries(exchange-with-archive PRIVATE sha3pl-oqs-static PkgConfig::OQS)

install(TARGETS puppet fake-oqs load exchange exchange-with-archive DESTINATION ${folder})
