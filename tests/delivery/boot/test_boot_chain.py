# SPDX-License-Identifier: MIT
"""The real boards' boot code is compiled from Debian's sources, as their defconfigs ask."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.delivery.test_buildroot import EXTERNAL, value
from tools.recipes import debian, uboot
from tools.steps import JOBS, Step, build_environment, cached
from vboard.boards import BOARDS, DEFAULT_KERNEL
from vboard.project import driver
from vboard.recipes import linux

each_board = pytest.mark.parametrize("name", BOARDS)


def setting(option, name="ultra96", **variables):
    return value(f"$(call qstrip,$(BR2_{option}))", name, **variables)


def make(source, name, *words):
    cross = f"CROSS_COMPILE={BOARDS[name].architecture.triplet}-"
    command = ["make", "-s", f"-j{JOBS}", "-C", source, cross, *words]
    subprocess.run(command, env=build_environment(), check=True)


def psu_init_before_and_after(folder):
    """Runs the build's own step, and gives Vivado's file and the one that U-Boot is told of."""
    vivado, tree = folder / "vivado", folder / "u-boot"
    for each in (vivado, tree):
        each.mkdir()
    shutil.copy(Path(__file__).with_name("psu_init_gpl.c.in"), vivado / "psu_init_gpl.c")
    (vivado / "psu_init_gpl.h").write_text("#define PLACE 0xFD410000U\nint psu_init ();\n")
    places = {"BR2_SHA3PL_VIVADO_DIR": vivado, "UBOOT_DIR": tree}
    value("; $(foreach hook,$(UBOOT_PRE_BUILD_HOOKS),$($(hook)))", "ultra96", **places)
    (told,) = setting("TARGET_UBOOT_ZYNQMP_PSU_INIT_FILE", **places)
    return vivado / "psu_init_gpl.c", Path(told)


def test_the_build_makes_vivados_psu_init_compile(tmp_path):
    (tmp_path / "sleep.h").touch()
    (tmp_path / "xil_io.h").write_text(
        "typedef unsigned u32; void Xil_Out32(u32, u32); u32 Xil_In32(u32);"
    )
    command = ["gcc", "-fsyntax-only", "-Werror=implicit-function-declaration", f"-I{tmp_path}"]
    before, after = (
        subprocess.run([*command, file], capture_output=True, text=True, check=False).stderr
        for file in psu_init_before_and_after(tmp_path)
    )
    assert (before.count("error: conflicting types"), after) == (2, "")


def test_the_ultra96s_pmu_firmware_knows_its_button_and_how_to_cut_the_power():
    flags = setting("TARGET_XILINX_EMBEDDEDSW_ZYNQMP_PMUFW_USER_CFLAGS")
    # As in Xilinx's xpfw_config.h: the button is GPI1[0], and a low GPO1[2] cuts the power.
    wanted = {"PMU_MIO_INPUT_PIN=0", "BOARD_SHUTDOWN_PIN=2", "BOARD_SHUTDOWN_PIN_STATE=0"}
    assert wanted <= {flag.removeprefix("-D") for flag in flags}


@pytest.mark.stress
@each_board
def test_u_boot_and_its_spl_compile(name, tmp_path):
    objects = tmp_path / "objects"
    # Only binman, which packs the images, needs pylibfdt.
    options = [f"O={objects}", "DTC=/usr/bin/dtc", "CONFIG_PYLIBFDT="]
    options += setting("TARGET_UBOOT_CUSTOM_MAKEOPTS", name)
    source, (defconfig,) = uboot.unmodified_source(), setting("TARGET_UBOOT_BOARD_DEFCONFIG", name)
    make(source, name, *options, f"{defconfig}_defconfig")
    with (objects / ".config").open("a") as config:
        # That host tool needs GnuTLS, and no image needs it.
        config.write("# CONFIG_TOOLS_MKEFICAPSULE is not set\n")
        if name == "ultra96":
            _, prepared = psu_init_before_and_after(tmp_path)
            config.write(f'CONFIG_XILINX_PS_INIT_FILE="{prepared}"\n')
    make(source, name, *options, "olddefconfig")

    # The second target checks that the SPL fits in the chip's memory.
    make(
        source,
        name,
        *options,
        "u-boot",
        "spl/u-boot-spl.bin",
        *setting("TARGET_UBOOT_SPL_NAME", name),
    )

    # The boot ROM looks for this word.
    assert (objects / "spl/boot.bin").read_bytes()[0x24:0x28] == b"XNLX"
    linked = (objects / "spl/u-boot-spl.map").read_text()
    assert ("ps_init_gpl.o" if name == "ultra96" else "zynq-zed/ps7_init_gpl.o") in linked
    config = (objects / ".config").read_text().splitlines()
    for needed in ("CMD_FPGA", "CMD_FS_GENERIC", "CMD_SOURCE", "DISTRO_DEFAULTS"):
        assert f"CONFIG_{needed}=y" in config


@pytest.mark.stress
def test_the_ultra96s_trusted_firmware_compiles(tmp_path):
    def unpack(step: Step) -> None:
        debian.unpack_upstream_source(step, "trixie", "arm-trusted-firmware", "2", step.folder)

    source = cached("trusted-firmware-source", "trixie", unpack)
    (platform,) = setting("TARGET_ARM_TRUSTED_FIRMWARE_PLATFORM")
    options = setting("TARGET_ARM_TRUSTED_FIRMWARE_ADDITIONAL_VARIABLES")
    make(source, "ultra96", f"BUILD_BASE={tmp_path}", f"PLAT={platform}", *options, "bl31")
    # U-Boot's console, UART1.
    code = subprocess.check_output(
        ["aarch64-linux-gnu-objdump", "-d", *tmp_path.rglob("bl31.elf")], text=True
    )
    assert "0xff010000" in code


def configure_linux(name, folder):
    """As Buildroot does. Returns make's options, and the text of the image's fragments."""
    source, architecture = linux.source(DEFAULT_KERNEL), BOARDS[name].architecture
    options = [f"O={folder}", f"ARCH={architecture.linux}"]
    base = [f"{each}_defconfig" for each in setting("LINUX_KERNEL_DEFCONFIG", name)]
    make(source, name, *options, *(base or ["defconfig"]))
    fragments = [Path(file) for file in setting("LINUX_KERNEL_CONFIG_FRAGMENT_FILES", name)]
    assert EXTERNAL / "board/common/linux.fragment" in fragments
    merge = [source / "scripts/kconfig/merge_config.sh", "-m", "-O", folder, folder / ".config"]
    subprocess.run([*merge, *fragments], cwd=folder, check=True)
    make(source, name, *options, "olddefconfig")
    return options, "".join(map(Path.read_text, fragments))


@pytest.mark.stress
@each_board
def test_linux_takes_every_option_of_the_images_fragments(name, tmp_path):
    wanted = re.findall(r"^CONFIG_.*", configure_linux(name, tmp_path)[1], re.MULTILINE)
    assert "CONFIG_CPU_FREQ_DEFAULT_GOV_PERFORMANCE=y" in wanted
    assert set(wanted) - set((tmp_path / ".config").read_text().splitlines()) == set()


@pytest.mark.stress
@each_board
def test_the_images_linux_compiles_and_the_driver_links_against_it(name, tmp_path):
    """It leaves out the kernel's own modules, which are other boards' drivers."""
    source, architecture = linux.source(DEFAULT_KERNEL), BOARDS[name].architecture
    image = "Image" if architecture.bits == 64 else "zImage"

    def build(step: Step) -> None:
        make(source, name, *configure_linux(name, step.folder)[0], image, "modules_prepare")
        shutil.copy(step.folder / "vmlinux.symvers", step.folder / "Module.symvers")

    inputs = [source, setting("LINUX_KERNEL_DEFCONFIG", name), configure_linux(name, tmp_path)[1]]
    objects = cached(f"linux-image-{name}", inputs, build, resumes=True)
    modules = shutil.copytree(driver.SOURCE, tmp_path / "driver")
    make(source, name, f"O={objects}", f"ARCH={architecture.linux}", f"M={modules}", "modules")

    assert sorted(module.name for module in modules.glob("*.ko")) == ["algif_xof.ko", "sha3pl.ko"]
    # It must fit on the card's boot partition, beside the bitstream.
    assert (objects / "arch" / architecture.linux / "boot" / image).stat().st_size < 64 << 20
