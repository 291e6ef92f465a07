# SPDX-License-Identifier: MIT
# The files by which other projects find an installed sha3pl.
include(CMakePackageConfigHelpers)

set(SHA3PL_INSTALL_CMAKEDIR ${CMAKE_INSTALL_LIBDIR}/cmake/sha3pl)

function(sha3pl_install_cmake_config)
  set(config ${PROJECT_BINARY_DIR}/package/sha3plConfig.cmake)
  set(version ${PROJECT_BINARY_DIR}/package/sha3plConfigVersion.cmake)
  configure_package_config_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sha3plConfig.cmake.in ${config}
    INSTALL_DESTINATION ${SHA3PL_INSTALL_CMAKEDIR})
  write_basic_package_version_file(${version} COMPATIBILITY SameMajorVersion)
  install(FILES ${config} ${version} DESTINATION ${SHA3PL_INSTALL_CMAKEDIR})
endfunction()

function(sha3pl_install_export name)
  install(EXPORT ${name} NAMESPACE sha3pl:: DESTINATION ${SHA3PL_INSTALL_CMAKEDIR})
endfunction()

function(sha3pl_install_pkg_config name description libs)
  foreach(kind LIBDIR INCLUDEDIR)
    set(${kind} ${CMAKE_INSTALL_${kind}})
    if(NOT IS_ABSOLUTE ${${kind}})
      set(${kind} "\${prefix}/${${kind}}")
    endif()
  endforeach()
  # The prefix is filled in last, as `cmake --install --prefix` may change it.
  set(prefix @prefix@)
  set(file ${PROJECT_BINARY_DIR}/package/${name}.pc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/template.pc.in ${file}.in @ONLY)
  install(CODE "
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/\" ABSOLUTE)
    string(REPLACE \" \" [[\\ ]] prefix \"\${prefix}\")
    configure_file([[${file}.in]] [[${file}]] @ONLY)")
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
