# SPDX-License-Identifier: MIT
# Touching an empty fabric hangs the CPU, so Linux hears of the accelerator only once it is there.

card="${devtype} ${devnum}:${distro_bootpart}"

# The bitstream borrows the kernel's place in memory.
tree=plain.dtb
if load ${card} ${kernel_addr_r} sha3pl.bit; then
	if fpga loadb 0 ${kernel_addr_r} ${filesize}; then
		tree=accelerator.dtb
	else
		echo "sha3pl: the FPGA did not take sha3pl.bit; booting without the accelerator"
	fi
else
	echo "sha3pl: cannot read sha3pl.bit; booting without the accelerator"
fi

setenv bootargs console=ttyPS0,115200 root=/dev/mmcblk0p2 rootwait ${extra_bootargs}

if load ${card} ${fdt_addr_r} ${tree}; then
	if test -e ${card} Image; then
		load ${card} ${kernel_addr_r} Image && booti ${kernel_addr_r} - ${fdt_addr_r}
	else
		load ${card} ${kernel_addr_r} zImage && bootz ${kernel_addr_r} - ${fdt_addr_r}
	fi
fi
echo "sha3pl: cannot start Linux with ${tree}"
