# SPDX-License-Identifier: MIT
# Stops a build that lacks Vivado's outputs at once, not hours later when it first needs them.

SHA3PL_VIVADO_MISSING = $(strip $(foreach name,$(SHA3PL_VIVADO_OUTPUTS), \
	$(if $(wildcard $(SHA3PL_VIVADO_DIR)/$(name)),,$(name))))

define SHA3PL_VIVADO_ADVICE
Missing from $(SHA3PL_VIVADO_DIR): $(SHA3PL_VIVADO_MISSING)
Vivado makes these. In $(SHA3PL_CHECKOUT), run

    vivado -mode batch -source hw/vivado/build.tcl -tclargs $(SHA3PL_BOARD)

or set BR2_SHA3PL_VIVADO_DIR to the folder that has them
endef

ifeq ($(BR_BUILDING),y)
ifneq ($(SHA3PL_VIVADO_MISSING),)
$(error $(SHA3PL_VIVADO_ADVICE))
endif
endif
