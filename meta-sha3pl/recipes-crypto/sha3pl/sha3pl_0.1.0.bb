# SPDX-License-Identifier: MIT
SUMMARY = "Library, tools, liboqs plugin and OpenSSL provider of the sha3pl accelerator"
DESCRIPTION = "Sends SHA-3, SHAKE and whole post-quantum operations to the sha3pl accelerator, \
               in the fabric of a Zynq."
SECTION = "libs"
LICENSE = "MIT"
LIC_FILES_CHKSUM = "file://LICENSES/MIT.txt;md5=e342022068a29a5c885bb0fac86c268e"

# The source is the checkout that this layer is in.
# nooelint: oelint.vars.fileextrapaths,oelint.vars.outofcontext
FILESEXTRAPATHS:prepend := "${THISDIR}/../../..:"
SRC_URI = "\
    file://CMakeLists.txt;subdir=${BP} \
    file://LICENSES;subdir=${BP} \
    file://driver;subdir=${BP} \
    file://lib;subdir=${BP} \
    file://liboqs-plugin;subdir=${BP} \
    file://openssl-provider;subdir=${BP} \
    file://packaging;subdir=${BP} \
    file://selftest;subdir=${BP} \
    file://sha3sum;subdir=${BP} \
    file://status;subdir=${BP} \
"

inherit cmake pkgconfig

PACKAGECONFIG ??= "plugin provider sha3sum"
PACKAGECONFIG[plugin] = "-DSHA3PL_BUILD_PLUGIN=ON,-DSHA3PL_BUILD_PLUGIN=OFF,liboqs"
PACKAGECONFIG[provider] = "-DSHA3PL_BUILD_PROVIDER=ON,-DSHA3PL_BUILD_PROVIDER=OFF,openssl"
PACKAGECONFIG[sha3sum] = "-DSHA3PL_BUILD_SHA3SUM=ON,-DSHA3PL_BUILD_SHA3SUM=OFF,libkcapi"

# CMake would guess the provider's folder from pkg-config's paths, which hold the sysroot's.
EXTRA_OECMAKE += "-DSHA3PL_INSTALL_PROVIDERDIR=${baselib}/ossl-modules"

PACKAGES =+ "${PN}-openssl ${PN}-oqs ${PN}-sha3sum ${PN}-tools"

FILES:${PN}-openssl += "${datadir}/sha3pl/openssl.cnf ${libdir}/ossl-modules"
FILES:${PN}-oqs += "${libdir}/libsha3pl-oqs.so*"
FILES:${PN}-sha3sum += "${bindir}/sha*sum ${datadir}/bash-completion ${datadir}/zsh"
FILES:${PN}-tools += "${bindir}/sha3pl-*"

RRECOMMENDS:${PN} += "sha3pl-driver"

# LD_PRELOAD names the plugin by its link without a version.
# nooelint: oelint.vars.insaneskip
INSANE_SKIP:${PN}-oqs += "dev-so"
