# SPDX-License-Identifier: MIT
add_executable(sha3sum
  algorithm.c
  input.c
  kcapi_hasher.c
  library_hasher.c
  main.c
  mapping.c
  options.c
  output.c
  route.c)
target_compile_definitions(sha3sum PRIVATE SHA3SUM_VERSION="${PROJECT_VERSION}")
target_link_libraries(sha3sum PRIVATE sha3pl PkgConfig::KCAPI)

install(TARGETS sha3sum)
install(FILES sha3sum.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
