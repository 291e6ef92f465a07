#!/bin/sh
# SPDX-License-Identifier: MIT
# Usage: post-image.sh IMAGES BOARD VIVADO_DIR LINUX_DIR LINUX_ARCH
#
# Makes sdcard.img. This runs at every `make`, so the card always has the latest bitstream, and a
# tree with that bitstream's clock.
set -eu

images=$1 board=$2 vivado=$3 linux=$4 arch=$5

compile_tree() {
	cpp -nostdinc -undef -D__DTS__ -x assembler-with-cpp \
		-I "$vivado" -I "$linux/arch/$arch/boot/dts" -I "$linux/scripts/dtc/include-prefixes" \
		-o "$BUILD_DIR/$1" "$BR2_EXTERNAL_SHA3PL_PATH/../dts/$1"
	dtc --quiet -I dts -O dtb -o "$images/$2" "$BUILD_DIR/$1"
}

compile_tree "$board.dts" accelerator.dtb
compile_tree "$board-plain.dts" plain.dtb
install -m 0644 "$vivado/sha3pl.bit" "$images/sha3pl.bit"
support/scripts/genimage.sh -c "$BR2_EXTERNAL_SHA3PL_PATH/board/$board/genimage.cfg"
