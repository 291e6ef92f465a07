# SPDX-License-Identifier: GPL-2.0-only OR MIT
%YAML 1.2
---
$id: http://devicetree.org/schemas/sha3pl,axi.yaml#
$schema: http://devicetree.org/meta-schemas/core.yaml#

title: sha3pl SHA-3 and SHAKE accelerator

maintainers:
  - Sha3pl maintainers <maintainers@users.noreply.sha3pl.example>

description:
  A FIPS 202 accelerator in programmable logic, with AXI4-Lite registers and an AXI4 master for
  DMA. Its registers tell its data width, address width and rounds a clock. The node may be
  present only while its bitstream is loaded.

properties:
  compatible:
    const: sha3pl,axi-1.0

  reg:
    maxItems: 1

  interrupts:
    items:
      - description: Level-sensitive, active high

  clocks:
    items:
      - description: The clock of the core and of both AXI ports

  dma-coherent:
    description: Only if the master is on a port that snoops the caches, and is set up to.

required:
  - compatible
  - reg
  - interrupts
  - clocks

additionalProperties: false

examples:
  - |
    crypto@40000000 {
        compatible = "sha3pl,axi-1.0";
        reg = <0x40000000 0x1000>;
        interrupts = <0 29 4>;
        clocks = <&clkc 15>;
    };
