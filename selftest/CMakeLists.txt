# SPDX-License-Identifier: MIT
add_executable(sha3pl-selftest
  answers.c
  checks/engine.c
  checks/routes.c
  checks/signatures.c
  checks/speed.c
  checks/threshold.c
  counters.c
  facts.c
  inventory.c
  kernel_log.c
  main.c
  node.c
  report.c
  routes.c
  ../lib/channel/open.c)
target_include_directories(sha3pl-selftest PRIVATE . ../lib)
target_compile_definitions(sha3pl-selftest PRIVATE SELFTEST_VERSION="${PROJECT_VERSION}")
target_link_libraries(sha3pl-selftest PRIVATE sha3pl sha3pl_uapi)

install(TARGETS sha3pl-selftest)
install(FILES sha3pl-selftest.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
