# SPDX-License-Identifier: MIT
add_executable(sha3pl-cavp
  check.c
  main.c
  monte_carlo.c
  route_kcapi.c
  route_xof.c
  rsp.c)
target_link_libraries(sha3pl-cavp PRIVATE PkgConfig::KCAPI)

install(TARGETS sha3pl-cavp)
