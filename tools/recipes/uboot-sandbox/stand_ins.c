// SPDX-License-Identifier: GPL-2.0-or-later
/* What the sandbox cannot do: configure an FPGA, and start Linux. These print what they get. */
#include <command.h>
#include <env.h>
#include <fpga.h>
#include <linux/libfdt.h>
#include <mapmem.h>
#include <os.h>
#include <stdio.h>
#include <vsprintf.h>

/* Behind the real `fpga loadb`. Like Xilinx's, it refuses a file without a .bit file's header. */
int fpga_loadbitstream(int devnum, char *fpgadata, size_t size, bitstream_type bstype)
{
    static const u8 header[] = {0x00, 0x09, 0x0f, 0xf0};
    const char *data = map_sysmem((ulong)fpgadata, size);
    bool accepted = devnum == 0 && bstype == BIT_FULL && !memcmp(data, header, sizeof(header));

    printf("stand-in: fabric %s %zu bytes\n", accepted ? "took" : "refused", size);
    return accepted ? FPGA_SUCCESS : FPGA_FAIL;
}

static int start_linux(struct cmd_tbl *cmdtp, int flag, int argc, char *const argv[])
{
    if (argc != 4 || strcmp(argv[2], "-") != 0) {
        return CMD_RET_USAGE;
    }

    const char *kernel = map_sysmem(hextoul(argv[1], NULL), 0);
    const void *tree = map_sysmem(hextoul(argv[3], NULL), 0);
    if (fdt_check_header(tree) != 0) {
        return CMD_RET_FAILURE;
    }
    printf("stand-in: %s of '%.16s' on '%s' with '%s'\n", argv[0], kernel,
           (const char *)fdt_getprop(tree, 0, "model", NULL), env_get("bootargs"));
    os_exit(0);
}

U_BOOT_CMD(booti, 4, 0, start_linux, "pretend to start an Image", "");
U_BOOT_CMD(bootz, 4, 0, start_linux, "pretend to start a zImage", "");
