################################################################################
#
# sha3pl-driver
#
################################################################################

# SPDX-License-Identifier: MIT

SHA3PL_DRIVER_SITE = $(SHA3PL_CHECKOUT)/driver
SHA3PL_DRIVER_SITE_METHOD = local
SHA3PL_DRIVER_LICENSE = GPL-2.0 or MIT

define SHA3PL_DRIVER_LINUX_CONFIG_FIXUPS
	$(call KCONFIG_ENABLE_OPT,CONFIG_NET)
	$(call KCONFIG_ENABLE_OPT,CONFIG_CRYPTO)
	$(call KCONFIG_ENABLE_OPT,CONFIG_CRYPTO_SHA3)
	$(call KCONFIG_ENABLE_OPT,CONFIG_CRYPTO_USER)
	$(call KCONFIG_ENABLE_OPT,CONFIG_CRYPTO_USER_API_HASH)
endef

define SHA3PL_DRIVER_USERS
	- - sha3pl -1 * - - - Users of the accelerator
endef

ifeq ($(BR2_ROOTFS_DEVICE_CREATION_DYNAMIC_MDEV),y)
# Last of all, because installing BusyBox again overwrites the file. mdev takes the first match.
define SHA3PL_DRIVER_ADD_MDEV_RULE
	$(SED) '/^sha3pl[[:space:]]/d' $(TARGET_DIR)/etc/mdev.conf
	$(SED) "1i $$(grep '^sha3pl' $(SHA3PL_CHECKOUT)/packaging/mdev.conf)" $(TARGET_DIR)/etc/mdev.conf
endef
SHA3PL_DRIVER_TARGET_FINALIZE_HOOKS += SHA3PL_DRIVER_ADD_MDEV_RULE
endif

ifeq ($(BR2_PACKAGE_HAS_UDEV),y)
define SHA3PL_DRIVER_INSTALL_TARGET_CMDS
	$(INSTALL) -D -m 0644 $(SHA3PL_CHECKOUT)/packaging/60-sha3pl.rules \
		$(TARGET_DIR)/lib/udev/rules.d/60-sha3pl.rules
endef
endif

define SHA3PL_DRIVER_INSTALL_INIT_SYSV
	$(INSTALL) -D -m 0755 $(SHA3PL_DRIVER_PKGDIR)/S15sha3pl $(TARGET_DIR)/etc/init.d/S15sha3pl
endef

define SHA3PL_DRIVER_INSTALL_INIT_SYSTEMD
	mkdir -p $(TARGET_DIR)/usr/lib/modules-load.d
	printf '%s\n' sha3pl algif_xof >$(TARGET_DIR)/usr/lib/modules-load.d/sha3pl.conf
endef

$(eval $(kernel-module))
$(eval $(generic-package))
