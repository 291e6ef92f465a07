################################################################################
#
# liboqs
#
################################################################################

# SPDX-License-Identifier: MIT

LIBOQS_VERSION = 0.13.0
LIBOQS_SITE = $(call github,open-quantum-safe,liboqs,$(LIBOQS_VERSION))
LIBOQS_LICENSE = MIT, others (each algorithm's folder has its own)
LIBOQS_LICENSE_FILES = LICENSE.txt
LIBOQS_INSTALL_STAGING = YES
LIBOQS_SUPPORTS_IN_SOURCE_BUILD = NO

# A "dist" build has the aarch64 code, and asks the CPU before it runs it.
LIBOQS_CONF_OPTS = \
	-DBUILD_SHARED_LIBS=ON \
	-DOQS_BUILD_ONLY_LIB=ON \
	-DOQS_DIST_BUILD=ON \
	-DOQS_USE_OPENSSL=OFF

# Turning algorithms off, unlike OQS_MINIMAL_BUILD, keeps the aarch64 code of the others.
ifeq ($(BR2_PACKAGE_LIBOQS_ALL_ALGORITHMS),)
LIBOQS_LEFT_OUT = \
	KEM_BIKE KEM_CLASSIC_MCELIECE KEM_NTRUPRIME \
	SIG_CROSS SIG_DILITHIUM SIG_MAYO SIG_UOV \
	$(patsubst %,KEM_frodokem_%_aes,640 976 1344) \
	$(patsubst %,SIG_sphincs_sha2_%_simple,128f 128s 192f 192s 256f 256s)
LIBOQS_CONF_OPTS += $(patsubst %,-DOQS_ENABLE_%=OFF,$(LIBOQS_LEFT_OUT))
endif

LIBOQS_TWO_LANE_KECCAK = $(SHA3PL_CHECKOUT)/liboqs-plugin/liboqs/fips202x2.c

# Not a patch hook, which LIBOQS_OVERRIDE_SRCDIR would skip.
define LIBOQS_REPLACE_TWO_LANE_KECCAK
	$(foreach size,512 768 1024, \
		cp $(LIBOQS_TWO_LANE_KECCAK) $(@D)/src/kem/kyber/oldpqclean_kyber$(size)_aarch64/
	)
endef
LIBOQS_PRE_CONFIGURE_HOOKS += LIBOQS_REPLACE_TWO_LANE_KECCAK

$(eval $(cmake-package))
