# SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.18)
project(sha3pl VERSION 0.1.0 LANGUAGES C)

# Inside another project, the default is the library alone, which depends on nothing.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SHA3PL_BUILD_SELFTEST "Build sha3pl-selftest and sha3pl-status" ${top_level})
option(SHA3PL_BUILD_SHA3SUM "Build sha3sum, which needs libkcapi" ${top_level})
option(SHA3PL_BUILD_PLUGIN "Build the liboqs plugin, which needs liboqs's headers" ${top_level})
option(SHA3PL_BUILD_TESTS "Build the test programs and the benchmark, which need all the parts" OFF)

# The provider is on by default only where it can be built. pkg-config alone does not show that,
# as it may offer the host's OpenSSL to a cross compiler.
if(top_level AND NOT DEFINED SHA3PL_BUILD_PROVIDER)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(CRYPTO QUIET libcrypto>=3.0)
  endif()
  if(CRYPTO_FOUND)
    include(CheckIncludeFile)
    set(CMAKE_REQUIRED_INCLUDES ${CRYPTO_INCLUDE_DIRS})
    check_include_file(openssl/params.h SHA3PL_HAVE_OPENSSL)
  endif()
endif()
option(SHA3PL_BUILD_PROVIDER "Build the OpenSSL provider, which needs OpenSSL 3's headers"
  ${SHA3PL_HAVE_OPENSSL})

if(NOT CMAKE_BUILD_TYPE AND top_level)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Inside another project the build type is that project's, and is often none, or Debug. Unoptimised,
# a hash in software takes a hundred times as long, so optimise unless the flags name a level.
get_directory_property(inherited_options COMPILE_OPTIONS)
if(NOT top_level AND
   NOT " ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_DEBUG};${inherited_options}" MATCHES "[ ;:]-O")
  add_compile_options($<$<OR:$<CONFIG:>,$<CONFIG:Debug>>:-O3>)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
add_compile_options(-Wall -Wextra -Wshadow -Wmissing-prototypes)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

include(GNUInstallDirs)
include(packaging/cmake/install.cmake)
if(SHA3PL_BUILD_TESTS AND NOT
   (SHA3PL_BUILD_SHA3SUM AND SHA3PL_BUILD_PLUGIN AND SHA3PL_BUILD_PROVIDER))
  message(FATAL_ERROR "SHA3PL_BUILD_TESTS needs SHA3PL_BUILD_SHA3SUM, _PLUGIN and _PROVIDER")
endif()
if(SHA3PL_BUILD_SHA3SUM OR SHA3PL_BUILD_PLUGIN OR SHA3PL_BUILD_PROVIDER)
  find_package(PkgConfig REQUIRED)
endif()

add_library(sha3pl_uapi INTERFACE)
target_include_directories(sha3pl_uapi INTERFACE driver/uapi)
install(FILES driver/uapi/linux/sha3pl.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/linux)

add_subdirectory(lib)
if(SHA3PL_BUILD_SELFTEST)
  add_subdirectory(selftest)
  add_subdirectory(status)
endif()
if(SHA3PL_BUILD_SHA3SUM)
  pkg_check_modules(KCAPI REQUIRED IMPORTED_TARGET libkcapi)
  add_subdirectory(sha3sum)
endif()
if(SHA3PL_BUILD_PLUGIN)
  pkg_check_modules(OQS REQUIRED IMPORTED_TARGET liboqs>=0.13)
  add_subdirectory(liboqs-plugin)
endif()
if(SHA3PL_BUILD_PROVIDER)
  pkg_check_modules(CRYPTO REQUIRED IMPORTED_TARGET libcrypto>=3.0)
  add_subdirectory(openssl-provider)
endif()
if(SHA3PL_BUILD_TESTS)
  pkg_check_modules(SSL REQUIRED IMPORTED_TARGET libssl>=3.0)
  add_subdirectory(libkcapi-tests)
  add_subdirectory(bench)
  add_subdirectory(tests/programs)
endif()
