# SPDX-License-Identifier: MIT
# The tested host, for machines that are not Debian 12: see docs/use/virtual-board.md.
FROM debian:12

COPY tools/debian-packages*.txt /tmp/
RUN apt-get update \
    && grep -hv '^#' /tmp/debian-packages*.txt \
    | DEBIAN_FRONTEND=noninteractive xargs apt-get install --yes --no-install-recommends \
        g++-aarch64-linux-gnu g++-arm-linux-gnueabihf \
    && rm -rf /var/lib/apt/lists/* /tmp/debian-packages*.txt

# Mount a volume here, or every container builds QEMU and Linux again.
ENV SHA3PL_CACHE=/cache
WORKDIR /sha3pl
