# SPDX-License-Identifier: MIT

SHA3PL_CHECKOUT = $(realpath $(BR2_EXTERNAL_SHA3PL_PATH)/..)
SHA3PL_BOARD = $(call qstrip,$(BR2_SHA3PL_BOARD))
SHA3PL_VIVADO_DIR = $(abspath $(call qstrip,$(BR2_SHA3PL_VIVADO_DIR)))

include $(sort $(wildcard $(BR2_EXTERNAL_SHA3PL_PATH)/package/*/*.mk))

ifneq ($(SHA3PL_BOARD),)
include $(BR2_EXTERNAL_SHA3PL_PATH)/board/$(SHA3PL_BOARD)/board.mk
include $(BR2_EXTERNAL_SHA3PL_PATH)/board/common/vivado-outputs.mk
endif

ifeq ($(BR2_SHA3PL_LINUX_ALLNOCONFIG),y)
LINUX_KCONFIG_DEFCONFIG = KCONFIG_ALLCONFIG=$(LINUX_KCONFIG_FILE) allnoconfig
endif
