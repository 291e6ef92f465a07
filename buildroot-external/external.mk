# SPDX-License-Identifier: MIT

SHA3PL_CHECKOUT = $(realpath $(BR2_EXTERNAL_SHA3PL_PATH)/..)
SHA3PL_BOARD = $(call qstrip,$(BR2_SHA3PL_BOARD))
SHA3PL_VIVADO_DIR = $(abspath $(call qstrip,$(BR2_SHA3PL_VIVADO_DIR)))

include $(sort $(wildcard $(BR2_EXTERNAL_SHA3PL_PATH)/package/*/*.mk))

ifeq ($(BR2_SHA3PL_LINUX_ALLNOCONFIG),y)
SHA3PL_LINUX_WANTED = $(BUILD_DIR)/sha3pl-linux.config
LINUX_KCONFIG_DEFCONFIG = KCONFIG_ALLCONFIG=$(SHA3PL_LINUX_WANTED) allnoconfig
$(LINUX_DIR)/$(LINUX_KCONFIG_STAMP_DOTCONFIG): $(SHA3PL_LINUX_WANTED)
$(SHA3PL_LINUX_WANTED): $(LINUX_KCONFIG_FILE) $(LINUX_KCONFIG_FRAGMENT_FILES)
	mkdir -p $(@D)
	cat $^ >$@
endif

ifeq ($(SHA3PL_BOARD),zedboard)
# U-Boot has this board's ps7_init.
SHA3PL_VIVADO_OUTPUTS = sha3pl.bit
else ifeq ($(SHA3PL_BOARD),ultra96)
# U-Boot's own psu_init is for the V1, whose DRAM differs.
SHA3PL_VIVADO_OUTPUTS = sha3pl.bit psu_init_gpl.c psu_init_gpl.h

# psu_init sets the fabric's clock and port widths, so U-Boot must follow each run of Vivado.
$(UBOOT_TARGET_BUILD): $(wildcard $(SHA3PL_VIVADO_DIR)/psu_init_gpl.c)

# The defconfig names the result in BR2_TARGET_UBOOT_ZYNQMP_PSU_INIT_FILE.
define SHA3PL_WRITE_PSU_INIT
	sed -f $(BR2_EXTERNAL_SHA3PL_PATH)/board/ultra96/psu-init.sed \
		$(SHA3PL_VIVADO_DIR)/psu_init_gpl.c >$(UBOOT_DIR)/psu_init_gpl.c
	install -m 0644 $(SHA3PL_VIVADO_DIR)/psu_init_gpl.h $(UBOOT_DIR)/psu_init_gpl.h
endef
UBOOT_PRE_BUILD_HOOKS += SHA3PL_WRITE_PSU_INIT

# The defconfig names the result in BR2_TARGET_UBOOT_ZYNQMP_PM_CFG.
define SHA3PL_WRITE_PM_CFG
	sed -f $(BR2_EXTERNAL_SHA3PL_PATH)/board/ultra96/pm-cfg.sed \
		$(TOPDIR)/board/zynqmp/zcu102/pm_cfg_obj.c >$(UBOOT_DIR)/ultra96_pm_cfg_obj.c
endef
UBOOT_POST_CONFIGURE_HOOKS += SHA3PL_WRITE_PM_CFG

# Buildroot 2025.02.16 has lost the hash and the patches of the PMU's compiler, and would stop only
# when it came to that package. The link to the patches then leads nowhere.
SHA3PL_PMU_GCC_PATCHES = $(TOPDIR)/package/gcc-bare-metal/$(GCC_BARE_METAL_VERSION)
SHA3PL_PMU_GCC_BROKEN = $(shell test -L $(SHA3PL_PMU_GCC_PATCHES) && \
	test ! -e $(SHA3PL_PMU_GCC_PATCHES) && echo y)

define SHA3PL_BUILDROOT_ADVICE
This Buildroot cannot build the compiler for the PMU's firmware. In $(TOPDIR), run

    git checkout 2025.02.15

and make sha3pl_ultra96_defconfig again
endef

ifeq ($(BR_BUILDING)$(SHA3PL_PMU_GCC_BROKEN),yy)
$(error $(SHA3PL_BUILDROOT_ADVICE))
endif
else ifeq ($(BR_BUILDING)$(if $(SHA3PL_BOARD),y),yy)
$(error BR2_SHA3PL_BOARD is "$(SHA3PL_BOARD)", not "ultra96", "zedboard" or empty)
endif

# Stop at once, not hours later when the build first needs Vivado's outputs.
SHA3PL_VIVADO_MISSING = $(strip $(foreach name,$(SHA3PL_VIVADO_OUTPUTS), \
	$(if $(wildcard $(SHA3PL_VIVADO_DIR)/$(name)),,$(name))))

define SHA3PL_VIVADO_ADVICE
Missing from $(SHA3PL_VIVADO_DIR): $(SHA3PL_VIVADO_MISSING)
Vivado makes these. In $(SHA3PL_CHECKOUT), run

    vivado -mode batch -source hw/vivado/build.tcl -tclargs $(SHA3PL_BOARD)

or set BR2_SHA3PL_VIVADO_DIR to the folder that has them
endef

ifeq ($(BR_BUILDING)$(if $(SHA3PL_VIVADO_MISSING),y),yy)
$(error $(SHA3PL_VIVADO_ADVICE))
endif
