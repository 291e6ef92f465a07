# SPDX-License-Identifier: MIT
SUMMARY = "Post-quantum key exchanges and signatures"
DESCRIPTION = "The C library of the Open Quantum Safe project."
HOMEPAGE = "https://openquantumsafe.org"
SECTION = "libs"
# The algorithms' folders have licences of their own.
LICENSE = "Apache-2.0 & BSD-3-Clause & CC0-1.0 & MIT"
LIC_FILES_CHKSUM = "file://LICENSE.txt;md5=4b93ef2da47496727a4e8a59f443844e"

SRC_URI = "git://github.com/open-quantum-safe/liboqs.git;protocol=https;nobranch=1"
SRCREV = "21b3f8b0fadbb19e2c6a5df0f165c953ead164e1"

S = "${WORKDIR}/git"

inherit cmake

# A "dist" build has the aarch64 code, and asks the CPU before it runs it.
# liboqs does not know 32-bit Arm by Yocto's name for it, and must be told to go on.
EXTRA_OECMAKE += "\
    -DBUILD_SHARED_LIBS=ON \
    -DOQS_BUILD_ONLY_LIB=ON \
    -DOQS_DIST_BUILD=ON \
    -DOQS_PERMIT_UNSUPPORTED_ARCHITECTURE=ON \
    -DOQS_USE_OPENSSL=OFF \
"
