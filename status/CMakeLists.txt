# SPDX-License-Identifier: MIT
add_executable(sha3pl-status main.c print.c status.c)
target_compile_definitions(sha3pl-status PRIVATE STATUS_VERSION="${PROJECT_VERSION}")
target_link_libraries(sha3pl-status PRIVATE sha3pl)

install(TARGETS sha3pl-status)
install(FILES sha3pl-status.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
