# SPDX-License-Identifier: MIT
"""The Debian packages: installed by dpkg on the virtual board, and built by dkms."""

import hashlib
import os
import re
import shutil
import subprocess

import pytest

from tests.delivery import debian_kernel, package_tools
from tests.support import snapshot
from tests.support.altered_board import AS_NOBODY, altered
from tests.support.boards import ultra96_only
from tools.boards import ARM64
from vboard.project import driver, system

LIBRARIES = ["libsha3pl0", "sha3pl-openssl", "sha3pl-oqs"]
PROGRAMS = ["sha3pl-selftest", "sha3pl-sha3sum"]
FOR_EACH_ARCHITECTURE = [*LIBRARIES, *PROGRAMS, "libsha3pl-dev"]
# The board has these, but dpkg did not put them there.
INSTALL = "dpkg --install --ignore-depends=libc6,libc6-dev,libgcc-s1,libkcapi1,passwd"
MESSAGE = bytes(range(256)) * 100


def deb(name, architecture):
    [path] = snapshot.dist().glob(f"{name}_*_{architecture}.deb")
    return path


def field(package, name):
    return subprocess.check_output(["dpkg-deb", "--field", package, name], text=True).strip()


def install(board, script, names, **options):
    """Runs the script on a board with the driver and these packages, and no other file of ours."""
    model = board.model
    archives = (
        system.archive(model),
        driver.archive(model, board.image.kernel),
        package_tools.archive(model.architecture),
    )
    packages = [deb("sha3pl-rules", "all"), *(deb(name, model.architecture.name) for name in names)]
    command = f"{INSTALL} {' '.join(package.name for package in packages)} >&2"
    bare = altered(board, archives=archives)
    return bare.sh(f"{command}\n{script}", cwd=snapshot.dist(), **options)


def test_dist_has_each_package_with_its_licence():
    expected = [deb(name, kind) for name in FOR_EACH_ARCHITECTURE for kind in ("arm64", "armhf")]
    expected += [deb("sha3pl-dkms", "all"), deb("sha3pl-rules", "all")]
    assert sorted(snapshot.dist().glob("*.deb")) == sorted(expected)
    for package in expected:
        listing = subprocess.check_output(["dpkg-deb", "--contents", package], text=True)
        assert f"./usr/share/doc/{field(package, 'Package')}/copyright\n" in listing
        assert {line.split()[1] for line in listing.splitlines()} == {"root/root"}


def test_sha3sums_other_names_have_manual_pages_and_completions_where_debian_looks():
    command = ["dpkg-deb", "--contents", deb("sha3pl-sha3sum", "arm64")]
    listing = subprocess.check_output(command, text=True)
    for entry in (
        "bin/shake256sum -> sha3sum",
        "share/man/man1/shake256sum.1.gz -> sha3sum.1.gz",
        "share/bash-completion/completions/shake256sum -> sha3sum",
        "share/zsh/vendor-completions/_sha3sum",
    ):
        assert f"./usr/{entry}\n" in listing


@pytest.mark.parametrize("architecture", ["arm64", "armhf"])
def test_the_packages_depend_on_what_they_link_and_suit_ubuntu_22_04(architecture):
    def depends(name):
        return dict(re.findall(r"(\S+) \(>= (\S+)\)", field(deb(name, architecture), "Depends")))

    assert depends("sha3pl-sha3sum").keys() >= {"libkcapi1", "libsha3pl0"}
    assert "libsha3pl0" in depends("sha3pl-selftest")
    # With no libssl, whose package's name differs between releases.
    assert depends("sha3pl-openssl").keys() - {"libgcc-s1"} == {"libc6", "libsha3pl0"}
    for name in LIBRARIES + PROGRAMS:
        assert tuple(map(int, depends(name)["libc6"].split("."))) <= (2, 35)


