# SPDX-License-Identifier: MIT
SUMMARY = "Linux driver of the sha3pl accelerator"
DESCRIPTION = "The modules sha3pl and algif_xof, and the group that may open /dev/sha3pl."
SECTION = "kernel/modules"
LICENSE = "GPL-2.0-only | MIT"
LIC_FILES_CHKSUM = "\
    file://../LICENSES/GPL-2.0-only.txt;md5=b234ee4d69f5fce4486a80fdaf4a4263 \
    file://../LICENSES/MIT.txt;md5=e342022068a29a5c885bb0fac86c268e \
"

# The source is the checkout that this layer is in.
# nooelint: oelint.vars.fileextrapaths,oelint.vars.outofcontext
FILESEXTRAPATHS:prepend := "${THISDIR}/../../..:"
SRC_URI = "\
    file://LICENSES;subdir=${BP} \
    file://driver;subdir=${BP} \
    file://packaging/60-sha3pl.rules;subdir=${BP} \
"

S = "${WORKDIR}/${BP}/driver"

inherit module useradd

# The driver has a Kbuild file and no Makefile, which the class's own cleaning would look for.
EXTRA_OEMAKE += "-C ${STAGING_KERNEL_DIR} M=${S}"
CLEANBROKEN = "1"

USERADD_PACKAGES = "${PN}"
GROUPADD_PARAM:${PN} = "--system sha3pl"

do_install:append() {
    install -D -m 0644 -t ${D}${nonarch_base_libdir}/udev/rules.d ${S}/../packaging/60-sha3pl.rules
}

FILES:${PN} += "${nonarch_base_libdir}/udev/rules.d"
