# SPDX-License-Identifier: MIT
add_executable(sha3sum
  check/advice.c
  check/check.c
  check/entry.c
  check/lines.c
  check/list.c
  check/wrapper.c
  hash/algorithm.c
  hash/kcapi_hasher.c
  hash/library_hasher.c
  hash/route.c
  input/change.c
  input/filter.c
  input/input.c
  input/mapping.c
  main.c
  options/arguments.c
  options/options.c
  output/encoding.c
  output/output.c
  output/progress.c
  output/stream.c)
target_include_directories(sha3sum PRIVATE .)
target_compile_definitions(sha3sum PRIVATE SHA3SUM_VERSION="${PROJECT_VERSION}")
target_link_libraries(sha3sum PRIVATE sha3pl PkgConfig::KCAPI)

set(SHA3SUM_ZSH_COMPLETION_DIR ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
  CACHE STRING "Where zsh looks for completions")

# Installs `file`, and beside it a link for each of the command's other names, such as sha3-256sum.
function(install_with_aliases kind file destination suffix)
  install(${kind} ${file} DESTINATION ${destination} ${ARGN})
  set(links ${CMAKE_CURRENT_BINARY_DIR}/links/${file})
  file(MAKE_DIRECTORY ${links})
  foreach(alias sha3-224sum sha3-256sum sha3-384sum sha3-512sum shake128sum shake256sum)
    file(CREATE_LINK sha3sum${suffix} ${links}/${alias}${suffix} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${links}/ DESTINATION ${destination})
endfunction()

install_with_aliases(TARGETS sha3sum ${CMAKE_INSTALL_BINDIR} "")
install_with_aliases(FILES share/sha3sum.1 ${CMAKE_INSTALL_MANDIR}/man1 .1)
install_with_aliases(FILES share/completion.bash
  ${CMAKE_INSTALL_DATADIR}/bash-completion/completions "" RENAME sha3sum)
install(FILES share/completion.zsh DESTINATION ${SHA3SUM_ZSH_COMPLETION_DIR} RENAME _sha3sum)