def test_the_installed_sha3sum_and_provider_hash_on_the_accelerator(board):
    script = """
        cat >/tmp/message
        for route in batch kcapi; do sha3-256sum --route $route /tmp/message; done
        export OPENSSL_CONF=/usr/share/sha3pl/openssl.cnf SHA3PL_OFFLOAD=always
        openssl dgst -r -sha3-256 /tmp/message
    """
    packages = ["libsha3pl0", "sha3pl-openssl", "sha3pl-sha3sum"]
    result = install(board, script, packages, stdin=MESSAGE)
    assert result.stdout.decode().split()[::2] == [hashlib.sha3_256(MESSAGE).hexdigest()] * 3
    assert result.stats.permutations == 3 * (len(MESSAGE) // 136 + 1)


def test_the_installed_plugin_takes_liboqs_to_the_accelerator(board):
    exchange = "/usr/libexec/liboqs/kat_kem ML-KEM-768 | md5sum"
    script = f"{exchange}; SHA3PL_VERBOSE=1 LD_PRELOAD=libsha3pl-oqs.so {exchange}"
    result = install(board, script, ["sha3pl-oqs"])
    alone, with_plugin = result.stdout.splitlines()
    assert alone == with_plugin
    counted = re.search(rb"route af_alg .*: (\d+) permutations in hardware", result.stderr)
    assert result.stats.permutations == int(counted[1]) > 0


@ultra96_only
def test_the_group_gets_the_device_from_dpkg_udev_and_mdev_and_purging_leaves_no_file(board):
    script = f"""
        show() {{ stat -c %G:%a /dev/sha3pl; }}
        reload() {{ rmmod algif_xof sha3pl; modprobe algif_xof; show; }}
        show
        reload; udevadm test /sys/class/misc/sha3pl >&2; show
        reload; cp /usr/share/sha3pl/mdev.conf /etc; rm /dev/sha3pl; mdev -s; show
        member="{AS_NOBODY} -G $(stat -c %g /dev/sha3pl)"
        $member sha3pl-selftest | tail -n 1
        {INSTALL} sha3pl-rules_*.deb >&2; grep -c ^sha3pl: /etc/group
        dpkg --purge sha3pl-rules {" ".join(FOR_EACH_ARCHITECTURE)} >&2
        find /usr -name '*sha3pl*' ! -path '/usr/lib/modules/*'
    """
    *modes, verdict, groups = install(board, script, FOR_EACH_ARCHITECTURE).stdout.splitlines()
    assert modes == [b"sha3pl:660", b"root:600", b"sha3pl:660", b"root:600", b"sha3pl:660"]
    assert re.fullmatch(rb"PASSED: \d+ ok, 0 skipped, 0 failed", verdict)
    assert groups == b"1"


def dkms_build(folder, architecture, headers):
    """Builds the package's sources as its installation would. Returns the modules' folder."""
    package = deb("sha3pl-dkms", "all")
    subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
    tree, tools = folder / "dkms", folder / "tools"
    tree.mkdir()
    tools.mkdir()
    (tools / "strip").symlink_to(shutil.which(f"{architecture.triplet}-strip"))
    [release] = re.findall('"(.*)"', (headers / "include/generated/utsrelease.h").read_text())
    result = subprocess.run(
        ["/usr/sbin/dkms", "build", f"sha3pl/{field(package, 'Version')}",
         "--sourcetree", folder / "usr/src", "--dkmstree", tree, "--kernelsourcedir", headers,
         "-k", release, "-a", architecture.processor, "-j", "1"],
        env={
            "PATH": f"{tools}:/usr/sbin:{os.defpath}",
            "ARCH": architecture.linux,
            "CROSS_COMPILE": f"{architecture.triplet}-",
        },
        check=False,
    )  # fmt: skip
    log = "".join(path.read_text() for path in tree.rglob("make.log"))
    assert result.returncode == 0, log
    assert "core/platform.o" in log
    assert "warning" not in log.lower()
    [modules] = tree.glob(f"sha3pl/*/{release}/*/module")
    assert sorted(path.name for path in modules.glob("*.ko")) == ["algif_xof.ko", "sha3pl.ko"]
    return modules


@pytest.mark.parametrize(
    "board", ["ultra96", pytest.param("zedboard", marks=pytest.mark.stress)], indirect=True
)
def test_the_modules_that_dkms_builds_pass_the_selftest(board, tmp_path):
    modules = dkms_build(tmp_path, board.model.architecture, board.image.kernel.objects)
    result = board.sh(
        "rmmod algif_xof sha3pl; insmod ./sha3pl.ko; insmod ./algif_xof.ko; sha3pl-selftest",
        cwd=modules,
    )
    assert b" 0 skipped, 0 failed" in result.stdout
    assert result.stats.permutations > (1 << 20) // 136


def test_dkms_builds_for_debians_linux_6_1_without_a_warning(tmp_path):
    modules = dkms_build(tmp_path, ARM64, debian_kernel.headers())
    assert b"vermagic=6.1." in (modules / "sha3pl.ko").read_bytes()


@pytest.mark.stress
@ultra96_only
def test_the_modules_work_in_debians_linux_6_1(board, tmp_path):
    modules = dkms_build(tmp_path, board.model.architecture, debian_kernel.headers())
    older = debian_kernel.booting_it(board, modules, tmp_path / "boot")
    (tmp_path / "message").write_bytes(MESSAGE)
    result = older.sh(
        """
        sha3pl-selftest | grep -e system -e PASSED
        for copy in $(seq 100); do cat message; done >/tmp/large
        for route in auto kcapi batch; do sha3sum -a 256 --route $route /tmp/large; done
        rmmod algif_xof sha3pl
        """,
        cwd=tmp_path,
    )
    system_line, verdict, *sums = result.stdout.decode().splitlines()
    assert "Linux 6.1." in system_line
    assert verdict.endswith(" 0 skipped, 0 failed")
    assert sums == [f"{hashlib.sha3_256(MESSAGE * 100).hexdigest()}  /tmp/large"] * 3
    assert result.stats.permutations > (3 * 100 * len(MESSAGE) + (2 << 20)) // 136


@pytest.mark.parametrize(
    ("config", "modules"),
    [("CONFIG_CRYPTO_USER_API=m", "sha3pl algif_xof"), ("CONFIG_CRYPTO_USER=y", "sha3pl")],
)
def test_dkms_expects_algif_xof_only_from_a_kernel_with_af_alg(tmp_path, config, modules):
    (tmp_path / "include/config").mkdir(parents=True)
    (tmp_path / "include/config/auto.conf").write_text(f"{config}\n")
    script = 'kernel_source_dir=$0; . packaging/dkms.conf; echo "${BUILT_MODULE_NAME[@]}"'
    listed = subprocess.check_output(["bash", "-c", script, tmp_path], cwd=snapshot.repository())
    assert listed.decode().strip() == modules
