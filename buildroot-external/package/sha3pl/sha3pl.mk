################################################################################
#
# sha3pl
#
################################################################################

# SPDX-License-Identifier: MIT

SHA3PL_SITE = $(SHA3PL_CHECKOUT)
SHA3PL_SITE_METHOD = local
SHA3PL_LICENSE = MIT
SHA3PL_LICENSE_FILES = LICENSE LICENSES/MIT.txt
SHA3PL_INSTALL_STAGING = YES
SHA3PL_SUPPORTS_IN_SOURCE_BUILD = NO

# Buildroot or its output may be inside the checkout, and must not be copied into itself.
SHA3PL_OVERRIDE_SRCDIR_RSYNC_EXCLUSIONS = \
	--exclude=/build \
	$(patsubst $(SHA3PL_CHECKOUT)/%,--exclude=/%, \
		$(filter $(SHA3PL_CHECKOUT)/%,$(realpath $(TOPDIR) $(BASE_DIR))))

SHA3PL_CONF_OPTS = -DSHA3PL_BUILD_SELFTEST=ON

ifeq ($(BR2_PACKAGE_SHA3PL_SHA3SUM),y)
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_SHA3SUM=ON
# After BusyBox, to replace its link of the same name.
SHA3PL_DEPENDENCIES += host-pkgconf libkcapi $(if $(BR2_PACKAGE_BUSYBOX),busybox)
define SHA3PL_REMOVE_BUSYBOX_SHA3SUM
	rm -f $(TARGET_DIR)/usr/bin/sha3sum
endef
SHA3PL_PRE_INSTALL_TARGET_HOOKS += SHA3PL_REMOVE_BUSYBOX_SHA3SUM
else
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_SHA3SUM=OFF
endif

ifeq ($(BR2_PACKAGE_SHA3PL_PLUGIN),y)
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_PLUGIN=ON
SHA3PL_DEPENDENCIES += host-pkgconf liboqs
else
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_PLUGIN=OFF
endif

ifeq ($(BR2_PACKAGE_SHA3PL_PROVIDER),y)
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_PROVIDER=ON
# CMake would guess from pkg-config's paths, which may hold the sysroot's.
SHA3PL_CONF_OPTS += -DSHA3PL_INSTALL_PROVIDERDIR=lib/ossl-modules
SHA3PL_DEPENDENCIES += host-pkgconf openssl
else
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_PROVIDER=OFF
endif

ifeq ($(BR2_PACKAGE_SHA3PL_TLS),y)
ifeq ($(BR_BUILDING),y)
ifneq ($(filter 3.0.% 3.1.% 3.2.% 3.3.% 3.4.%,$(LIBOPENSSL_VERSION)),)
$(error Post-quantum TLS needs OpenSSL 3.5, not $(LIBOPENSSL_VERSION): use Buildroot 2025.02.13 or later)
endif
endif
define SHA3PL_LINK_OPENSSL_PQ
	ln -sf openssl $(TARGET_DIR)/usr/bin/openssl-pq
endef
SHA3PL_POST_INSTALL_TARGET_HOOKS += SHA3PL_LINK_OPENSSL_PQ
endif

ifeq ($(BR2_PACKAGE_SHA3PL_TESTS),y)
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_TESTS=ON
else
SHA3PL_CONF_OPTS += -DSHA3PL_BUILD_TESTS=OFF
endif

$(eval $(cmake-package))
