# SPDX-License-Identifier: MIT

# U-Boot's own psu_init is for the V1, whose DRAM differs.
SHA3PL_VIVADO_OUTPUTS = sha3pl.bit psu_init_gpl.c psu_init_gpl.h

# psu_init sets the fabric's clock and port widths, so it must never be older than the bitstream.
$(UBOOT_TARGET_BUILD): $(wildcard $(call qstrip,$(BR2_TARGET_UBOOT_ZYNQMP_PSU_INIT_FILE)))

# The defconfig names the result in BR2_TARGET_UBOOT_ZYNQMP_PM_CFG.
define SHA3PL_ULTRA96_WRITE_PM_CFG
	sed -f $(BR2_EXTERNAL_SHA3PL_PATH)/board/ultra96/pm-cfg.sed \
		$(TOPDIR)/board/zynqmp/zcu102/pm_cfg_obj.c >$(UBOOT_DIR)/ultra96_pm_cfg_obj.c
endef
UBOOT_POST_CONFIGURE_HOOKS += SHA3PL_ULTRA96_WRITE_PM_CFG
