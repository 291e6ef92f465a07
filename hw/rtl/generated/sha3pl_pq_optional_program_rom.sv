// SPDX-License-Identifier: MIT
// Generated from hw/microcode by `python -m hw.microcode`. Do not edit.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off UNUSEDSIGNAL
// The programs. A word is there one cycle after it is read.

module sha3pl_pq_optional_program_rom
  import sha3pl_pq_pkg::*;
(
    input  logic         clk_i,
    input  logic         clear_i,  // forgets the last word, which shows where a job stopped
    input  logic         read_i,
    input  pc_t          address_i,
    output instruction_t word_o
);

  (* rom_style = "block" *) logic [125:0] words[2582] = '{
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CPA KEYGEN: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe00000000000000721008000,  // load [0:32], output_length=1825
      126'h0fffffffe00000000000000000020030,  // absorb SHAKE256, [0:32]
      126'h17fffffc000000000000000000010720,  // squeeze [1824:1888]
      126'h0ffff07fe00000000000080000021d30,  // absorb SHAKE256, [1856:1888], suffix=0000
      126'h17fffffc000000000000000000020760,  // squeeze [1888:2016]
      126'h0ffff0ffe00000000000080400021d30,  // absorb SHAKE256, [1856:1888], suffix=0001
      126'h17fffffc0000000000000000000207e0,  // squeeze [2016:2144]
      126'h0ffff17fe00000000000080800021d30,  // absorb SHAKE256, [1856:1888], suffix=0002
      126'h17fffffc000000000000000000020860,  // squeeze [2144:2272]
      126'h0ffff1ffe00000000000080c00021d30,  // absorb SHAKE256, [1856:1888], suffix=0003
      126'h17fffffc0000000000000000000208e0,  // squeeze [2272:2400]
      126'h17ffffffe000000000100ed0c000000a,  // noise s0, [1888:2400], bits=16
      126'h0ffff2ffe00000000000081000021d30,  // absorb SHAKE256, [1856:1888], suffix=0004
      126'h17fffffc000000000000000000020960,  // squeeze [2400:2528]
      126'h0ffff37fe00000000000081400021d30,  // absorb SHAKE256, [1856:1888], suffix=0005
      126'h17fffffc0000000000000000000209e0,  // squeeze [2528:2656]
      126'h0ffff3ffe00000000000081800021d30,  // absorb SHAKE256, [1856:1888], suffix=0006
      126'h17fffffc000000000000000000020a60,  // squeeze [2656:2784]
      126'h0ffff47fe00000000000081c00021d30,  // absorb SHAKE256, [1856:1888], suffix=0007
      126'h17fffffc000000000000000000020ae0,  // squeeze [2784:2912]
      126'h17ffffffe0000000001012d0c100000a,  // noise s1, [2400:2912], bits=16
      126'h1ffff2ffe00000000000000082fc0821,  // inverse_ntt w2, s0, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc1831,  // inverse_ntt w3, s1, inside_512, layers=8
      126'h1fffffffe00000000000008203783842,  // scale w4, w3, across_512, w2
      126'h1fffffffe00000000000008203983852,  // scale w5, w3, across_512, w2
      126'h0ffff57fe00000000000080004021d30,  // absorb SHAKE256, [1856:1888], suffix=0100
      126'h17fffffc000000000000000000020760,  // squeeze [1888:2016]
      126'h0ffff5ffe00000000000080404021d30,  // absorb SHAKE256, [1856:1888], suffix=0101
      126'h17fffffc0000000000000000000207e0,  // squeeze [2016:2144]
      126'h0ffff67fe00000000000080804021d30,  // absorb SHAKE256, [1856:1888], suffix=0102
      126'h17fffffc000000000000000000020860,  // squeeze [2144:2272]
      126'h0ffff6ffe00000000000080c04021d30,  // absorb SHAKE256, [1856:1888], suffix=0103
      126'h17fffffc0000000000000000000208e0,  // squeeze [2272:2400]
      126'h17ffffffe000000000100ed0c200000a,  // noise s2, [1888:2400], bits=16
      126'h0ffff7ffe00000000000081004021d30,  // absorb SHAKE256, [1856:1888], suffix=0104
      126'h17fffffc000000000000000000020960,  // squeeze [2400:2528]
      126'h0ffff87fe00000000000081404021d30,  // absorb SHAKE256, [1856:1888], suffix=0105
      126'h17fffffc0000000000000000000209e0,  // squeeze [2528:2656]
      126'h0ffff8ffe00000000000081804021d30,  // absorb SHAKE256, [1856:1888], suffix=0106
      126'h17fffffc000000000000000000020a60,  // squeeze [2656:2784]
      126'h0ffff97fe00000000000081c04021d30,  // absorb SHAKE256, [1856:1888], suffix=0107
      126'h17fffffc000000000000000000020ae0,  // squeeze [2784:2912]
      126'h17ffffffe0000000001012d0c300000a,  // noise s3, [2400:2912], bits=16
      126'h1ffff2ffe00000000000000082fc2861,  // inverse_ntt w6, s2, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc3871,  // inverse_ntt w7, s3, inside_512, layers=8
      126'h1fffffffe00000000000008603787882,  // scale w8, w7, across_512, w6
      126'h1fffffffe00000000000008603987892,  // scale w9, w7, across_512, w6
      126'h0ffffa7fe00000000000040000021ca0,  // absorb SHAKE128, [1824:1856], suffix=00
      126'h17ffffffe00003c014000010c4000009,  // uniform_quarter s4, bound=61445, bits=16
      126'h0ffffaffe00000000000040004021ca0,  // absorb SHAKE128, [1824:1856], suffix=01
      126'h17ffffffe02003c014000010c4000009,  // uniform_quarter s4, quarter=1, bound=61445, bits=16
      126'h0ffffb7fe00000000000040008021ca0,  // absorb SHAKE128, [1824:1856], suffix=02
      126'h17ffffffe04003c014000010c4000009,  // uniform_quarter s4, quarter=2, bound=61445, bits=16
      126'h0ffffbffe0000000000004000c021ca0,  // absorb SHAKE128, [1824:1856], suffix=03
      126'h17ffffffe06003c014000010c4000009,  // uniform_quarter s4, quarter=3, bound=61445, bits=16
      126'h0ffffc7fe00000000000040010021ca0,  // absorb SHAKE128, [1824:1856], suffix=04
      126'h17ffffffe00003c014000010c5000009,  // uniform_quarter s5, bound=61445, bits=16
      126'h0ffffcffe00000000000040014021ca0,  // absorb SHAKE128, [1824:1856], suffix=05
      126'h17ffffffe02003c014000010c5000009,  // uniform_quarter s5, quarter=1, bound=61445, bits=16
      126'h0ffffd7fe00000000000040018021ca0,  // absorb SHAKE128, [1824:1856], suffix=06
      126'h17ffffffe04003c014000010c5000009,  // uniform_quarter s5, quarter=2, bound=61445, bits=16
      126'h0ffffdffe0000000000004001c021ca0,  // absorb SHAKE128, [1824:1856], suffix=07
      126'h17ffffffe06003c014000010c5000009,  // uniform_quarter s5, quarter=3, bound=61445, bits=16
      126'h27fe54fc038000000000000e84070028,  // trim [32:480], w4, bits=14, limit=14
      126'h27fe44fc038000000000000e850701e8,  // trim [480:928], w5, bits=14, limit=14
      126'h1fffffffe00000000000000003b848a2,  // scale w10, w4, r
      126'h1fffffffe00000000000000003b858b2,  // scale w11, w5, r
      126'h1ffff27fe000000000008a88000c4825,  // multiply w2, s4, w10, w8
      126'h1ffff07fe000000000008b89000c5835,  // multiply w3, s5, w11, w9
      126'h27fe14fc038000000000000e820703a8,  // trim [928:1376], w2, bits=14, limit=14
      126'h27fe04fc038000000000000e83070568,  // trim [1376:1824], w3, bits=14, limit=14
      126'h07c5ffffe00000000700100000000002,  // store [32:928]
      126'h07c1fe7fe00000000741d00000000002,  // store [928:1856]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CPA ENCAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000004610f0000,  // load [0:960], output_length=1121
      126'h0fffffffe00000000000000000020eb0,  // absorb SHAKE256, [928:960]
      126'h17fffffc000000000000000000010400,  // squeeze [1024:1088]
      126'h0ffff07fe00000000000000000021030,  // absorb SHAKE256, [1024:1056]
      126'h17fffffc000000000000000000008460,  // squeeze [1120:1152]
      126'h0ffff0ffe000000000000800000210b0,  // absorb SHAKE256, [1056:1088], suffix=0000
      126'h17fffffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0ffff17fe000000000000804000210b0,  // absorb SHAKE256, [1056:1088], suffix=0001
      126'h17fffffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0ffff1ffe000000000000808000210b0,  // absorb SHAKE256, [1056:1088], suffix=0002
      126'h17fffffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0ffff27fe00000000000080c000210b0,  // absorb SHAKE256, [1056:1088], suffix=0003
      126'h17fffffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c000000a,  // noise s0, [2240:2752], bits=16
      126'h0ffff37fe000000000000810000210b0,  // absorb SHAKE256, [1056:1088], suffix=0004
      126'h17fffffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0ffff3ffe000000000000814000210b0,  // absorb SHAKE256, [1056:1088], suffix=0005
      126'h17fffffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0ffff47fe000000000000818000210b0,  // absorb SHAKE256, [1056:1088], suffix=0006
      126'h17fffffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0ffff4ffe00000000000081c000210b0,  // absorb SHAKE256, [1056:1088], suffix=0007
      126'h17fffffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c100000a,  // noise s1, [2752:3264], bits=16
      126'h1ffff2ffe00000000000000082fc0821,  // inverse_ntt w2, s0, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc1831,  // inverse_ntt w3, s1, inside_512, layers=8
      126'h1fffffffe00000000000008203783842,  // scale w4, w3, across_512, w2
      126'h1fffffffe00000000000008203983852,  // scale w5, w3, across_512, w2
      126'h1fffffffe00000000000000003b84862,  // scale w6, w4, r
      126'h1fffffffe00000000000000003b85872,  // scale w7, w5, r
      126'h0ffff5ffe000000000000800040210b0,  // absorb SHAKE256, [1056:1088], suffix=0100
      126'h17fffffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0ffff67fe000000000000804040210b0,  // absorb SHAKE256, [1056:1088], suffix=0101
      126'h17fffffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0ffff6ffe000000000000808040210b0,  // absorb SHAKE256, [1056:1088], suffix=0102
      126'h17fffffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0ffff77fe00000000000080c040210b0,  // absorb SHAKE256, [1056:1088], suffix=0103
      126'h17fffffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c200000a,  // noise s2, [2240:2752], bits=16
      126'h0ffff87fe000000000000810040210b0,  // absorb SHAKE256, [1056:1088], suffix=0104
      126'h17fffffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0ffff8ffe000000000000814040210b0,  // absorb SHAKE256, [1056:1088], suffix=0105
      126'h17fffffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0ffff97fe000000000000818040210b0,  // absorb SHAKE256, [1056:1088], suffix=0106
      126'h17fffffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0ffff9ffe00000000000081c040210b0,  // absorb SHAKE256, [1056:1088], suffix=0107
      126'h17fffffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c300000a,  // noise s3, [2752:3264], bits=16
      126'h1ffff2ffe00000000000000082fc2881,  // inverse_ntt w8, s2, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc3891,  // inverse_ntt w9, s3, inside_512, layers=8
      126'h1fffffffe000000000000088037898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088039898b2,  // scale w11, w9, across_512, w8
      126'h0fffffffe00000000000040000020e20,  // absorb SHAKE128, [896:928], suffix=00
      126'h17ffffffe00003c014000010c4000009,  // uniform_quarter s4, bound=61445, bits=16
      126'h0fffffffe00000000000040004020e20,  // absorb SHAKE128, [896:928], suffix=01
      126'h17ffffffe02003c014000010c4000009,  // uniform_quarter s4, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008020e20,  // absorb SHAKE128, [896:928], suffix=02
      126'h17ffffffe04003c014000010c4000009,  // uniform_quarter s4, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c020e20,  // absorb SHAKE128, [896:928], suffix=03
      126'h17ffffffe06003c014000010c4000009,  // uniform_quarter s4, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010020e20,  // absorb SHAKE128, [896:928], suffix=04
      126'h17ffffffe00003c014000010c5000009,  // uniform_quarter s5, bound=61445, bits=16
      126'h0fffffffe00000000000040014020e20,  // absorb SHAKE128, [896:928], suffix=05
      126'h17ffffffe02003c014000010c5000009,  // uniform_quarter s5, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018020e20,  // absorb SHAKE128, [896:928], suffix=06
      126'h17ffffffe04003c014000010c5000009,  // uniform_quarter s5, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c020e20,  // absorb SHAKE128, [896:928], suffix=07
      126'h17ffffffe06003c014000010c5000009,  // uniform_quarter s5, quarter=3, bound=61445, bits=16
      126'h1ffff27fe00000000000868a000c4825,  // multiply w2, s4, w6, w10
      126'h1ffff07fe00000000000878b000c5835,  // multiply w3, s5, w7, w11
      126'h27fe14fc038000000000000e82070488,  // trim [1152:1600], w2, bits=14, limit=14
      126'h27fe04fc038000000000000e83070648,  // trim [1600:2048], w3, bits=14, limit=14
      126'h0ffffeffe000000000000800080210b0,  // absorb SHAKE256, [1056:1088], suffix=0200
      126'h17c1fffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0fffff7fe000000000000804080210b0,  // absorb SHAKE256, [1056:1088], suffix=0201
      126'h17c1fffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0fffffffe000000000000808080210b0,  // absorb SHAKE256, [1056:1088], suffix=0202
      126'h17c1fffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0fffffffe00000000000080c080210b0,  // absorb SHAKE256, [1056:1088], suffix=0203
      126'h17c1fffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c600000a,  // noise s6, [2240:2752], bits=16
      126'h0fffffffe000000000000810080210b0,  // absorb SHAKE256, [1056:1088], suffix=0204
      126'h17c1fffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0fffffffe000000000000814080210b0,  // absorb SHAKE256, [1056:1088], suffix=0205
      126'h17c1fffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0fffffffe000000000000818080210b0,  // absorb SHAKE256, [1056:1088], suffix=0206
      126'h17c1fffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0fffffffe00000000000081c080210b0,  // absorb SHAKE256, [1056:1088], suffix=0207
      126'h17c1fffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c700000a,  // noise s7, [2752:3264], bits=16
      126'h17ffffffe000000000010801c8000003,  // unpack s8, [1024:1056], bits=1
      126'h17ffffffe0000000000e000ec9000003,  // unpack s9, [0:448], bits=14
      126'h17ffffffe0000000000e038eca000003,  // unpack s10, [448:896], bits=14
      126'h1ffff0ffe000000000008600000c9845,  // multiply w4, s9, w6
      126'h1ffff07fe000000000008700000ca855,  // multiply w5, s10, w7
      126'h27fe127c0400000000000010840808c8,  // trim [2240:2752], w4, bits=16, limit=16
      126'h27fe01fc040000000000001085080ac8,  // trim [2752:3264], w5, bits=16, limit=16
      126'h17c1ffffe000000000201190cb00000d,  // unpack_reversed s11, [2240:3264], bits=16
      126'h17c0dfffe020000000201190c000000d,  // unpack_reversed s0, [2240:3264], quarter=1, bits=16
      126'h1ffff0ffe00000000000000083dcb881,  // inverse_ntt w8, s11, inside_512, layers=8
      126'h1ffff07fe00000000000000083dc0891,  // inverse_ntt w9, s0, inside_512, layers=8
      126'h1fffffffe000000000000088045898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088047898b2,  // scale w11, w9, across_512, w8
      126'h1ffff57fe0000000000000c60498a8a2,  // scale w10, w10, untwist_512, s6
      126'h1ffff2ffe0000000000000c704b8b8b2,  // scale w11, w11, untwist_512, s7
      126'h1ffff27fe00000000000008a04dc88a2,  // scale w10, s8, half_q, w10
      126'h1ffff27fe00000000000008b04dc88b2,  // scale w11, s8, half_q, w11
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fffffffe00000000000000004f8a8a2,  // scale w10, w10, eight
      126'h27fe037c00000000000000038a018803,  // encode_high [2048:2144], bits=3, w10
      126'h1fffffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe037c00000000000000038b018863,  // encode_high [2144:2240], bits=3, w11
      126'h07c1ffffe00000000882400000000002,  // store [1152:2240]
      126'h07ffffffe00000000042300000000002,  // store [1120:1152]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CPA DECAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000000211f0000,  // load [0:1984], output_length=33
      126'h17ffffffe0000000000e000ec0000003,  // unpack s0, [0:448], bits=14
      126'h17ffffffe0000000000e038ec1000003,  // unpack s1, [448:896], bits=14
      126'h1ffff0ffe00000000000000003bc0822,  // scale w2, s0, r
      126'h1ffff07fe00000000000000003bc1832,  // scale w3, s1, r
      126'h17ffffffe000000000030703c2000003,  // unpack s2, [896:992], bits=3
      126'h17ffffffe000000000030703c3000004,  // decompress s3, [896:992], bits=3
      126'h1ffff0ffe000000000000000051c2842,  // scale w4, s2, minus_step
      126'h1ffff07fe000000000000084053c3842,  // scale w4, s3, minus_one, w4
      126'h17ffffffe0000000000307c3c4000003,  // unpack s4, [992:1088], bits=3
      126'h17ffffffe0000000000307c3c5000004,  // decompress s5, [992:1088], bits=3
      126'h1ffff0ffe000000000000000051c4852,  // scale w5, s4, minus_step
      126'h1ffff07fe000000000000085053c5852,  // scale w5, s5, minus_one, w5
      126'h17ffffffe0000000000e088ec6000003,  // unpack s6, [1088:1536], bits=14
      126'h17ffffffe0000000000e0c0ec7000003,  // unpack s7, [1536:1984], bits=14
      126'h1ffff0ffe000000000008200000c6865,  // multiply w6, s6, w2
      126'h1ffff07fe000000000008300000c7875,  // multiply w7, s7, w3
      126'h27fe1ffc040000000000001086080808,  // trim [2048:2560], w6, bits=16, limit=16
      126'h27fe0ffc040000000000001087080a08,  // trim [2560:3072], w7, bits=16, limit=16
      126'h17c1ffffe000000000201010c800000d,  // unpack_reversed s8, [2048:3072], bits=16
      126'h17c1ffffe020000000201010c900000d,  // unpack_reversed s9, [2048:3072], quarter=1, bits=16
      126'h1ffff0ffe00000000000000083dc8881,  // inverse_ntt w8, s8, inside_512, layers=8
      126'h1ffff07fe00000000000000083dc9891,  // inverse_ntt w9, s9, inside_512, layers=8
      126'h1fffffffe000000000000088045898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088047898b2,  // scale w11, w9, across_512, w8
      126'h1fffffffe0000000000000840498a8a2,  // scale w10, w10, untwist_512, w4
      126'h1fffffffe00000000000008504b8b8b2,  // scale w11, w11, untwist_512, w5
      126'h27fe107c038000000000000e8a070808,  // trim [2048:2496], w10, bits=14, limit=14
      126'h27fe007c038000000000000e8b0709c8,  // trim [2496:2944], w11, bits=14, limit=14
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h17c3ffffe0000060000e100eca00000c,  // unpack_distance s10, [2048:2496], bound=6144, bits=14
      126'h1ffff07fe000000000000000055ca822,  // scale w2, s10, one
      126'h17c1ffffe0000060000e138ecb00000c,  // unpack_distance s11, [2496:2944], bound=6144, bits=14
      126'h1ffff07fe000000000000082055cb822,  // scale w2, s11, one, w2
      126'h27fe0ffc04000000003a0001820087c8,  // trim [1984:2016], w2, bits=1, limit=16, bound=59392
      126'h37ffffffe00000000000000000180080,  // set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h0fc1ffffe00000000000000000021f30,  // absorb SHAKE256, [1984:2016]
      126'h17c1fffc0000000000000000000087e0,  // squeeze [2016:2048]
      126'h07fff07fe00000000043f00000000002,  // store [2016:2048]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CPA KEYGEN: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe00000000000000e21008000,  // load [0:32], output_length=3617
      126'h0fffffffe00000000000000000020030,  // absorb SHAKE256, [0:32]
      126'h17fffffc000000000000000000010e20,  // squeeze [3616:3680]
      126'h0ffff07fe00000000000080000023930,  // absorb SHAKE256, [3648:3680], suffix=0000
      126'h17fffffc000000000000000000020e60,  // squeeze [3680:3808]
      126'h0ffff0ffe00000000000080400023930,  // absorb SHAKE256, [3648:3680], suffix=0001
      126'h17fffffc000000000000000000020ee0,  // squeeze [3808:3936]
      126'h0ffff17fe00000000000080800023930,  // absorb SHAKE256, [3648:3680], suffix=0002
      126'h17fffffc000000000000000000020f60,  // squeeze [3936:4064]
      126'h0ffff1ffe00000000000080c00023930,  // absorb SHAKE256, [3648:3680], suffix=0003
      126'h17fffffc000000000000000000020fe0,  // squeeze [4064:4192]
      126'h17ffffffe000000000101cd0c000000a,  // noise s0, [3680:4192], bits=16
      126'h0ffff2ffe00000000000081000023930,  // absorb SHAKE256, [3648:3680], suffix=0004
      126'h17fffffc000000000000000000021060,  // squeeze [4192:4320]
      126'h0ffff37fe00000000000081400023930,  // absorb SHAKE256, [3648:3680], suffix=0005
      126'h17fffffc0000000000000000000210e0,  // squeeze [4320:4448]
      126'h0ffff3ffe00000000000081800023930,  // absorb SHAKE256, [3648:3680], suffix=0006
      126'h17fffffc000000000000000000021160,  // squeeze [4448:4576]
      126'h0ffff47fe00000000000081c00023930,  // absorb SHAKE256, [3648:3680], suffix=0007
      126'h17fffffc0000000000000000000211e0,  // squeeze [4576:4704]
      126'h17ffffffe0000000001020d0c100000a,  // noise s1, [4192:4704], bits=16
      126'h0ffff57fe00000000000082000023930,  // absorb SHAKE256, [3648:3680], suffix=0008
      126'h17fffffc000000000000000000021260,  // squeeze [4704:4832]
      126'h0ffff5ffe00000000000082400023930,  // absorb SHAKE256, [3648:3680], suffix=0009
      126'h17fffffc0000000000000000000212e0,  // squeeze [4832:4960]
      126'h0ffff67fe00000000000082800023930,  // absorb SHAKE256, [3648:3680], suffix=000a
      126'h17fffffc000000000000000000021360,  // squeeze [4960:5088]
      126'h0ffff6ffe00000000000082c00023930,  // absorb SHAKE256, [3648:3680], suffix=000b
      126'h17fffffc0000000000000000000213e0,  // squeeze [5088:5216]
      126'h17ffffffe0000000001024d0c200000a,  // noise s2, [4704:5216], bits=16
      126'h0ffff7ffe00000000000083000023930,  // absorb SHAKE256, [3648:3680], suffix=000c
      126'h17fffffc000000000000000000021460,  // squeeze [5216:5344]
      126'h0ffff87fe00000000000083400023930,  // absorb SHAKE256, [3648:3680], suffix=000d
      126'h17fffffc0000000000000000000214e0,  // squeeze [5344:5472]
      126'h0ffff8ffe00000000000083800023930,  // absorb SHAKE256, [3648:3680], suffix=000e
      126'h17fffffc000000000000000000021560,  // squeeze [5472:5600]
      126'h0ffff97fe00000000000083c00023930,  // absorb SHAKE256, [3648:3680], suffix=000f
      126'h17fffffc0000000000000000000215e0,  // squeeze [5600:5728]
      126'h17ffffffe0000000001028d0c300000a,  // noise s3, [5216:5728], bits=16
      126'h1ffff7ffe000000000000000857c0821,  // inverse_ntt w2, s0, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c1831,  // inverse_ntt w3, s1, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c2841,  // inverse_ntt w4, s2, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c3851,  // inverse_ntt w5, s3, inside_1024, layers=8
      126'h1fffffffe00000000000008205f83862,  // scale w6, w3, across_1024, w2
      126'h1fffffffe00000000000008206183872,  // scale w7, w3, across_1024, w2
      126'h1fffffffe00000000000008405f85882,  // scale w8, w5, across_1024, w4
      126'h1fffffffe00000000000008406185892,  // scale w9, w5, across_1024, w4
      126'h1fffffffe000000000000086063888a2,  // scale w10, w8, across_1024, w6
      126'h1fffffffe000000000000087065898b2,  // scale w11, w9, across_1024, w7
      126'h1fffffffe000000000000086067888c2,  // scale w12, w8, across_1024, w6
      126'h1fffffffe00000000000008706989822,  // scale w2, w9, across_1024, w7
      126'h0ffffa7fe00000000000080004023930,  // absorb SHAKE256, [3648:3680], suffix=0100
      126'h17fffffc000000000000000000020e60,  // squeeze [3680:3808]
      126'h0ffffaffe00000000000080404023930,  // absorb SHAKE256, [3648:3680], suffix=0101
      126'h17fffffc000000000000000000020ee0,  // squeeze [3808:3936]
      126'h0ffffb7fe00000000000080804023930,  // absorb SHAKE256, [3648:3680], suffix=0102
      126'h17fffffc000000000000000000020f60,  // squeeze [3936:4064]
      126'h0ffffbffe00000000000080c04023930,  // absorb SHAKE256, [3648:3680], suffix=0103
      126'h17fffffc000000000000000000020fe0,  // squeeze [4064:4192]
      126'h17ffffffe000000000101cd0c400000a,  // noise s4, [3680:4192], bits=16
      126'h0ffffcffe00000000000081004023930,  // absorb SHAKE256, [3648:3680], suffix=0104
      126'h17fffffc000000000000000000021060,  // squeeze [4192:4320]
      126'h0ffffd7fe00000000000081404023930,  // absorb SHAKE256, [3648:3680], suffix=0105
      126'h17fffffc0000000000000000000210e0,  // squeeze [4320:4448]
      126'h0ffffdffe00000000000081804023930,  // absorb SHAKE256, [3648:3680], suffix=0106
      126'h17fffffc000000000000000000021160,  // squeeze [4448:4576]
      126'h0ffffe7fe00000000000081c04023930,  // absorb SHAKE256, [3648:3680], suffix=0107
      126'h17fffffc0000000000000000000211e0,  // squeeze [4576:4704]
      126'h17ffffffe0000000001020d0c500000a,  // noise s5, [4192:4704], bits=16
      126'h0fffff7fe00000000000082004023930,  // absorb SHAKE256, [3648:3680], suffix=0108
      126'h17fffffc000000000000000000021260,  // squeeze [4704:4832]
      126'h0fffffffe00000000000082404023930,  // absorb SHAKE256, [3648:3680], suffix=0109
      126'h17fffffc0000000000000000000212e0,  // squeeze [4832:4960]
      126'h0fffffffe00000000000082804023930,  // absorb SHAKE256, [3648:3680], suffix=010a
      126'h17fffffc000000000000000000021360,  // squeeze [4960:5088]
      126'h0fffffffe00000000000082c04023930,  // absorb SHAKE256, [3648:3680], suffix=010b
      126'h17fffffc0000000000000000000213e0,  // squeeze [5088:5216]
      126'h17ffffffe0000000001024d0c600000a,  // noise s6, [4704:5216], bits=16
      126'h0fffffffe00000000000083004023930,  // absorb SHAKE256, [3648:3680], suffix=010c
      126'h17fffffc000000000000000000021460,  // squeeze [5216:5344]
      126'h0fffffffe00000000000083404023930,  // absorb SHAKE256, [3648:3680], suffix=010d
      126'h17fffffc0000000000000000000214e0,  // squeeze [5344:5472]
      126'h0fffffffe00000000000083804023930,  // absorb SHAKE256, [3648:3680], suffix=010e
      126'h17fffffc000000000000000000021560,  // squeeze [5472:5600]
      126'h0fffffffe00000000000083c04023930,  // absorb SHAKE256, [3648:3680], suffix=010f
      126'h17fffffc0000000000000000000215e0,  // squeeze [5600:5728]
      126'h17ffffffe0000000001028d0c700000a,  // noise s7, [5216:5728], bits=16
      126'h1ffff7ffe000000000000000857c4831,  // inverse_ntt w3, s4, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c5841,  // inverse_ntt w4, s5, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c6851,  // inverse_ntt w5, s6, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c7861,  // inverse_ntt w6, s7, inside_1024, layers=8
      126'h1fffffffe00000000000008305f84882,  // scale w8, w4, across_1024, w3
      126'h1fffffffe00000000000008306184872,  // scale w7, w4, across_1024, w3
      126'h1fffffffe00000000000008505f86892,  // scale w9, w6, across_1024, w5
      126'h1fffffffe00000000000008506186832,  // scale w3, w6, across_1024, w5
      126'h1fffffffe00000000000008806389842,  // scale w4, w9, across_1024, w8
      126'h1fffffffe00000000000008706583852,  // scale w5, w3, across_1024, w7
      126'h1fffffffe00000000000008806789862,  // scale w6, w9, across_1024, w8
      126'h1fffffffe00000000000008706983882,  // scale w8, w3, across_1024, w7
      126'h0fffffffe000000000000400000238a0,  // absorb SHAKE128, [3616:3648], suffix=00
      126'h17ffffffe00003c014000010c8000009,  // uniform_quarter s8, bound=61445, bits=16
      126'h0fffffffe000000000000400040238a0,  // absorb SHAKE128, [3616:3648], suffix=01
      126'h17ffffffe02003c014000010c8000009,  // uniform_quarter s8, quarter=1, bound=61445, bits=16
      126'h0fffffffe000000000000400080238a0,  // absorb SHAKE128, [3616:3648], suffix=02
      126'h17ffffffe04003c014000010c8000009,  // uniform_quarter s8, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c0238a0,  // absorb SHAKE128, [3616:3648], suffix=03
      126'h17ffffffe06003c014000010c8000009,  // uniform_quarter s8, quarter=3, bound=61445, bits=16
      126'h0fffffffe000000000000400100238a0,  // absorb SHAKE128, [3616:3648], suffix=04
      126'h17ffffffe00003c014000010c9000009,  // uniform_quarter s9, bound=61445, bits=16
      126'h0fffffffe000000000000400140238a0,  // absorb SHAKE128, [3616:3648], suffix=05
      126'h17ffffffe02003c014000010c9000009,  // uniform_quarter s9, quarter=1, bound=61445, bits=16
      126'h0fffffffe000000000000400180238a0,  // absorb SHAKE128, [3616:3648], suffix=06
      126'h17ffffffe04003c014000010c9000009,  // uniform_quarter s9, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c0238a0,  // absorb SHAKE128, [3616:3648], suffix=07
      126'h17ffffffe06003c014000010c9000009,  // uniform_quarter s9, quarter=3, bound=61445, bits=16
      126'h0fffffffe000000000000400200238a0,  // absorb SHAKE128, [3616:3648], suffix=08
      126'h17ffffffe00003c014000010ca000009,  // uniform_quarter s10, bound=61445, bits=16
      126'h0fffffffe000000000000400240238a0,  // absorb SHAKE128, [3616:3648], suffix=09
      126'h17ffffffe02003c014000010ca000009,  // uniform_quarter s10, quarter=1, bound=61445, bits=16
      126'h0fffffffe000000000000400280238a0,  // absorb SHAKE128, [3616:3648], suffix=0a
      126'h17ffffffe04003c014000010ca000009,  // uniform_quarter s10, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004002c0238a0,  // absorb SHAKE128, [3616:3648], suffix=0b
      126'h17ffffffe06003c014000010ca000009,  // uniform_quarter s10, quarter=3, bound=61445, bits=16
      126'h0fffffffe000000000000400300238a0,  // absorb SHAKE128, [3616:3648], suffix=0c
      126'h17ffffffe00003c014000010cb000009,  // uniform_quarter s11, bound=61445, bits=16
      126'h0fffffffe000000000000400340238a0,  // absorb SHAKE128, [3616:3648], suffix=0d
      126'h17ffffffe02003c014000010cb000009,  // uniform_quarter s11, quarter=1, bound=61445, bits=16
      126'h0fffffffe000000000000400380238a0,  // absorb SHAKE128, [3616:3648], suffix=0e
      126'h17ffffffe04003c014000010cb000009,  // uniform_quarter s11, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004003c0238a0,  // absorb SHAKE128, [3616:3648], suffix=0f
      126'h17ffffffe06003c014000010cb000009,  // uniform_quarter s11, quarter=3, bound=61445, bits=16
      126'h27fef8fc038000000000000e8a070028,  // trim [32:480], w10, bits=14, limit=14
      126'h27fee8fc038000000000000e8b0701e8,  // trim [480:928], w11, bits=14, limit=14
      126'h27fed8fc038000000000000e8c0703a8,  // trim [928:1376], w12, bits=14, limit=14
      126'h27fec8fc038000000000000e82070568,  // trim [1376:1824], w2, bits=14, limit=14
      126'h1fffffffe00000000000000003b8a892,  // scale w9, w10, r
      126'h1fffffffe00000000000000003b8b872,  // scale w7, w11, r
      126'h1fffffffe00000000000000003b8c832,  // scale w3, w12, r
      126'h1fc7ffffe00000000000000003b828a2,  // scale w10, w2, r
      126'h1fc5f67fe000000000008984000c88b5,  // multiply w11, s8, w9, w4
      126'h1fc3f47fe000000000008785000c98c5,  // multiply w12, s9, w7, w5
      126'h1fc1f27fe000000000008386000ca825,  // multiply w2, s10, w3, w6
      126'h1ffff07fe000000000008a88000cb845,  // multiply w4, s11, w10, w8
      126'h27fe38fc038000000000000e8b070728,  // trim [1824:2272], w11, bits=14, limit=14
      126'h27fe28fc038000000000000e8c0708e8,  // trim [2272:2720], w12, bits=14, limit=14
      126'h27fe18fc038000000000000e82070aa8,  // trim [2720:3168], w2, bits=14, limit=14
      126'h27fe08fc038000000000000e84070c68,  // trim [3168:3616], w4, bits=14, limit=14
      126'h07c9ffffe00000000e00100000000002,  // store [32:1824]
      126'h07c1ffffe00000000e43900000000002,  // store [1824:3648]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CPA ENCAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000008a11d0000,  // load [0:1856], output_length=2209
      126'h0fffffffe00000000000000000021cb0,  // absorb SHAKE256, [1824:1856]
      126'h17fffffc000000000000000000010780,  // squeeze [1920:1984]
      126'h0ffff07fe00000000000000000021e30,  // absorb SHAKE256, [1920:1952]
      126'h17fffffc0000000000000000000087e0,  // squeeze [2016:2048]
      126'h0ffff0ffe00000000000080000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0000
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffff17fe00000000000080400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0001
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffff1ffe00000000000080800021eb0,  // absorb SHAKE256, [1952:1984], suffix=0002
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffff27fe00000000000080c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=0003
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c000000a,  // noise s0, [4224:4736], bits=16
      126'h0ffff37fe00000000000081000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0004
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0ffff3ffe00000000000081400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0005
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0ffff47fe00000000000081800021eb0,  // absorb SHAKE256, [1952:1984], suffix=0006
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0ffff4ffe00000000000081c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=0007
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c100000a,  // noise s1, [4736:5248], bits=16
      126'h0ffff5ffe00000000000082000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0008
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0ffff67fe00000000000082400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0009
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0ffff6ffe00000000000082800021eb0,  // absorb SHAKE256, [1952:1984], suffix=000a
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0ffff77fe00000000000082c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=000b
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c200000a,  // noise s2, [5248:5760], bits=16
      126'h0ffff87fe00000000000083000021eb0,  // absorb SHAKE256, [1952:1984], suffix=000c
      126'h17fffffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0ffff8ffe00000000000083400021eb0,  // absorb SHAKE256, [1952:1984], suffix=000d
      126'h17fffffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0ffff97fe00000000000083800021eb0,  // absorb SHAKE256, [1952:1984], suffix=000e
      126'h17fffffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0ffff9ffe00000000000083c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=000f
      126'h17fffffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffffffe000000000102d10c300000a,  // noise s3, [5760:6272], bits=16
      126'h1ffff7ffe000000000000000857c0821,  // inverse_ntt w2, s0, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c1831,  // inverse_ntt w3, s1, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c2841,  // inverse_ntt w4, s2, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c3851,  // inverse_ntt w5, s3, inside_1024, layers=8
      126'h1fffffffe00000000000008205f83862,  // scale w6, w3, across_1024, w2
      126'h1fffffffe00000000000008206183872,  // scale w7, w3, across_1024, w2
      126'h1fffffffe00000000000008405f85882,  // scale w8, w5, across_1024, w4
      126'h1fffffffe00000000000008406185892,  // scale w9, w5, across_1024, w4
      126'h1fffffffe000000000000086063888a2,  // scale w10, w8, across_1024, w6
      126'h1fffffffe000000000000087065898b2,  // scale w11, w9, across_1024, w7
      126'h1fffffffe000000000000086067888c2,  // scale w12, w8, across_1024, w6
      126'h1fffffffe00000000000008706989822,  // scale w2, w9, across_1024, w7
      126'h1fffffffe00000000000000003b8a832,  // scale w3, w10, r
      126'h1fffffffe00000000000000003b8b842,  // scale w4, w11, r
      126'h1fffffffe00000000000000003b8c852,  // scale w5, w12, r
      126'h1fffffffe00000000000000003b82862,  // scale w6, w2, r
      126'h0ffffaffe00000000000080004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0100
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffffb7fe00000000000080404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0101
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffffbffe00000000000080804021eb0,  // absorb SHAKE256, [1952:1984], suffix=0102
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffffc7fe00000000000080c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=0103
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c400000a,  // noise s4, [4224:4736], bits=16
      126'h0ffffd7fe00000000000081004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0104
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0ffffdffe00000000000081404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0105
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0ffffe7fe00000000000081804021eb0,  // absorb SHAKE256, [1952:1984], suffix=0106
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0ffffeffe00000000000081c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=0107
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c500000a,  // noise s5, [4736:5248], bits=16
      126'h0fffffffe00000000000082004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0108
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0fffffffe00000000000082404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0109
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0fffffffe00000000000082804021eb0,  // absorb SHAKE256, [1952:1984], suffix=010a
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0fffffffe00000000000082c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=010b
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c600000a,  // noise s6, [5248:5760], bits=16
      126'h0fffffffe00000000000083004021eb0,  // absorb SHAKE256, [1952:1984], suffix=010c
      126'h17fffffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0fffffffe00000000000083404021eb0,  // absorb SHAKE256, [1952:1984], suffix=010d
      126'h17fffffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0fffffffe00000000000083804021eb0,  // absorb SHAKE256, [1952:1984], suffix=010e
      126'h17fffffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0fffffffe00000000000083c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=010f
      126'h17fffffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffffffe000000000102d10c700000a,  // noise s7, [5760:6272], bits=16
      126'h1ffff7ffe000000000000000857c4881,  // inverse_ntt w8, s4, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c5871,  // inverse_ntt w7, s5, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c6891,  // inverse_ntt w9, s6, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c78a1,  // inverse_ntt w10, s7, inside_1024, layers=8
      126'h1fffffffe00000000000008805f878b2,  // scale w11, w7, across_1024, w8
      126'h1fffffffe000000000000088061878c2,  // scale w12, w7, across_1024, w8
      126'h1fffffffe00000000000008905f8a822,  // scale w2, w10, across_1024, w9
      126'h1fffffffe0000000000000890618a882,  // scale w8, w10, across_1024, w9
      126'h1fffffffe00000000000008b06382872,  // scale w7, w2, across_1024, w11
      126'h1fffffffe00000000000008c06588892,  // scale w9, w8, across_1024, w12
      126'h1fffffffe00000000000008b067828a2,  // scale w10, w2, across_1024, w11
      126'h1fffffffe00000000000008c069888b2,  // scale w11, w8, across_1024, w12
      126'h0fffffffe00000000000040000021c20,  // absorb SHAKE128, [1792:1824], suffix=00
      126'h17ffffffe00003c014000010c8000009,  // uniform_quarter s8, bound=61445, bits=16
      126'h0fffffffe00000000000040004021c20,  // absorb SHAKE128, [1792:1824], suffix=01
      126'h17ffffffe02003c014000010c8000009,  // uniform_quarter s8, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008021c20,  // absorb SHAKE128, [1792:1824], suffix=02
      126'h17ffffffe04003c014000010c8000009,  // uniform_quarter s8, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c021c20,  // absorb SHAKE128, [1792:1824], suffix=03
      126'h17ffffffe06003c014000010c8000009,  // uniform_quarter s8, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010021c20,  // absorb SHAKE128, [1792:1824], suffix=04
      126'h17ffffffe00003c014000010c9000009,  // uniform_quarter s9, bound=61445, bits=16
      126'h0fffffffe00000000000040014021c20,  // absorb SHAKE128, [1792:1824], suffix=05
      126'h17ffffffe02003c014000010c9000009,  // uniform_quarter s9, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018021c20,  // absorb SHAKE128, [1792:1824], suffix=06
      126'h17ffffffe04003c014000010c9000009,  // uniform_quarter s9, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c021c20,  // absorb SHAKE128, [1792:1824], suffix=07
      126'h17ffffffe06003c014000010c9000009,  // uniform_quarter s9, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040020021c20,  // absorb SHAKE128, [1792:1824], suffix=08
      126'h17ffffffe00003c014000010ca000009,  // uniform_quarter s10, bound=61445, bits=16
      126'h0fffffffe00000000000040024021c20,  // absorb SHAKE128, [1792:1824], suffix=09
      126'h17ffffffe02003c014000010ca000009,  // uniform_quarter s10, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040028021c20,  // absorb SHAKE128, [1792:1824], suffix=0a
      126'h17ffffffe04003c014000010ca000009,  // uniform_quarter s10, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004002c021c20,  // absorb SHAKE128, [1792:1824], suffix=0b
      126'h17ffffffe06003c014000010ca000009,  // uniform_quarter s10, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040030021c20,  // absorb SHAKE128, [1792:1824], suffix=0c
      126'h17ffffffe00003c014000010cb000009,  // uniform_quarter s11, bound=61445, bits=16
      126'h0fffffffe00000000000040034021c20,  // absorb SHAKE128, [1792:1824], suffix=0d
      126'h17ffffffe02003c014000010cb000009,  // uniform_quarter s11, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040038021c20,  // absorb SHAKE128, [1792:1824], suffix=0e
      126'h17ffffffe04003c014000010cb000009,  // uniform_quarter s11, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004003c021c20,  // absorb SHAKE128, [1792:1824], suffix=0f
      126'h17ffffffe06003c014000010cb000009,  // uniform_quarter s11, quarter=3, bound=61445, bits=16
      126'h1ffff67fe000000000008387000c8825,  // multiply w2, s8, w3, w7
      126'h1ffff47fe000000000008489000c98c5,  // multiply w12, s9, w4, w9
      126'h1ffff27fe00000000000858a000ca885,  // multiply w8, s10, w5, w10
      126'h1ffff07fe00000000000868b000cb875,  // multiply w7, s11, w6, w11
      126'h27fe38fc038000000000000e82070808,  // trim [2048:2496], w2, bits=14, limit=14
      126'h27fe28fc038000000000000e8c0709c8,  // trim [2496:2944], w12, bits=14, limit=14
      126'h27fe18fc038000000000000e88070b88,  // trim [2944:3392], w8, bits=14, limit=14
      126'h27fe08fc038000000000000e87070d48,  // trim [3392:3840], w7, bits=14, limit=14
      126'h0fffffffe00000000000080008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0200
      126'h17c1fffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0fffffffe00000000000080408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0201
      126'h17c1fffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0fffffffe00000000000080808021eb0,  // absorb SHAKE256, [1952:1984], suffix=0202
      126'h17c1fffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0fffffffe00000000000080c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=0203
      126'h17c1fffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c000000a,  // noise s0, [4224:4736], bits=16
      126'h0fffffffe00000000000081008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0204
      126'h17c1fffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0fffffffe00000000000081408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0205
      126'h17c1fffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0fffffffe00000000000081808021eb0,  // absorb SHAKE256, [1952:1984], suffix=0206
      126'h17c1fffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0fffffffe00000000000081c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=0207
      126'h17c1fffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffefffe000000000102510c100000a,  // noise s1, [4736:5248], bits=16
      126'h0fffffffe00000000000082008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0208
      126'h17c1fffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0fffffffe00000000000082408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0209
      126'h17c1fffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0fffffffe00000000000082808021eb0,  // absorb SHAKE256, [1952:1984], suffix=020a
      126'h17c1fffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0fffffffe00000000000082c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=020b
      126'h17c1fffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffdfffe000000000102910c200000a,  // noise s2, [5248:5760], bits=16
      126'h0fffffffe00000000000083008021eb0,  // absorb SHAKE256, [1952:1984], suffix=020c
      126'h17c1fffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0fffffffe00000000000083408021eb0,  // absorb SHAKE256, [1952:1984], suffix=020d
      126'h17c1fffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0fffffffe00000000000083808021eb0,  // absorb SHAKE256, [1952:1984], suffix=020e
      126'h17c1fffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0fffffffe00000000000083c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=020f
      126'h17c1fffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffcfffe000000000102d10c300000a,  // noise s3, [5760:6272], bits=16
      126'h17feffffe000000000010f01c4000003,  // unpack s4, [1920:1952], bits=1
      126'h17feefffe0000000000e000ec5000003,  // unpack s5, [0:448], bits=14
      126'h17fedfffe0000000000e038ec6000003,  // unpack s6, [448:896], bits=14
      126'h17fecfffe0000000000e070ec7000003,  // unpack s7, [896:1344], bits=14
      126'h17fe3fffe0000000000e0a8ec8000003,  // unpack s8, [1344:1792], bits=14
      126'h1ffff1ffe000000000008300000c5895,  // multiply w9, s5, w3
      126'h1ffff17fe000000000008400000c68a5,  // multiply w10, s6, w4
      126'h1ffff0ffe000000000008500000c78b5,  // multiply w11, s7, w5
      126'h1fc7f07fe000000000008600000c8825,  // multiply w2, s8, w6
      126'h27fe337c040000000000001089081088,  // trim [4224:4736], w9, bits=16, limit=16
      126'h27fe237c04000000000000108a081288,  // trim [4736:5248], w10, bits=16, limit=16
      126'h27fe137c04000000000000108b081488,  // trim [5248:5760], w11, bits=16, limit=16
      126'h27fe02fc040000000000001082081688,  // trim [5760:6272], w2, bits=16, limit=16
      126'h17c06fffe000000000402110c900000d,  // unpack_reversed s9, [4224:6272], bits=16
      126'h17c05fffe020000000402110ca00000d,  // unpack_reversed s10, [4224:6272], quarter=1, bits=16
      126'h17c04fffe040000000402110cb00000d,  // unpack_reversed s11, [4224:6272], quarter=2, bits=16
      126'h17c03fffe060000000402110c500000d,  // unpack_reversed s5, [4224:6272], quarter=3, bits=16
      126'h1fcdf1ffe00000000000000086bc98c1,  // inverse_ntt w12, s9, inside_1024, layers=8
      126'h1fcbf17fe00000000000000086bca881,  // inverse_ntt w8, s10, inside_1024, layers=8
      126'h1fc9f0ffe00000000000000086bcb871,  // inverse_ntt w7, s11, inside_1024, layers=8
      126'h1ffff07fe00000000000000086bc5831,  // inverse_ntt w3, s5, inside_1024, layers=8
      126'h1fffffffe00000000000008c07388842,  // scale w4, w8, across_1024, w12
      126'h1fffffffe00000000000008c07588852,  // scale w5, w8, across_1024, w12
      126'h1fffffffe00000000000008707383862,  // scale w6, w3, across_1024, w7
      126'h1fc7ffffe00000000000008707583892,  // scale w9, w3, across_1024, w7
      126'h1fc5ffffe000000000000084077868a2,  // scale w10, w6, across_1024, w4
      126'h1fc3ffffe000000000000085079898b2,  // scale w11, w9, across_1024, w5
      126'h1fc1ffffe00000000000008407b86822,  // scale w2, w6, across_1024, w4
      126'h1fcdffffe00000000000008507d898c2,  // scale w12, w9, across_1024, w5
      126'h1fc5fc7fe0000000000000c007f8a8a2,  // scale w10, w10, untwist_1024, s0
      126'h1fc3f9ffe0000000000000c10818b8b2,  // scale w11, w11, untwist_1024, s1
      126'h1fc1f77fe0000000000000c208382822,  // scale w2, w2, untwist_1024, s2
      126'h1fcdf4ffe0000000000000c30858c8c2,  // scale w12, w12, untwist_1024, s3
      126'h1fc5f47fe00000000000008a04dc48a2,  // scale w10, s4, half_q, w10
      126'h1fc3f47fe00000000000008b04dc48b2,  // scale w11, s4, half_q, w11
      126'h1fc1f47fe00000000000008204dc4822,  // scale w2, s4, half_q, w2
      126'h1fcdf47fe00000000000008c04dc48c2,  // scale w12, s4, half_q, w12
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fc5ffffe00000000000000004f8a8a2,  // scale w10, w10, eight
      126'h27fe057c00000000000000038a018f03,  // encode_high [3840:3936], bits=3, w10
      126'h1fc5ffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe057c00000000000000038b018f63,  // encode_high [3936:4032], bits=3, w11
      126'h1fc5ffffe00000000000000004f82822,  // scale w2, w2, eight
      126'h27fe057c000000000000000382018fc3,  // encode_high [4032:4128], bits=3, w2
      126'h1fd3ffffe00000000000000004f8c8c2,  // scale w12, w12, eight
      126'h27fe057c00000000000000038c019023,  // encode_high [4128:4224], bits=3, w12
      126'h07c1ffffe00000001104000000000002,  // store [2048:4224]
      126'h07ffffffe00000000043f00000000002,  // store [2016:2048]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CPA DECAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000000213e0000,  // load [0:3968], output_length=33
      126'h17ffffffe0000000000e000ec0000003,  // unpack s0, [0:448], bits=14
      126'h17ffffffe0000000000e038ec1000003,  // unpack s1, [448:896], bits=14
      126'h17ffffffe0000000000e070ec2000003,  // unpack s2, [896:1344], bits=14
      126'h17ffffffe0000000000e0a8ec3000003,  // unpack s3, [1344:1792], bits=14
      126'h1ffff1ffe00000000000000003bc0822,  // scale w2, s0, r
      126'h1ffff17fe00000000000000003bc1832,  // scale w3, s1, r
      126'h1ffff0ffe00000000000000003bc2842,  // scale w4, s2, r
      126'h1ffff07fe00000000000000003bc3852,  // scale w5, s3, r
      126'h17ffffffe000000000030e03c4000003,  // unpack s4, [1792:1888], bits=3
      126'h17ffffffe000000000030e03c5000004,  // decompress s5, [1792:1888], bits=3
      126'h1ffff0ffe000000000000000051c4862,  // scale w6, s4, minus_step
      126'h1ffff07fe000000000000086053c5862,  // scale w6, s5, minus_one, w6
      126'h17ffffffe000000000030ec3c6000003,  // unpack s6, [1888:1984], bits=3
      126'h17ffffffe000000000030ec3c7000004,  // decompress s7, [1888:1984], bits=3
      126'h1ffff0ffe000000000000000051c6872,  // scale w7, s6, minus_step
      126'h1ffff07fe000000000000087053c7872,  // scale w7, s7, minus_one, w7
      126'h17ffffffe000000000030f83c8000003,  // unpack s8, [1984:2080], bits=3
      126'h17ffffffe000000000030f83c9000004,  // decompress s9, [1984:2080], bits=3
      126'h1ffff0ffe000000000000000051c8882,  // scale w8, s8, minus_step
      126'h1ffff07fe000000000000088053c9882,  // scale w8, s9, minus_one, w8
      126'h17ffffffe000000000031043ca000003,  // unpack s10, [2080:2176], bits=3
      126'h17ffffffe000000000031043cb000004,  // decompress s11, [2080:2176], bits=3
      126'h1ffff0ffe000000000000000051ca892,  // scale w9, s10, minus_step
      126'h1ffff07fe000000000000089053cb892,  // scale w9, s11, minus_one, w9
      126'h17febfffe0000000000e110ec0000003,  // unpack s0, [2176:2624], bits=14
      126'h17feafffe0000000000e148ec1000003,  // unpack s1, [2624:3072], bits=14
      126'h17fe9fffe0000000000e180ec2000003,  // unpack s2, [3072:3520], bits=14
      126'h17fe8fffe0000000000e1b8ec3000003,  // unpack s3, [3520:3968], bits=14
      126'h1ffff1ffe000000000008200000c08a5,  // multiply w10, s0, w2
      126'h1ffff17fe000000000008300000c18b5,  // multiply w11, s1, w3
      126'h1ffff0ffe000000000008400000c28c5,  // multiply w12, s2, w4
      126'h1ffff07fe000000000008500000c3825,  // multiply w2, s3, w5
      126'h27fe3ffc04000000000000108a080fc8,  // trim [4032:4544], w10, bits=16, limit=16
      126'h27fe2ffc04000000000000108b0811c8,  // trim [4544:5056], w11, bits=16, limit=16
      126'h27fe1ffc04000000000000108c0813c8,  // trim [5056:5568], w12, bits=16, limit=16
      126'h27fe0ffc0400000000000010820815c8,  // trim [5568:6080], w2, bits=16, limit=16
      126'h17c0bfffe000000000401f90c400000d,  // unpack_reversed s4, [4032:6080], bits=16
      126'h17c0afffe020000000401f90c500000d,  // unpack_reversed s5, [4032:6080], quarter=1, bits=16
      126'h17c09fffe040000000401f90c600000d,  // unpack_reversed s6, [4032:6080], quarter=2, bits=16
      126'h17c08fffe060000000401f90c700000d,  // unpack_reversed s7, [4032:6080], quarter=3, bits=16
      126'h1ffff1ffe00000000000000086bc4831,  // inverse_ntt w3, s4, inside_1024, layers=8
      126'h1ffff17fe00000000000000086bc5841,  // inverse_ntt w4, s5, inside_1024, layers=8
      126'h1ffff0ffe00000000000000086bc6851,  // inverse_ntt w5, s6, inside_1024, layers=8
      126'h1fc7f07fe00000000000000086bc78a1,  // inverse_ntt w10, s7, inside_1024, layers=8
      126'h1fc5ffffe000000000000083073848b2,  // scale w11, w4, across_1024, w3
      126'h1fc3ffffe000000000000083075848c2,  // scale w12, w4, across_1024, w3
      126'h1fc1ffffe0000000000000850738a822,  // scale w2, w10, across_1024, w5
      126'h1fffffffe0000000000000850758a832,  // scale w3, w10, across_1024, w5
      126'h1fffffffe00000000000008b07782842,  // scale w4, w2, across_1024, w11
      126'h1fffffffe00000000000008c07983852,  // scale w5, w3, across_1024, w12
      126'h1fc7ffffe00000000000008b07b828a2,  // scale w10, w2, across_1024, w11
      126'h1fc5ffffe00000000000008c07d838b2,  // scale w11, w3, across_1024, w12
      126'h1fffffffe00000000000008607f84842,  // scale w4, w4, untwist_1024, w6
      126'h1fffffffe00000000000008708185852,  // scale w5, w5, untwist_1024, w7
      126'h1fc7ffffe0000000000000880838a8a2,  // scale w10, w10, untwist_1024, w8
      126'h1fc5ffffe0000000000000890858b8b2,  // scale w11, w11, untwist_1024, w9
      126'h27fe307c038000000000000e84070fc8,  // trim [4032:4480], w4, bits=14, limit=14
      126'h27fe207c038000000000000e85071188,  // trim [4480:4928], w5, bits=14, limit=14
      126'h27fe107c038000000000000e8a071348,  // trim [4928:5376], w10, bits=14, limit=14
      126'h27fe007c038000000000000e8b071508,  // trim [5376:5824], w11, bits=14, limit=14
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h17c77fffe0000060000e1f8ec800000c,  // unpack_distance s8, [4032:4480], bound=6144, bits=14
      126'h1fc9f07fe000000000000000055c8822,  // scale w2, s8, one
      126'h17c57fffe0000060000e230ec900000c,  // unpack_distance s9, [4480:4928], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055c9822,  // scale w2, s9, one, w2
      126'h17c37fffe0000060000e268eca00000c,  // unpack_distance s10, [4928:5376], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055ca822,  // scale w2, s10, one, w2
      126'h17c17fffe0000060000e2a0ecb00000c,  // unpack_distance s11, [5376:5824], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055cb822,  // scale w2, s11, one, w2
      126'h27fe0ffc040000000033ffc182008f88,  // trim [3968:4000], w2, bits=1, limit=16, bound=53247
      126'h37ffffffe00000000000000000180080,  // set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h0fc1ffffe00000000000000000023e30,  // absorb SHAKE256, [3968:4000]
      126'h17c1fffc000000000000000000008fa0,  // squeeze [4000:4032]
      126'h07fff07fe00000000047d00000000002,  // store [4000:4032]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CCA KEYGEN: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe00000000000000761010000,  // load [0:64], output_length=1889
      126'h0fffffffe00000000000000000020030,  // absorb SHAKE256, [0:32]
      126'h17fffffc000000000000000000010740,  // squeeze [1856:1920]
      126'h0ffff07fe00000000000080000021db0,  // absorb SHAKE256, [1888:1920], suffix=0000
      126'h17fffffc000000000000000000020780,  // squeeze [1920:2048]
      126'h0ffff0ffe00000000000080400021db0,  // absorb SHAKE256, [1888:1920], suffix=0001
      126'h17fffffc000000000000000000020800,  // squeeze [2048:2176]
      126'h0ffff17fe00000000000080800021db0,  // absorb SHAKE256, [1888:1920], suffix=0002
      126'h17fffffc000000000000000000020880,  // squeeze [2176:2304]
      126'h0ffff1ffe00000000000080c00021db0,  // absorb SHAKE256, [1888:1920], suffix=0003
      126'h17fffffc000000000000000000020900,  // squeeze [2304:2432]
      126'h17ffffffe000000000100f10c000000a,  // noise s0, [1920:2432], bits=16
      126'h0ffff2ffe00000000000081000021db0,  // absorb SHAKE256, [1888:1920], suffix=0004
      126'h17fffffc000000000000000000020980,  // squeeze [2432:2560]
      126'h0ffff37fe00000000000081400021db0,  // absorb SHAKE256, [1888:1920], suffix=0005
      126'h17fffffc000000000000000000020a00,  // squeeze [2560:2688]
      126'h0ffff3ffe00000000000081800021db0,  // absorb SHAKE256, [1888:1920], suffix=0006
      126'h17fffffc000000000000000000020a80,  // squeeze [2688:2816]
      126'h0ffff47fe00000000000081c00021db0,  // absorb SHAKE256, [1888:1920], suffix=0007
      126'h17fffffc000000000000000000020b00,  // squeeze [2816:2944]
      126'h17ffffffe000000000101310c100000a,  // noise s1, [2432:2944], bits=16
      126'h1ffff2ffe00000000000000082fc0821,  // inverse_ntt w2, s0, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc1831,  // inverse_ntt w3, s1, inside_512, layers=8
      126'h1fffffffe00000000000008203783842,  // scale w4, w3, across_512, w2
      126'h1fffffffe00000000000008203983852,  // scale w5, w3, across_512, w2
      126'h0ffff57fe00000000000080004021db0,  // absorb SHAKE256, [1888:1920], suffix=0100
      126'h17fffffc000000000000000000020780,  // squeeze [1920:2048]
      126'h0ffff5ffe00000000000080404021db0,  // absorb SHAKE256, [1888:1920], suffix=0101
      126'h17fffffc000000000000000000020800,  // squeeze [2048:2176]
      126'h0ffff67fe00000000000080804021db0,  // absorb SHAKE256, [1888:1920], suffix=0102
      126'h17fffffc000000000000000000020880,  // squeeze [2176:2304]
      126'h0ffff6ffe00000000000080c04021db0,  // absorb SHAKE256, [1888:1920], suffix=0103
      126'h17fffffc000000000000000000020900,  // squeeze [2304:2432]
      126'h17ffffffe000000000100f10c200000a,  // noise s2, [1920:2432], bits=16
      126'h0ffff7ffe00000000000081004021db0,  // absorb SHAKE256, [1888:1920], suffix=0104
      126'h17fffffc000000000000000000020980,  // squeeze [2432:2560]
      126'h0ffff87fe00000000000081404021db0,  // absorb SHAKE256, [1888:1920], suffix=0105
      126'h17fffffc000000000000000000020a00,  // squeeze [2560:2688]
      126'h0ffff8ffe00000000000081804021db0,  // absorb SHAKE256, [1888:1920], suffix=0106
      126'h17fffffc000000000000000000020a80,  // squeeze [2688:2816]
      126'h0ffff97fe00000000000081c04021db0,  // absorb SHAKE256, [1888:1920], suffix=0107
      126'h17fffffc000000000000000000020b00,  // squeeze [2816:2944]
      126'h17ffffffe000000000101310c300000a,  // noise s3, [2432:2944], bits=16
      126'h1ffff2ffe00000000000000082fc2861,  // inverse_ntt w6, s2, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc3871,  // inverse_ntt w7, s3, inside_512, layers=8
      126'h1fffffffe00000000000008603787882,  // scale w8, w7, across_512, w6
      126'h1fffffffe00000000000008603987892,  // scale w9, w7, across_512, w6
      126'h0ffffa7fe00000000000040000021d20,  // absorb SHAKE128, [1856:1888], suffix=00
      126'h17ffffffe00003c014000010c4000009,  // uniform_quarter s4, bound=61445, bits=16
      126'h0ffffaffe00000000000040004021d20,  // absorb SHAKE128, [1856:1888], suffix=01
      126'h17ffffffe02003c014000010c4000009,  // uniform_quarter s4, quarter=1, bound=61445, bits=16
      126'h0ffffb7fe00000000000040008021d20,  // absorb SHAKE128, [1856:1888], suffix=02
      126'h17ffffffe04003c014000010c4000009,  // uniform_quarter s4, quarter=2, bound=61445, bits=16
      126'h0ffffbffe0000000000004000c021d20,  // absorb SHAKE128, [1856:1888], suffix=03
      126'h17ffffffe06003c014000010c4000009,  // uniform_quarter s4, quarter=3, bound=61445, bits=16
      126'h0ffffc7fe00000000000040010021d20,  // absorb SHAKE128, [1856:1888], suffix=04
      126'h17ffffffe00003c014000010c5000009,  // uniform_quarter s5, bound=61445, bits=16
      126'h0ffffcffe00000000000040014021d20,  // absorb SHAKE128, [1856:1888], suffix=05
      126'h17ffffffe02003c014000010c5000009,  // uniform_quarter s5, quarter=1, bound=61445, bits=16
      126'h0ffffd7fe00000000000040018021d20,  // absorb SHAKE128, [1856:1888], suffix=06
      126'h17ffffffe04003c014000010c5000009,  // uniform_quarter s5, quarter=2, bound=61445, bits=16
      126'h0ffffdffe0000000000004001c021d20,  // absorb SHAKE128, [1856:1888], suffix=07
      126'h17ffffffe06003c014000010c5000009,  // uniform_quarter s5, quarter=3, bound=61445, bits=16
      126'h27fe54fc038000000000000e84070048,  // trim [64:512], w4, bits=14, limit=14
      126'h27fe44fc038000000000000e85070208,  // trim [512:960], w5, bits=14, limit=14
      126'h1fffffffe00000000000000003b848a2,  // scale w10, w4, r
      126'h1fffffffe00000000000000003b858b2,  // scale w11, w5, r
      126'h1ffff27fe000000000008a88000c4825,  // multiply w2, s4, w10, w8
      126'h1ffff07fe000000000008b89000c5835,  // multiply w3, s5, w11, w9
      126'h27fe14fc038000000000000e820703c8,  // trim [960:1408], w2, bits=14, limit=14
      126'h27fe04fc038000000000000e83070588,  // trim [1408:1856], w3, bits=14, limit=14
      126'h0fc1fe7fe000000000000000003a0f30,  // absorb SHAKE256, [960:1888]
      126'h17c1ffa4000000000000000000008760,  // squeeze [1888:1920]
      126'h07c5ffffe00000000700200000000002,  // store [64:960]
      126'h07c1feffe00000000741e00000000002,  // store [960:1888]
      126'h07fff07fe00000000043b00000000002,  // store [1888:1920]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CCA ENCAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000004810f0000,  // load [0:960], output_length=1153
      126'h0fffffffe00000000000000000020eb0,  // absorb SHAKE256, [928:960]
      126'h17fffffc0000000000000000000083c0,  // squeeze [960:992]
      126'h0fffffffe000000000000000003a0030,  // absorb SHAKE256, [0:928]
      126'h17fffffc0000000000000000000083e0,  // squeeze [992:1024]
      126'h0ffff07fe00000000000000000040f30,  // absorb SHAKE256, [960:1024]
      126'h17fffffc000000000000000000018400,  // squeeze [1024:1120]
      126'h0ffff07fe000000000000800000210b0,  // absorb SHAKE256, [1056:1088], suffix=0000
      126'h17fffffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0ffff0ffe000000000000804000210b0,  // absorb SHAKE256, [1056:1088], suffix=0001
      126'h17fffffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0ffff17fe000000000000808000210b0,  // absorb SHAKE256, [1056:1088], suffix=0002
      126'h17fffffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0ffff1ffe00000000000080c000210b0,  // absorb SHAKE256, [1056:1088], suffix=0003
      126'h17fffffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c000000a,  // noise s0, [2240:2752], bits=16
      126'h0ffff2ffe000000000000810000210b0,  // absorb SHAKE256, [1056:1088], suffix=0004
      126'h17fffffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0ffff37fe000000000000814000210b0,  // absorb SHAKE256, [1056:1088], suffix=0005
      126'h17fffffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0ffff3ffe000000000000818000210b0,  // absorb SHAKE256, [1056:1088], suffix=0006
      126'h17fffffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0ffff47fe00000000000081c000210b0,  // absorb SHAKE256, [1056:1088], suffix=0007
      126'h17fffffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c100000a,  // noise s1, [2752:3264], bits=16
      126'h1ffff2ffe00000000000000082fc0821,  // inverse_ntt w2, s0, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc1831,  // inverse_ntt w3, s1, inside_512, layers=8
      126'h1fffffffe00000000000008203783842,  // scale w4, w3, across_512, w2
      126'h1fffffffe00000000000008203983852,  // scale w5, w3, across_512, w2
      126'h1fffffffe00000000000000003b84862,  // scale w6, w4, r
      126'h1fffffffe00000000000000003b85872,  // scale w7, w5, r
      126'h0ffff57fe000000000000800040210b0,  // absorb SHAKE256, [1056:1088], suffix=0100
      126'h17fffffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0ffff5ffe000000000000804040210b0,  // absorb SHAKE256, [1056:1088], suffix=0101
      126'h17fffffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0ffff67fe000000000000808040210b0,  // absorb SHAKE256, [1056:1088], suffix=0102
      126'h17fffffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0ffff6ffe00000000000080c040210b0,  // absorb SHAKE256, [1056:1088], suffix=0103
      126'h17fffffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c200000a,  // noise s2, [2240:2752], bits=16
      126'h0ffff7ffe000000000000810040210b0,  // absorb SHAKE256, [1056:1088], suffix=0104
      126'h17fffffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0ffff87fe000000000000814040210b0,  // absorb SHAKE256, [1056:1088], suffix=0105
      126'h17fffffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0ffff8ffe000000000000818040210b0,  // absorb SHAKE256, [1056:1088], suffix=0106
      126'h17fffffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0ffff97fe00000000000081c040210b0,  // absorb SHAKE256, [1056:1088], suffix=0107
      126'h17fffffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c300000a,  // noise s3, [2752:3264], bits=16
      126'h1ffff2ffe00000000000000082fc2881,  // inverse_ntt w8, s2, inside_512, layers=8
      126'h1ffff07fe00000000000000082fc3891,  // inverse_ntt w9, s3, inside_512, layers=8
      126'h1fffffffe000000000000088037898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088039898b2,  // scale w11, w9, across_512, w8
      126'h0fffffffe00000000000040000020e20,  // absorb SHAKE128, [896:928], suffix=00
      126'h17ffffffe00003c014000010c4000009,  // uniform_quarter s4, bound=61445, bits=16
      126'h0fffffffe00000000000040004020e20,  // absorb SHAKE128, [896:928], suffix=01
      126'h17ffffffe02003c014000010c4000009,  // uniform_quarter s4, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008020e20,  // absorb SHAKE128, [896:928], suffix=02
      126'h17ffffffe04003c014000010c4000009,  // uniform_quarter s4, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c020e20,  // absorb SHAKE128, [896:928], suffix=03
      126'h17ffffffe06003c014000010c4000009,  // uniform_quarter s4, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010020e20,  // absorb SHAKE128, [896:928], suffix=04
      126'h17ffffffe00003c014000010c5000009,  // uniform_quarter s5, bound=61445, bits=16
      126'h0fffffffe00000000000040014020e20,  // absorb SHAKE128, [896:928], suffix=05
      126'h17ffffffe02003c014000010c5000009,  // uniform_quarter s5, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018020e20,  // absorb SHAKE128, [896:928], suffix=06
      126'h17ffffffe04003c014000010c5000009,  // uniform_quarter s5, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c020e20,  // absorb SHAKE128, [896:928], suffix=07
      126'h17ffffffe06003c014000010c5000009,  // uniform_quarter s5, quarter=3, bound=61445, bits=16
      126'h1ffff27fe00000000000868a000c4825,  // multiply w2, s4, w6, w10
      126'h1ffff07fe00000000000878b000c5835,  // multiply w3, s5, w7, w11
      126'h27fe14fc038000000000000e82070488,  // trim [1152:1600], w2, bits=14, limit=14
      126'h27fe04fc038000000000000e83070648,  // trim [1600:2048], w3, bits=14, limit=14
      126'h0ffffe7fe000000000000800080210b0,  // absorb SHAKE256, [1056:1088], suffix=0200
      126'h17c1fffc0000000000000000000208c0,  // squeeze [2240:2368]
      126'h0ffffeffe000000000000804080210b0,  // absorb SHAKE256, [1056:1088], suffix=0201
      126'h17c1fffc000000000000000000020940,  // squeeze [2368:2496]
      126'h0fffff7fe000000000000808080210b0,  // absorb SHAKE256, [1056:1088], suffix=0202
      126'h17c1fffc0000000000000000000209c0,  // squeeze [2496:2624]
      126'h0fffffffe00000000000080c080210b0,  // absorb SHAKE256, [1056:1088], suffix=0203
      126'h17c1fffc000000000000000000020a40,  // squeeze [2624:2752]
      126'h17ffffffe000000000101190c600000a,  // noise s6, [2240:2752], bits=16
      126'h0fffffffe000000000000810080210b0,  // absorb SHAKE256, [1056:1088], suffix=0204
      126'h17c1fffc000000000000000000020ac0,  // squeeze [2752:2880]
      126'h0fffffffe000000000000814080210b0,  // absorb SHAKE256, [1056:1088], suffix=0205
      126'h17c1fffc000000000000000000020b40,  // squeeze [2880:3008]
      126'h0fffffffe000000000000818080210b0,  // absorb SHAKE256, [1056:1088], suffix=0206
      126'h17c1fffc000000000000000000020bc0,  // squeeze [3008:3136]
      126'h0fffffffe00000000000081c080210b0,  // absorb SHAKE256, [1056:1088], suffix=0207
      126'h17c1fffc000000000000000000020c40,  // squeeze [3136:3264]
      126'h17ffffffe000000000101590c700000a,  // noise s7, [2752:3264], bits=16
      126'h17ffffffe000000000010781c8000003,  // unpack s8, [960:992], bits=1
      126'h17ffffffe0000000000e000ec9000003,  // unpack s9, [0:448], bits=14
      126'h17ffffffe0000000000e038eca000003,  // unpack s10, [448:896], bits=14
      126'h1ffff0ffe000000000008600000c9845,  // multiply w4, s9, w6
      126'h1ffff07fe000000000008700000ca855,  // multiply w5, s10, w7
      126'h27fe127c0400000000000010840808c8,  // trim [2240:2752], w4, bits=16, limit=16
      126'h27fe01fc040000000000001085080ac8,  // trim [2752:3264], w5, bits=16, limit=16
      126'h17c1ffffe000000000201190cb00000d,  // unpack_reversed s11, [2240:3264], bits=16
      126'h17c0dfffe020000000201190c000000d,  // unpack_reversed s0, [2240:3264], quarter=1, bits=16
      126'h1ffff0ffe00000000000000083dcb881,  // inverse_ntt w8, s11, inside_512, layers=8
      126'h1ffff07fe00000000000000083dc0891,  // inverse_ntt w9, s0, inside_512, layers=8
      126'h1fffffffe000000000000088045898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088047898b2,  // scale w11, w9, across_512, w8
      126'h1ffff57fe0000000000000c60498a8a2,  // scale w10, w10, untwist_512, s6
      126'h1ffff2ffe0000000000000c704b8b8b2,  // scale w11, w11, untwist_512, s7
      126'h1ffff27fe00000000000008a04dc88a2,  // scale w10, s8, half_q, w10
      126'h1ffff27fe00000000000008b04dc88b2,  // scale w11, s8, half_q, w11
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fffffffe00000000000000004f8a8a2,  // scale w10, w10, eight
      126'h27fe037c00000000000000038a018803,  // encode_high [2048:2144], bits=3, w10
      126'h1fffffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe037c00000000000000038b018863,  // encode_high [2144:2240], bits=3, w11
      126'h0fc1ffffe00000000000100000441230,  // absorb SHAKE256, [1152:2240], more
      126'h0fffffffe00000000000000000021130,  // absorb SHAKE256, [1088:1120]
      126'h17c1ff88000000000000000000008420,  // squeeze [1056:1088]
      126'h0ffff07fe00000000000000000041030,  // absorb SHAKE256, [1024:1088]
      126'h17c1fffc000000000000000000008460,  // squeeze [1120:1152]
      126'h07c1ffffe00000000882400000000002,  // store [1152:2240]
      126'h07ffffffe00000000042200000000002,  // store [1088:1120]
      126'h07fff07fe00000000042300000000002,  // store [1120:1152]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_512_CCA DECAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000000212f0000,  // load [0:3008], output_length=33
      126'h17ffffffe0000000000e000ec0000003,  // unpack s0, [0:448], bits=14
      126'h17ffffffe0000000000e038ec1000003,  // unpack s1, [448:896], bits=14
      126'h1ffff0ffe00000000000000003bc0822,  // scale w2, s0, r
      126'h1ffff07fe00000000000000003bc1832,  // scale w3, s1, r
      126'h17ffffffe000000000030703c2000003,  // unpack s2, [896:992], bits=3
      126'h17ffffffe000000000030703c3000004,  // decompress s3, [896:992], bits=3
      126'h1ffff0ffe000000000000000051c2842,  // scale w4, s2, minus_step
      126'h1ffff07fe000000000000084053c3842,  // scale w4, s3, minus_one, w4
      126'h17ffffffe0000000000307c3c4000003,  // unpack s4, [992:1088], bits=3
      126'h17ffffffe0000000000307c3c5000004,  // decompress s5, [992:1088], bits=3
      126'h1ffff0ffe000000000000000051c4852,  // scale w5, s4, minus_step
      126'h1ffff07fe000000000000085053c5852,  // scale w5, s5, minus_one, w5
      126'h17ffffffe0000000000e08cec6000003,  // unpack s6, [1120:1568], bits=14
      126'h17ffffffe0000000000e0c4ec7000003,  // unpack s7, [1568:2016], bits=14
      126'h1ffff0ffe000000000008200000c6865,  // multiply w6, s6, w2
      126'h1ffff07fe000000000008300000c7875,  // multiply w7, s7, w3
      126'h27fe1ffc0400000000000010860810e8,  // trim [4320:4832], w6, bits=16, limit=16
      126'h27fe0ffc0400000000000010870812e8,  // trim [4832:5344], w7, bits=16, limit=16
      126'h17c1ffffe0000000002021d0c800000d,  // unpack_reversed s8, [4320:5344], bits=16
      126'h17c1ffffe0200000002021d0c900000d,  // unpack_reversed s9, [4320:5344], quarter=1, bits=16
      126'h1ffff0ffe00000000000000083dc8881,  // inverse_ntt w8, s8, inside_512, layers=8
      126'h1ffff07fe00000000000000083dc9891,  // inverse_ntt w9, s9, inside_512, layers=8
      126'h1fffffffe000000000000088045898a2,  // scale w10, w9, across_512, w8
      126'h1fffffffe000000000000088047898b2,  // scale w11, w9, across_512, w8
      126'h1fffffffe0000000000000840498a8a2,  // scale w10, w10, untwist_512, w4
      126'h1fffffffe00000000000008504b8b8b2,  // scale w11, w11, untwist_512, w5
      126'h27fe107c038000000000000e8a0710e8,  // trim [4320:4768], w10, bits=14, limit=14
      126'h27fe007c038000000000000e8b0712a8,  // trim [4768:5216], w11, bits=14, limit=14
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h17c3ffffe0000060000e21ceca00000c,  // unpack_distance s10, [4320:4768], bound=6144, bits=14
      126'h1ffff07fe000000000000000055ca822,  // scale w2, s10, one
      126'h17c1ffffe0000060000e254ecb00000c,  // unpack_distance s11, [4768:5216], bound=6144, bits=14
      126'h1ffff07fe000000000000082055cb822,  // scale w2, s11, one, w2
      126'h27fe0ffc04000000003a000182008c08,  // trim [3072:3104], w2, bits=1, limit=16, bound=59392
      126'h37ffffffe00000000000000000180080,  // set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h0fc1ffffe00000000000100000023030,  // absorb SHAKE256, [3072:3104], more
      126'h0fffffffe00000000000000000022e30,  // absorb SHAKE256, [2944:2976]
      126'h17c1fffc000000000000000000018c20,  // squeeze [3104:3200]
      126'h0ffff07fe00000000000080000023130,  // absorb SHAKE256, [3136:3168], suffix=0000
      126'h17c1fffc0000000000000000000210e0,  // squeeze [4320:4448]
      126'h0ffff0ffe00000000000080400023130,  // absorb SHAKE256, [3136:3168], suffix=0001
      126'h17c1fffc000000000000000000021160,  // squeeze [4448:4576]
      126'h0ffff17fe00000000000080800023130,  // absorb SHAKE256, [3136:3168], suffix=0002
      126'h17c1fffc0000000000000000000211e0,  // squeeze [4576:4704]
      126'h0ffff1ffe00000000000080c00023130,  // absorb SHAKE256, [3136:3168], suffix=0003
      126'h17c1fffc000000000000000000021260,  // squeeze [4704:4832]
      126'h17c2ffffe0000000001021d0c000000a,  // noise s0, [4320:4832], bits=16
      126'h0ffff2ffe00000000000081000023130,  // absorb SHAKE256, [3136:3168], suffix=0004
      126'h17c1fffc0000000000000000000212e0,  // squeeze [4832:4960]
      126'h0ffff37fe00000000000081400023130,  // absorb SHAKE256, [3136:3168], suffix=0005
      126'h17c1fffc000000000000000000021360,  // squeeze [4960:5088]
      126'h0ffff3ffe00000000000081800023130,  // absorb SHAKE256, [3136:3168], suffix=0006
      126'h17c1fffc0000000000000000000213e0,  // squeeze [5088:5216]
      126'h0ffff47fe00000000000081c00023130,  // absorb SHAKE256, [3136:3168], suffix=0007
      126'h17c1fffc000000000000000000021460,  // squeeze [5216:5344]
      126'h17c2efffe0000000001025d0c100000a,  // noise s1, [4832:5344], bits=16
      126'h1ffff2ffe00000000000000082fc0831,  // inverse_ntt w3, s0, inside_512, layers=8
      126'h1fc9f07fe00000000000000082fc1861,  // inverse_ntt w6, s1, inside_512, layers=8
      126'h1fc7ffffe00000000000008303786872,  // scale w7, w6, across_512, w3
      126'h1fffffffe00000000000008303986882,  // scale w8, w6, across_512, w3
      126'h1fffffffe00000000000000003b87892,  // scale w9, w7, r
      126'h1fffffffe00000000000000003b88842,  // scale w4, w8, r
      126'h0ffff57fe00000000000080004023130,  // absorb SHAKE256, [3136:3168], suffix=0100
      126'h17c1fffc0000000000000000000210e0,  // squeeze [4320:4448]
      126'h0ffff5ffe00000000000080404023130,  // absorb SHAKE256, [3136:3168], suffix=0101
      126'h17c1fffc000000000000000000021160,  // squeeze [4448:4576]
      126'h0ffff67fe00000000000080804023130,  // absorb SHAKE256, [3136:3168], suffix=0102
      126'h17c1fffc0000000000000000000211e0,  // squeeze [4576:4704]
      126'h0ffff6ffe00000000000080c04023130,  // absorb SHAKE256, [3136:3168], suffix=0103
      126'h17c1fffc000000000000000000021260,  // squeeze [4704:4832]
      126'h17c33fffe0000000001021d0c200000a,  // noise s2, [4320:4832], bits=16
      126'h0ffff7ffe00000000000081004023130,  // absorb SHAKE256, [3136:3168], suffix=0104
      126'h17c1fffc0000000000000000000212e0,  // squeeze [4832:4960]
      126'h0ffff87fe00000000000081404023130,  // absorb SHAKE256, [3136:3168], suffix=0105
      126'h17c1fffc000000000000000000021360,  // squeeze [4960:5088]
      126'h0ffff8ffe00000000000081804023130,  // absorb SHAKE256, [3136:3168], suffix=0106
      126'h17c1fffc0000000000000000000213e0,  // squeeze [5088:5216]
      126'h0ffff97fe00000000000081c04023130,  // absorb SHAKE256, [3136:3168], suffix=0107
      126'h17c1fffc000000000000000000021460,  // squeeze [5216:5344]
      126'h17c32fffe0000000001025d0c300000a,  // noise s3, [4832:5344], bits=16
      126'h1ffff2ffe00000000000000082fc2851,  // inverse_ntt w5, s2, inside_512, layers=8
      126'h1fc5f07fe00000000000000082fc38a1,  // inverse_ntt w10, s3, inside_512, layers=8
      126'h1fc3ffffe0000000000000850378a8b2,  // scale w11, w10, across_512, w5
      126'h1fc1ffffe0000000000000850398a822,  // scale w2, w10, across_512, w5
      126'h0fffffffe00000000000040000022da0,  // absorb SHAKE128, [2912:2944], suffix=00
      126'h17ff5fffe00003c014000010c4000009,  // uniform_quarter s4, bound=61445, bits=16
      126'h0fffffffe00000000000040004022da0,  // absorb SHAKE128, [2912:2944], suffix=01
      126'h17ff5fffe02003c014000010c4000009,  // uniform_quarter s4, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008022da0,  // absorb SHAKE128, [2912:2944], suffix=02
      126'h17ff5fffe04003c014000010c4000009,  // uniform_quarter s4, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c022da0,  // absorb SHAKE128, [2912:2944], suffix=03
      126'h17ff5fffe06003c014000010c4000009,  // uniform_quarter s4, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010022da0,  // absorb SHAKE128, [2912:2944], suffix=04
      126'h17ff4fffe00003c014000010c5000009,  // uniform_quarter s5, bound=61445, bits=16
      126'h0fffffffe00000000000040014022da0,  // absorb SHAKE128, [2912:2944], suffix=05
      126'h17ff4fffe02003c014000010c5000009,  // uniform_quarter s5, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018022da0,  // absorb SHAKE128, [2912:2944], suffix=06
      126'h17ff4fffe04003c014000010c5000009,  // uniform_quarter s5, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c022da0,  // absorb SHAKE128, [2912:2944], suffix=07
      126'h17ff4fffe06003c014000010c5000009,  // uniform_quarter s5, quarter=3, bound=61445, bits=16
      126'h1ffff27fe00000000000898b000c4835,  // multiply w3, s4, w9, w11
      126'h1fc9f07fe000000000008482000c5865,  // multiply w6, s5, w4, w2
      126'h27fe14fc038000000000000e83070ca8,  // trim [3232:3680], w3, bits=14, limit=14
      126'h27fe04fc038000000000000e86070e68,  // trim [3680:4128], w6, bits=14, limit=14
      126'h0ffffe7fe00000000000080008023130,  // absorb SHAKE256, [3136:3168], suffix=0200
      126'h17c1fffc0000000000000000000210e0,  // squeeze [4320:4448]
      126'h0ffffeffe00000000000080408023130,  // absorb SHAKE256, [3136:3168], suffix=0201
      126'h17c1fffc000000000000000000021160,  // squeeze [4448:4576]
      126'h0fffff7fe00000000000080808023130,  // absorb SHAKE256, [3136:3168], suffix=0202
      126'h17c1fffc0000000000000000000211e0,  // squeeze [4576:4704]
      126'h0fffffffe00000000000080c08023130,  // absorb SHAKE256, [3136:3168], suffix=0203
      126'h17c1fffc000000000000000000021260,  // squeeze [4704:4832]
      126'h17c75fffe0000000001021d0c600000a,  // noise s6, [4320:4832], bits=16
      126'h0fffffffe00000000000081008023130,  // absorb SHAKE256, [3136:3168], suffix=0204
      126'h17c1fffc0000000000000000000212e0,  // squeeze [4832:4960]
      126'h0fffffffe00000000000081408023130,  // absorb SHAKE256, [3136:3168], suffix=0205
      126'h17c1fffc000000000000000000021360,  // squeeze [4960:5088]
      126'h0fffffffe00000000000081808023130,  // absorb SHAKE256, [3136:3168], suffix=0206
      126'h17c1fffc0000000000000000000213e0,  // squeeze [5088:5216]
      126'h0fffffffe00000000000081c08023130,  // absorb SHAKE256, [3136:3168], suffix=0207
      126'h17c1fffc000000000000000000021460,  // squeeze [5216:5344]
      126'h17c74fffe0000000001025d0c700000a,  // noise s7, [4832:5344], bits=16
      126'h17c53fffe000000000011801c8000003,  // unpack s8, [3072:3104], bits=1
      126'h17ff2fffe0000000000e0fcec9000003,  // unpack s9, [2016:2464], bits=14
      126'h17fedfffe0000000000e134eca000003,  // unpack s10, [2464:2912], bits=14
      126'h1fcbf0ffe000000000008900000c9875,  // multiply w7, s9, w9
      126'h1ffff07fe000000000008400000ca885,  // multiply w8, s10, w4
      126'h27fe127c0400000000000010870810e8,  // trim [4320:4832], w7, bits=16, limit=16
      126'h27fe01fc0400000000000010880812e8,  // trim [4832:5344], w8, bits=16, limit=16
      126'h17c0efffe0000000002021d0cb00000d,  // unpack_reversed s11, [4320:5344], bits=16
      126'h17c0dfffe0200000002021d0c000000d,  // unpack_reversed s0, [4320:5344], quarter=1, bits=16
      126'h1ffff0ffe00000000000000083dcb851,  // inverse_ntt w5, s11, inside_512, layers=8
      126'h1fcdf07fe00000000000000083dc08a1,  // inverse_ntt w10, s0, inside_512, layers=8
      126'h1fcbffffe0000000000000850458a8b2,  // scale w11, w10, across_512, w5
      126'h1fc9ffffe0000000000000850478a822,  // scale w2, w10, across_512, w5
      126'h1fcbf57fe0000000000000c60498b8b2,  // scale w11, w11, untwist_512, s6
      126'h1fc9f2ffe0000000000000c704b82822,  // scale w2, w2, untwist_512, s7
      126'h1fcbf27fe00000000000008b04dc88b2,  // scale w11, s8, half_q, w11
      126'h1fc9f27fe00000000000008204dc8822,  // scale w2, s8, half_q, w2
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fcbffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe037c00000000000000038b019023,  // encode_high [4128:4224], bits=3, w11
      126'h1fcbffffe00000000000000004f82822,  // scale w2, w2, eight
      126'h27fe037c000000000000000382019083,  // encode_high [4224:4320], bits=3, w2
      126'h0fffffffe00000000000000000460030,  // absorb SHAKE256, [0:1120]
      126'h17c1fffc000000000000000000008bc0,  // squeeze [3008:3040]
      126'h0ffff07fe00000000000000000042eb0,  // absorb SHAKE256, [2976:3040]
      126'h17c1fffc000000000000000000008be0,  // squeeze [3040:3072]
      126'h0fffffffe000000000001000000230b0,  // absorb SHAKE256, [3104:3136], more
      126'h0ffff0ffe00000000000000000022f30,  // absorb SHAKE256, [3008:3040]
      126'h17c1fffc000000000000000000008c80,  // squeeze [3200:3232]
      126'h07ffffffe00004630042220000000001,  // compare DIFFERS, [1088:1120], [3168:3200]
      126'h07c1ffffe00088650880020000000001,  // compare DIFFERS, [0:1088], [3232:4320]
      126'h07fff07fe000045f0046400000000003,  // select [3200:3232], [3040:3072]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CCA KEYGEN: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe00000000000000e61010000,  // load [0:64], output_length=3681
      126'h0fffffffe00000000000000000020030,  // absorb SHAKE256, [0:32]
      126'h17fffffc000000000000000000010e40,  // squeeze [3648:3712]
      126'h0ffff07fe000000000000800000239b0,  // absorb SHAKE256, [3680:3712], suffix=0000
      126'h17fffffc000000000000000000020e80,  // squeeze [3712:3840]
      126'h0ffff0ffe000000000000804000239b0,  // absorb SHAKE256, [3680:3712], suffix=0001
      126'h17fffffc000000000000000000020f00,  // squeeze [3840:3968]
      126'h0ffff17fe000000000000808000239b0,  // absorb SHAKE256, [3680:3712], suffix=0002
      126'h17fffffc000000000000000000020f80,  // squeeze [3968:4096]
      126'h0ffff1ffe00000000000080c000239b0,  // absorb SHAKE256, [3680:3712], suffix=0003
      126'h17fffffc000000000000000000021000,  // squeeze [4096:4224]
      126'h17ffffffe000000000101d10c000000a,  // noise s0, [3712:4224], bits=16
      126'h0ffff2ffe000000000000810000239b0,  // absorb SHAKE256, [3680:3712], suffix=0004
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffff37fe000000000000814000239b0,  // absorb SHAKE256, [3680:3712], suffix=0005
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffff3ffe000000000000818000239b0,  // absorb SHAKE256, [3680:3712], suffix=0006
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffff47fe00000000000081c000239b0,  // absorb SHAKE256, [3680:3712], suffix=0007
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c100000a,  // noise s1, [4224:4736], bits=16
      126'h0ffff57fe000000000000820000239b0,  // absorb SHAKE256, [3680:3712], suffix=0008
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0ffff5ffe000000000000824000239b0,  // absorb SHAKE256, [3680:3712], suffix=0009
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0ffff67fe000000000000828000239b0,  // absorb SHAKE256, [3680:3712], suffix=000a
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0ffff6ffe00000000000082c000239b0,  // absorb SHAKE256, [3680:3712], suffix=000b
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c200000a,  // noise s2, [4736:5248], bits=16
      126'h0ffff7ffe000000000000830000239b0,  // absorb SHAKE256, [3680:3712], suffix=000c
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0ffff87fe000000000000834000239b0,  // absorb SHAKE256, [3680:3712], suffix=000d
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0ffff8ffe000000000000838000239b0,  // absorb SHAKE256, [3680:3712], suffix=000e
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0ffff97fe00000000000083c000239b0,  // absorb SHAKE256, [3680:3712], suffix=000f
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c300000a,  // noise s3, [5248:5760], bits=16
      126'h1ffff7ffe000000000000000857c0821,  // inverse_ntt w2, s0, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c1831,  // inverse_ntt w3, s1, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c2841,  // inverse_ntt w4, s2, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c3851,  // inverse_ntt w5, s3, inside_1024, layers=8
      126'h1fffffffe00000000000008205f83862,  // scale w6, w3, across_1024, w2
      126'h1fffffffe00000000000008206183872,  // scale w7, w3, across_1024, w2
      126'h1fffffffe00000000000008405f85882,  // scale w8, w5, across_1024, w4
      126'h1fffffffe00000000000008406185892,  // scale w9, w5, across_1024, w4
      126'h1fffffffe000000000000086063888a2,  // scale w10, w8, across_1024, w6
      126'h1fffffffe000000000000087065898b2,  // scale w11, w9, across_1024, w7
      126'h1fffffffe000000000000086067888c2,  // scale w12, w8, across_1024, w6
      126'h1fffffffe00000000000008706989822,  // scale w2, w9, across_1024, w7
      126'h0ffffa7fe000000000000800040239b0,  // absorb SHAKE256, [3680:3712], suffix=0100
      126'h17fffffc000000000000000000020e80,  // squeeze [3712:3840]
      126'h0ffffaffe000000000000804040239b0,  // absorb SHAKE256, [3680:3712], suffix=0101
      126'h17fffffc000000000000000000020f00,  // squeeze [3840:3968]
      126'h0ffffb7fe000000000000808040239b0,  // absorb SHAKE256, [3680:3712], suffix=0102
      126'h17fffffc000000000000000000020f80,  // squeeze [3968:4096]
      126'h0ffffbffe00000000000080c040239b0,  // absorb SHAKE256, [3680:3712], suffix=0103
      126'h17fffffc000000000000000000021000,  // squeeze [4096:4224]
      126'h17ffffffe000000000101d10c400000a,  // noise s4, [3712:4224], bits=16
      126'h0ffffcffe000000000000810040239b0,  // absorb SHAKE256, [3680:3712], suffix=0104
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffffd7fe000000000000814040239b0,  // absorb SHAKE256, [3680:3712], suffix=0105
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffffdffe000000000000818040239b0,  // absorb SHAKE256, [3680:3712], suffix=0106
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffffe7fe00000000000081c040239b0,  // absorb SHAKE256, [3680:3712], suffix=0107
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c500000a,  // noise s5, [4224:4736], bits=16
      126'h0fffff7fe000000000000820040239b0,  // absorb SHAKE256, [3680:3712], suffix=0108
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0fffffffe000000000000824040239b0,  // absorb SHAKE256, [3680:3712], suffix=0109
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0fffffffe000000000000828040239b0,  // absorb SHAKE256, [3680:3712], suffix=010a
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0fffffffe00000000000082c040239b0,  // absorb SHAKE256, [3680:3712], suffix=010b
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c600000a,  // noise s6, [4736:5248], bits=16
      126'h0fffffffe000000000000830040239b0,  // absorb SHAKE256, [3680:3712], suffix=010c
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0fffffffe000000000000834040239b0,  // absorb SHAKE256, [3680:3712], suffix=010d
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0fffffffe000000000000838040239b0,  // absorb SHAKE256, [3680:3712], suffix=010e
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0fffffffe00000000000083c040239b0,  // absorb SHAKE256, [3680:3712], suffix=010f
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c700000a,  // noise s7, [5248:5760], bits=16
      126'h1ffff7ffe000000000000000857c4831,  // inverse_ntt w3, s4, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c5841,  // inverse_ntt w4, s5, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c6851,  // inverse_ntt w5, s6, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c7861,  // inverse_ntt w6, s7, inside_1024, layers=8
      126'h1fffffffe00000000000008305f84882,  // scale w8, w4, across_1024, w3
      126'h1fffffffe00000000000008306184872,  // scale w7, w4, across_1024, w3
      126'h1fffffffe00000000000008505f86892,  // scale w9, w6, across_1024, w5
      126'h1fffffffe00000000000008506186832,  // scale w3, w6, across_1024, w5
      126'h1fffffffe00000000000008806389842,  // scale w4, w9, across_1024, w8
      126'h1fffffffe00000000000008706583852,  // scale w5, w3, across_1024, w7
      126'h1fffffffe00000000000008806789862,  // scale w6, w9, across_1024, w8
      126'h1fffffffe00000000000008706983882,  // scale w8, w3, across_1024, w7
      126'h0fffffffe00000000000040000023920,  // absorb SHAKE128, [3648:3680], suffix=00
      126'h17ffffffe00003c014000010c8000009,  // uniform_quarter s8, bound=61445, bits=16
      126'h0fffffffe00000000000040004023920,  // absorb SHAKE128, [3648:3680], suffix=01
      126'h17ffffffe02003c014000010c8000009,  // uniform_quarter s8, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008023920,  // absorb SHAKE128, [3648:3680], suffix=02
      126'h17ffffffe04003c014000010c8000009,  // uniform_quarter s8, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c023920,  // absorb SHAKE128, [3648:3680], suffix=03
      126'h17ffffffe06003c014000010c8000009,  // uniform_quarter s8, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010023920,  // absorb SHAKE128, [3648:3680], suffix=04
      126'h17ffffffe00003c014000010c9000009,  // uniform_quarter s9, bound=61445, bits=16
      126'h0fffffffe00000000000040014023920,  // absorb SHAKE128, [3648:3680], suffix=05
      126'h17ffffffe02003c014000010c9000009,  // uniform_quarter s9, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018023920,  // absorb SHAKE128, [3648:3680], suffix=06
      126'h17ffffffe04003c014000010c9000009,  // uniform_quarter s9, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c023920,  // absorb SHAKE128, [3648:3680], suffix=07
      126'h17ffffffe06003c014000010c9000009,  // uniform_quarter s9, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040020023920,  // absorb SHAKE128, [3648:3680], suffix=08
      126'h17ffffffe00003c014000010ca000009,  // uniform_quarter s10, bound=61445, bits=16
      126'h0fffffffe00000000000040024023920,  // absorb SHAKE128, [3648:3680], suffix=09
      126'h17ffffffe02003c014000010ca000009,  // uniform_quarter s10, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040028023920,  // absorb SHAKE128, [3648:3680], suffix=0a
      126'h17ffffffe04003c014000010ca000009,  // uniform_quarter s10, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004002c023920,  // absorb SHAKE128, [3648:3680], suffix=0b
      126'h17ffffffe06003c014000010ca000009,  // uniform_quarter s10, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040030023920,  // absorb SHAKE128, [3648:3680], suffix=0c
      126'h17ffffffe00003c014000010cb000009,  // uniform_quarter s11, bound=61445, bits=16
      126'h0fffffffe00000000000040034023920,  // absorb SHAKE128, [3648:3680], suffix=0d
      126'h17ffffffe02003c014000010cb000009,  // uniform_quarter s11, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040038023920,  // absorb SHAKE128, [3648:3680], suffix=0e
      126'h17ffffffe04003c014000010cb000009,  // uniform_quarter s11, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004003c023920,  // absorb SHAKE128, [3648:3680], suffix=0f
      126'h17ffffffe06003c014000010cb000009,  // uniform_quarter s11, quarter=3, bound=61445, bits=16
      126'h27fef8fc038000000000000e8a070048,  // trim [64:512], w10, bits=14, limit=14
      126'h27fee8fc038000000000000e8b070208,  // trim [512:960], w11, bits=14, limit=14
      126'h27fed8fc038000000000000e8c0703c8,  // trim [960:1408], w12, bits=14, limit=14
      126'h27fec8fc038000000000000e82070588,  // trim [1408:1856], w2, bits=14, limit=14
      126'h1fffffffe00000000000000003b8a892,  // scale w9, w10, r
      126'h1fffffffe00000000000000003b8b872,  // scale w7, w11, r
      126'h1fffffffe00000000000000003b8c832,  // scale w3, w12, r
      126'h1fc7ffffe00000000000000003b828a2,  // scale w10, w2, r
      126'h1fc5f67fe000000000008984000c88b5,  // multiply w11, s8, w9, w4
      126'h1fc3f47fe000000000008785000c98c5,  // multiply w12, s9, w7, w5
      126'h1fc1f27fe000000000008386000ca825,  // multiply w2, s10, w3, w6
      126'h1ffff07fe000000000008a88000cb845,  // multiply w4, s11, w10, w8
      126'h27fe38fc038000000000000e8b070748,  // trim [1856:2304], w11, bits=14, limit=14
      126'h27fe28fc038000000000000e8c070908,  // trim [2304:2752], w12, bits=14, limit=14
      126'h27fe18fc038000000000000e82070ac8,  // trim [2752:3200], w2, bits=14, limit=14
      126'h27fe08fc038000000000000e84070c88,  // trim [3200:3648], w4, bits=14, limit=14
      126'h0fc1ffffe00000000000000000721d30,  // absorb SHAKE256, [1856:3680]
      126'h17c1ffc4000000000000000000008e60,  // squeeze [3680:3712]
      126'h07c9ffffe00000000e00200000000002,  // store [64:1856]
      126'h07c1ffffe00000000e43a00000000002,  // store [1856:3680]
      126'h07fff07fe00000000047300000000002,  // store [3680:3712]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CCA ENCAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000008c11d0000,  // load [0:1856], output_length=2241
      126'h0fffffffe00000000000000000021cb0,  // absorb SHAKE256, [1824:1856]
      126'h17fffffc000000000000000000008740,  // squeeze [1856:1888]
      126'h0fffffffe00000000000000000720030,  // absorb SHAKE256, [0:1824]
      126'h17fffffc000000000000000000008760,  // squeeze [1888:1920]
      126'h0ffff07fe00000000000000000041d30,  // absorb SHAKE256, [1856:1920]
      126'h17fffffc000000000000000000018780,  // squeeze [1920:2016]
      126'h0ffff07fe00000000000080000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0000
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffff0ffe00000000000080400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0001
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffff17fe00000000000080800021eb0,  // absorb SHAKE256, [1952:1984], suffix=0002
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffff1ffe00000000000080c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=0003
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c000000a,  // noise s0, [4224:4736], bits=16
      126'h0ffff2ffe00000000000081000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0004
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0ffff37fe00000000000081400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0005
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0ffff3ffe00000000000081800021eb0,  // absorb SHAKE256, [1952:1984], suffix=0006
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0ffff47fe00000000000081c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=0007
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c100000a,  // noise s1, [4736:5248], bits=16
      126'h0ffff57fe00000000000082000021eb0,  // absorb SHAKE256, [1952:1984], suffix=0008
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0ffff5ffe00000000000082400021eb0,  // absorb SHAKE256, [1952:1984], suffix=0009
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0ffff67fe00000000000082800021eb0,  // absorb SHAKE256, [1952:1984], suffix=000a
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0ffff6ffe00000000000082c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=000b
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c200000a,  // noise s2, [5248:5760], bits=16
      126'h0ffff7ffe00000000000083000021eb0,  // absorb SHAKE256, [1952:1984], suffix=000c
      126'h17fffffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0ffff87fe00000000000083400021eb0,  // absorb SHAKE256, [1952:1984], suffix=000d
      126'h17fffffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0ffff8ffe00000000000083800021eb0,  // absorb SHAKE256, [1952:1984], suffix=000e
      126'h17fffffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0ffff97fe00000000000083c00021eb0,  // absorb SHAKE256, [1952:1984], suffix=000f
      126'h17fffffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffffffe000000000102d10c300000a,  // noise s3, [5760:6272], bits=16
      126'h1ffff7ffe000000000000000857c0821,  // inverse_ntt w2, s0, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c1831,  // inverse_ntt w3, s1, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c2841,  // inverse_ntt w4, s2, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c3851,  // inverse_ntt w5, s3, inside_1024, layers=8
      126'h1fffffffe00000000000008205f83862,  // scale w6, w3, across_1024, w2
      126'h1fffffffe00000000000008206183872,  // scale w7, w3, across_1024, w2
      126'h1fffffffe00000000000008405f85882,  // scale w8, w5, across_1024, w4
      126'h1fffffffe00000000000008406185892,  // scale w9, w5, across_1024, w4
      126'h1fffffffe000000000000086063888a2,  // scale w10, w8, across_1024, w6
      126'h1fffffffe000000000000087065898b2,  // scale w11, w9, across_1024, w7
      126'h1fffffffe000000000000086067888c2,  // scale w12, w8, across_1024, w6
      126'h1fffffffe00000000000008706989822,  // scale w2, w9, across_1024, w7
      126'h1fffffffe00000000000000003b8a832,  // scale w3, w10, r
      126'h1fffffffe00000000000000003b8b842,  // scale w4, w11, r
      126'h1fffffffe00000000000000003b8c852,  // scale w5, w12, r
      126'h1fffffffe00000000000000003b82862,  // scale w6, w2, r
      126'h0ffffa7fe00000000000080004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0100
      126'h17fffffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0ffffaffe00000000000080404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0101
      126'h17fffffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0ffffb7fe00000000000080804021eb0,  // absorb SHAKE256, [1952:1984], suffix=0102
      126'h17fffffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0ffffbffe00000000000080c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=0103
      126'h17fffffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c400000a,  // noise s4, [4224:4736], bits=16
      126'h0ffffcffe00000000000081004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0104
      126'h17fffffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0ffffd7fe00000000000081404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0105
      126'h17fffffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0ffffdffe00000000000081804021eb0,  // absorb SHAKE256, [1952:1984], suffix=0106
      126'h17fffffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0ffffe7fe00000000000081c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=0107
      126'h17fffffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffffffe000000000102510c500000a,  // noise s5, [4736:5248], bits=16
      126'h0fffff7fe00000000000082004021eb0,  // absorb SHAKE256, [1952:1984], suffix=0108
      126'h17fffffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0fffffffe00000000000082404021eb0,  // absorb SHAKE256, [1952:1984], suffix=0109
      126'h17fffffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0fffffffe00000000000082804021eb0,  // absorb SHAKE256, [1952:1984], suffix=010a
      126'h17fffffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0fffffffe00000000000082c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=010b
      126'h17fffffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffffffe000000000102910c600000a,  // noise s6, [5248:5760], bits=16
      126'h0fffffffe00000000000083004021eb0,  // absorb SHAKE256, [1952:1984], suffix=010c
      126'h17fffffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0fffffffe00000000000083404021eb0,  // absorb SHAKE256, [1952:1984], suffix=010d
      126'h17fffffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0fffffffe00000000000083804021eb0,  // absorb SHAKE256, [1952:1984], suffix=010e
      126'h17fffffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0fffffffe00000000000083c04021eb0,  // absorb SHAKE256, [1952:1984], suffix=010f
      126'h17fffffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffffffe000000000102d10c700000a,  // noise s7, [5760:6272], bits=16
      126'h1ffff7ffe000000000000000857c4881,  // inverse_ntt w8, s4, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c5871,  // inverse_ntt w7, s5, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c6891,  // inverse_ntt w9, s6, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c78a1,  // inverse_ntt w10, s7, inside_1024, layers=8
      126'h1fffffffe00000000000008805f878b2,  // scale w11, w7, across_1024, w8
      126'h1fffffffe000000000000088061878c2,  // scale w12, w7, across_1024, w8
      126'h1fffffffe00000000000008905f8a822,  // scale w2, w10, across_1024, w9
      126'h1fffffffe0000000000000890618a882,  // scale w8, w10, across_1024, w9
      126'h1fffffffe00000000000008b06382872,  // scale w7, w2, across_1024, w11
      126'h1fffffffe00000000000008c06588892,  // scale w9, w8, across_1024, w12
      126'h1fffffffe00000000000008b067828a2,  // scale w10, w2, across_1024, w11
      126'h1fffffffe00000000000008c069888b2,  // scale w11, w8, across_1024, w12
      126'h0fffffffe00000000000040000021c20,  // absorb SHAKE128, [1792:1824], suffix=00
      126'h17ffffffe00003c014000010c8000009,  // uniform_quarter s8, bound=61445, bits=16
      126'h0fffffffe00000000000040004021c20,  // absorb SHAKE128, [1792:1824], suffix=01
      126'h17ffffffe02003c014000010c8000009,  // uniform_quarter s8, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008021c20,  // absorb SHAKE128, [1792:1824], suffix=02
      126'h17ffffffe04003c014000010c8000009,  // uniform_quarter s8, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c021c20,  // absorb SHAKE128, [1792:1824], suffix=03
      126'h17ffffffe06003c014000010c8000009,  // uniform_quarter s8, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010021c20,  // absorb SHAKE128, [1792:1824], suffix=04
      126'h17ffffffe00003c014000010c9000009,  // uniform_quarter s9, bound=61445, bits=16
      126'h0fffffffe00000000000040014021c20,  // absorb SHAKE128, [1792:1824], suffix=05
      126'h17ffffffe02003c014000010c9000009,  // uniform_quarter s9, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018021c20,  // absorb SHAKE128, [1792:1824], suffix=06
      126'h17ffffffe04003c014000010c9000009,  // uniform_quarter s9, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c021c20,  // absorb SHAKE128, [1792:1824], suffix=07
      126'h17ffffffe06003c014000010c9000009,  // uniform_quarter s9, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040020021c20,  // absorb SHAKE128, [1792:1824], suffix=08
      126'h17ffffffe00003c014000010ca000009,  // uniform_quarter s10, bound=61445, bits=16
      126'h0fffffffe00000000000040024021c20,  // absorb SHAKE128, [1792:1824], suffix=09
      126'h17ffffffe02003c014000010ca000009,  // uniform_quarter s10, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040028021c20,  // absorb SHAKE128, [1792:1824], suffix=0a
      126'h17ffffffe04003c014000010ca000009,  // uniform_quarter s10, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004002c021c20,  // absorb SHAKE128, [1792:1824], suffix=0b
      126'h17ffffffe06003c014000010ca000009,  // uniform_quarter s10, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040030021c20,  // absorb SHAKE128, [1792:1824], suffix=0c
      126'h17ffffffe00003c014000010cb000009,  // uniform_quarter s11, bound=61445, bits=16
      126'h0fffffffe00000000000040034021c20,  // absorb SHAKE128, [1792:1824], suffix=0d
      126'h17ffffffe02003c014000010cb000009,  // uniform_quarter s11, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040038021c20,  // absorb SHAKE128, [1792:1824], suffix=0e
      126'h17ffffffe04003c014000010cb000009,  // uniform_quarter s11, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004003c021c20,  // absorb SHAKE128, [1792:1824], suffix=0f
      126'h17ffffffe06003c014000010cb000009,  // uniform_quarter s11, quarter=3, bound=61445, bits=16
      126'h1ffff67fe000000000008387000c8825,  // multiply w2, s8, w3, w7
      126'h1ffff47fe000000000008489000c98c5,  // multiply w12, s9, w4, w9
      126'h1ffff27fe00000000000858a000ca885,  // multiply w8, s10, w5, w10
      126'h1ffff07fe00000000000868b000cb875,  // multiply w7, s11, w6, w11
      126'h27fe38fc038000000000000e82070808,  // trim [2048:2496], w2, bits=14, limit=14
      126'h27fe28fc038000000000000e8c0709c8,  // trim [2496:2944], w12, bits=14, limit=14
      126'h27fe18fc038000000000000e88070b88,  // trim [2944:3392], w8, bits=14, limit=14
      126'h27fe08fc038000000000000e87070d48,  // trim [3392:3840], w7, bits=14, limit=14
      126'h0fffffffe00000000000080008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0200
      126'h17c1fffc000000000000000000021080,  // squeeze [4224:4352]
      126'h0fffffffe00000000000080408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0201
      126'h17c1fffc000000000000000000021100,  // squeeze [4352:4480]
      126'h0fffffffe00000000000080808021eb0,  // absorb SHAKE256, [1952:1984], suffix=0202
      126'h17c1fffc000000000000000000021180,  // squeeze [4480:4608]
      126'h0fffffffe00000000000080c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=0203
      126'h17c1fffc000000000000000000021200,  // squeeze [4608:4736]
      126'h17ffffffe000000000102110c000000a,  // noise s0, [4224:4736], bits=16
      126'h0fffffffe00000000000081008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0204
      126'h17c1fffc000000000000000000021280,  // squeeze [4736:4864]
      126'h0fffffffe00000000000081408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0205
      126'h17c1fffc000000000000000000021300,  // squeeze [4864:4992]
      126'h0fffffffe00000000000081808021eb0,  // absorb SHAKE256, [1952:1984], suffix=0206
      126'h17c1fffc000000000000000000021380,  // squeeze [4992:5120]
      126'h0fffffffe00000000000081c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=0207
      126'h17c1fffc000000000000000000021400,  // squeeze [5120:5248]
      126'h17ffefffe000000000102510c100000a,  // noise s1, [4736:5248], bits=16
      126'h0fffffffe00000000000082008021eb0,  // absorb SHAKE256, [1952:1984], suffix=0208
      126'h17c1fffc000000000000000000021480,  // squeeze [5248:5376]
      126'h0fffffffe00000000000082408021eb0,  // absorb SHAKE256, [1952:1984], suffix=0209
      126'h17c1fffc000000000000000000021500,  // squeeze [5376:5504]
      126'h0fffffffe00000000000082808021eb0,  // absorb SHAKE256, [1952:1984], suffix=020a
      126'h17c1fffc000000000000000000021580,  // squeeze [5504:5632]
      126'h0fffffffe00000000000082c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=020b
      126'h17c1fffc000000000000000000021600,  // squeeze [5632:5760]
      126'h17ffdfffe000000000102910c200000a,  // noise s2, [5248:5760], bits=16
      126'h0fffffffe00000000000083008021eb0,  // absorb SHAKE256, [1952:1984], suffix=020c
      126'h17c1fffc000000000000000000021680,  // squeeze [5760:5888]
      126'h0fffffffe00000000000083408021eb0,  // absorb SHAKE256, [1952:1984], suffix=020d
      126'h17c1fffc000000000000000000021700,  // squeeze [5888:6016]
      126'h0fffffffe00000000000083808021eb0,  // absorb SHAKE256, [1952:1984], suffix=020e
      126'h17c1fffc000000000000000000021780,  // squeeze [6016:6144]
      126'h0fffffffe00000000000083c08021eb0,  // absorb SHAKE256, [1952:1984], suffix=020f
      126'h17c1fffc000000000000000000021800,  // squeeze [6144:6272]
      126'h17ffcfffe000000000102d10c300000a,  // noise s3, [5760:6272], bits=16
      126'h17feffffe000000000010e81c4000003,  // unpack s4, [1856:1888], bits=1
      126'h17feefffe0000000000e000ec5000003,  // unpack s5, [0:448], bits=14
      126'h17fedfffe0000000000e038ec6000003,  // unpack s6, [448:896], bits=14
      126'h17fecfffe0000000000e070ec7000003,  // unpack s7, [896:1344], bits=14
      126'h17fe3fffe0000000000e0a8ec8000003,  // unpack s8, [1344:1792], bits=14
      126'h1ffff1ffe000000000008300000c5895,  // multiply w9, s5, w3
      126'h1ffff17fe000000000008400000c68a5,  // multiply w10, s6, w4
      126'h1ffff0ffe000000000008500000c78b5,  // multiply w11, s7, w5
      126'h1fc7f07fe000000000008600000c8825,  // multiply w2, s8, w6
      126'h27fe337c040000000000001089081088,  // trim [4224:4736], w9, bits=16, limit=16
      126'h27fe237c04000000000000108a081288,  // trim [4736:5248], w10, bits=16, limit=16
      126'h27fe137c04000000000000108b081488,  // trim [5248:5760], w11, bits=16, limit=16
      126'h27fe02fc040000000000001082081688,  // trim [5760:6272], w2, bits=16, limit=16
      126'h17c06fffe000000000402110c900000d,  // unpack_reversed s9, [4224:6272], bits=16
      126'h17c05fffe020000000402110ca00000d,  // unpack_reversed s10, [4224:6272], quarter=1, bits=16
      126'h17c04fffe040000000402110cb00000d,  // unpack_reversed s11, [4224:6272], quarter=2, bits=16
      126'h17c03fffe060000000402110c500000d,  // unpack_reversed s5, [4224:6272], quarter=3, bits=16
      126'h1fcdf1ffe00000000000000086bc98c1,  // inverse_ntt w12, s9, inside_1024, layers=8
      126'h1fcbf17fe00000000000000086bca881,  // inverse_ntt w8, s10, inside_1024, layers=8
      126'h1fc9f0ffe00000000000000086bcb871,  // inverse_ntt w7, s11, inside_1024, layers=8
      126'h1ffff07fe00000000000000086bc5831,  // inverse_ntt w3, s5, inside_1024, layers=8
      126'h1fffffffe00000000000008c07388842,  // scale w4, w8, across_1024, w12
      126'h1fffffffe00000000000008c07588852,  // scale w5, w8, across_1024, w12
      126'h1fffffffe00000000000008707383862,  // scale w6, w3, across_1024, w7
      126'h1fc7ffffe00000000000008707583892,  // scale w9, w3, across_1024, w7
      126'h1fc5ffffe000000000000084077868a2,  // scale w10, w6, across_1024, w4
      126'h1fc3ffffe000000000000085079898b2,  // scale w11, w9, across_1024, w5
      126'h1fc1ffffe00000000000008407b86822,  // scale w2, w6, across_1024, w4
      126'h1fcdffffe00000000000008507d898c2,  // scale w12, w9, across_1024, w5
      126'h1fc5fc7fe0000000000000c007f8a8a2,  // scale w10, w10, untwist_1024, s0
      126'h1fc3f9ffe0000000000000c10818b8b2,  // scale w11, w11, untwist_1024, s1
      126'h1fc1f77fe0000000000000c208382822,  // scale w2, w2, untwist_1024, s2
      126'h1fcdf4ffe0000000000000c30858c8c2,  // scale w12, w12, untwist_1024, s3
      126'h1fc5f47fe00000000000008a04dc48a2,  // scale w10, s4, half_q, w10
      126'h1fc3f47fe00000000000008b04dc48b2,  // scale w11, s4, half_q, w11
      126'h1fc1f47fe00000000000008204dc4822,  // scale w2, s4, half_q, w2
      126'h1fcdf47fe00000000000008c04dc48c2,  // scale w12, s4, half_q, w12
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fc5ffffe00000000000000004f8a8a2,  // scale w10, w10, eight
      126'h27fe057c00000000000000038a018f03,  // encode_high [3840:3936], bits=3, w10
      126'h1fc5ffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe057c00000000000000038b018f63,  // encode_high [3936:4032], bits=3, w11
      126'h1fc5ffffe00000000000000004f82822,  // scale w2, w2, eight
      126'h27fe057c000000000000000382018fc3,  // encode_high [4032:4128], bits=3, w2
      126'h1fd3ffffe00000000000000004f8c8c2,  // scale w12, w12, eight
      126'h27fe057c00000000000000038c019023,  // encode_high [4128:4224], bits=3, w12
      126'h0fc1ffffe00000000000100000882030,  // absorb SHAKE256, [2048:4224], more
      126'h0fffffffe00000000000000000021f30,  // absorb SHAKE256, [1984:2016]
      126'h17c1ff880000000000000000000087a0,  // squeeze [1952:1984]
      126'h0ffff07fe00000000000000000041e30,  // absorb SHAKE256, [1920:1984]
      126'h17c1fffc0000000000000000000087e0,  // squeeze [2016:2048]
      126'h07c1ffffe00000001104000000000002,  // store [2048:4224]
      126'h07ffffffe00000000043e00000000002,  // store [1984:2016]
      126'h07fff07fe00000000043f00000000002,  // store [2016:2048]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000180080,  // NEWHOPE_1024_CCA DECAPS: set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h07ffffffe000000000000000215c0000,  // load [0:5888], output_length=33
      126'h17ffffffe0000000000e000ec0000003,  // unpack s0, [0:448], bits=14
      126'h17ffffffe0000000000e038ec1000003,  // unpack s1, [448:896], bits=14
      126'h17ffffffe0000000000e070ec2000003,  // unpack s2, [896:1344], bits=14
      126'h17ffffffe0000000000e0a8ec3000003,  // unpack s3, [1344:1792], bits=14
      126'h1ffff1ffe00000000000000003bc0822,  // scale w2, s0, r
      126'h1ffff17fe00000000000000003bc1832,  // scale w3, s1, r
      126'h1ffff0ffe00000000000000003bc2842,  // scale w4, s2, r
      126'h1ffff07fe00000000000000003bc3852,  // scale w5, s3, r
      126'h17ffffffe000000000030e03c4000003,  // unpack s4, [1792:1888], bits=3
      126'h17ffffffe000000000030e03c5000004,  // decompress s5, [1792:1888], bits=3
      126'h1ffff0ffe000000000000000051c4862,  // scale w6, s4, minus_step
      126'h1ffff07fe000000000000086053c5862,  // scale w6, s5, minus_one, w6
      126'h17ffffffe000000000030ec3c6000003,  // unpack s6, [1888:1984], bits=3
      126'h17ffffffe000000000030ec3c7000004,  // decompress s7, [1888:1984], bits=3
      126'h1ffff0ffe000000000000000051c6872,  // scale w7, s6, minus_step
      126'h1ffff07fe000000000000087053c7872,  // scale w7, s7, minus_one, w7
      126'h17ffffffe000000000030f83c8000003,  // unpack s8, [1984:2080], bits=3
      126'h17ffffffe000000000030f83c9000004,  // decompress s9, [1984:2080], bits=3
      126'h1ffff0ffe000000000000000051c8882,  // scale w8, s8, minus_step
      126'h1ffff07fe000000000000088053c9882,  // scale w8, s9, minus_one, w8
      126'h17ffffffe000000000031043ca000003,  // unpack s10, [2080:2176], bits=3
      126'h17ffffffe000000000031043cb000004,  // decompress s11, [2080:2176], bits=3
      126'h1ffff0ffe000000000000000051ca892,  // scale w9, s10, minus_step
      126'h1ffff07fe000000000000089053cb892,  // scale w9, s11, minus_one, w9
      126'h17febfffe0000000000e114ec0000003,  // unpack s0, [2208:2656], bits=14
      126'h17feafffe0000000000e14cec1000003,  // unpack s1, [2656:3104], bits=14
      126'h17fe9fffe0000000000e184ec2000003,  // unpack s2, [3104:3552], bits=14
      126'h17fe8fffe0000000000e1bcec3000003,  // unpack s3, [3552:4000], bits=14
      126'h1ffff1ffe000000000008200000c08a5,  // multiply w10, s0, w2
      126'h1ffff17fe000000000008300000c18b5,  // multiply w11, s1, w3
      126'h1ffff0ffe000000000008400000c28c5,  // multiply w12, s2, w4
      126'h1ffff07fe000000000008500000c3825,  // multiply w2, s3, w5
      126'h27fe3ffc04000000000000108a082068,  // trim [8288:8800], w10, bits=16, limit=16
      126'h27fe2ffc04000000000000108b082268,  // trim [8800:9312], w11, bits=16, limit=16
      126'h27fe1ffc04000000000000108c082468,  // trim [9312:9824], w12, bits=16, limit=16
      126'h27fe0ffc040000000000001082082668,  // trim [9824:10336], w2, bits=16, limit=16
      126'h17c0bfffe0000000004040d0c400000d,  // unpack_reversed s4, [8288:10336], bits=16
      126'h17c0afffe0200000004040d0c500000d,  // unpack_reversed s5, [8288:10336], quarter=1, bits=16
      126'h17c09fffe0400000004040d0c600000d,  // unpack_reversed s6, [8288:10336], quarter=2, bits=16
      126'h17c08fffe0600000004040d0c700000d,  // unpack_reversed s7, [8288:10336], quarter=3, bits=16
      126'h1ffff1ffe00000000000000086bc4831,  // inverse_ntt w3, s4, inside_1024, layers=8
      126'h1ffff17fe00000000000000086bc5841,  // inverse_ntt w4, s5, inside_1024, layers=8
      126'h1ffff0ffe00000000000000086bc6851,  // inverse_ntt w5, s6, inside_1024, layers=8
      126'h1fc7f07fe00000000000000086bc78a1,  // inverse_ntt w10, s7, inside_1024, layers=8
      126'h1fc5ffffe000000000000083073848b2,  // scale w11, w4, across_1024, w3
      126'h1fc3ffffe000000000000083075848c2,  // scale w12, w4, across_1024, w3
      126'h1fc1ffffe0000000000000850738a822,  // scale w2, w10, across_1024, w5
      126'h1fffffffe0000000000000850758a832,  // scale w3, w10, across_1024, w5
      126'h1fffffffe00000000000008b07782842,  // scale w4, w2, across_1024, w11
      126'h1fffffffe00000000000008c07983852,  // scale w5, w3, across_1024, w12
      126'h1fc7ffffe00000000000008b07b828a2,  // scale w10, w2, across_1024, w11
      126'h1fc5ffffe00000000000008c07d838b2,  // scale w11, w3, across_1024, w12
      126'h1fffffffe00000000000008607f84842,  // scale w4, w4, untwist_1024, w6
      126'h1fffffffe00000000000008708185852,  // scale w5, w5, untwist_1024, w7
      126'h1fc7ffffe0000000000000880838a8a2,  // scale w10, w10, untwist_1024, w8
      126'h1fc5ffffe0000000000000890858b8b2,  // scale w11, w11, untwist_1024, w9
      126'h27fe307c038000000000000e84072068,  // trim [8288:8736], w4, bits=14, limit=14
      126'h27fe207c038000000000000e85072228,  // trim [8736:9184], w5, bits=14, limit=14
      126'h27fe107c038000000000000e8a0723e8,  // trim [9184:9632], w10, bits=14, limit=14
      126'h27fe007c038000000000000e8b0725a8,  // trim [9632:10080], w11, bits=14, limit=14
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h17c77fffe0000060000e40cec800000c,  // unpack_distance s8, [8288:8736], bound=6144, bits=14
      126'h1fc9f07fe000000000000000055c8822,  // scale w2, s8, one
      126'h17c57fffe0000060000e444ec900000c,  // unpack_distance s9, [8736:9184], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055c9822,  // scale w2, s9, one, w2
      126'h17c37fffe0000060000e47ceca00000c,  // unpack_distance s10, [9184:9632], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055ca822,  // scale w2, s10, one, w2
      126'h17c17fffe0000060000e4b4ecb00000c,  // unpack_distance s11, [9632:10080], bound=6144, bits=14
      126'h1fc9f07fe000000000000082055cb822,  // scale w2, s11, one, w2
      126'h27fe0ffc040000000033ffc182009748,  // trim [5952:5984], w2, bits=1, limit=16, bound=53247
      126'h37ffffffe00000000000000000180080,  // set MODULUS, value=12289
      126'h37ffffffe0000000000000007fe80090,  // set INVERSE, value=16764929
      126'h0fc1ffffe00000000000100000025d30,  // absorb SHAKE256, [5952:5984], more
      126'h0fffffffe00000000000000000025b30,  // absorb SHAKE256, [5824:5856]
      126'h17c1fffc000000000000000000019760,  // squeeze [5984:6080]
      126'h0ffff07fe00000000000080000025e30,  // absorb SHAKE256, [6016:6048], suffix=0000
      126'h17c1fffc000000000000000000022060,  // squeeze [8288:8416]
      126'h0ffff0ffe00000000000080400025e30,  // absorb SHAKE256, [6016:6048], suffix=0001
      126'h17c1fffc0000000000000000000220e0,  // squeeze [8416:8544]
      126'h0ffff17fe00000000000080800025e30,  // absorb SHAKE256, [6016:6048], suffix=0002
      126'h17c1fffc000000000000000000022160,  // squeeze [8544:8672]
      126'h0ffff1ffe00000000000080c00025e30,  // absorb SHAKE256, [6016:6048], suffix=0003
      126'h17c1fffc0000000000000000000221e0,  // squeeze [8672:8800]
      126'h17c77fffe0000000001040d0c000000a,  // noise s0, [8288:8800], bits=16
      126'h0ffff2ffe00000000000081000025e30,  // absorb SHAKE256, [6016:6048], suffix=0004
      126'h17c1fffc000000000000000000022260,  // squeeze [8800:8928]
      126'h0ffff37fe00000000000081400025e30,  // absorb SHAKE256, [6016:6048], suffix=0005
      126'h17c1fffc0000000000000000000222e0,  // squeeze [8928:9056]
      126'h0ffff3ffe00000000000081800025e30,  // absorb SHAKE256, [6016:6048], suffix=0006
      126'h17c1fffc000000000000000000022360,  // squeeze [9056:9184]
      126'h0ffff47fe00000000000081c00025e30,  // absorb SHAKE256, [6016:6048], suffix=0007
      126'h17c1fffc0000000000000000000223e0,  // squeeze [9184:9312]
      126'h17c56fffe0000000001044d0c100000a,  // noise s1, [8800:9312], bits=16
      126'h0ffff57fe00000000000082000025e30,  // absorb SHAKE256, [6016:6048], suffix=0008
      126'h17c1fffc000000000000000000022460,  // squeeze [9312:9440]
      126'h0ffff5ffe00000000000082400025e30,  // absorb SHAKE256, [6016:6048], suffix=0009
      126'h17c1fffc0000000000000000000224e0,  // squeeze [9440:9568]
      126'h0ffff67fe00000000000082800025e30,  // absorb SHAKE256, [6016:6048], suffix=000a
      126'h17c1fffc000000000000000000022560,  // squeeze [9568:9696]
      126'h0ffff6ffe00000000000082c00025e30,  // absorb SHAKE256, [6016:6048], suffix=000b
      126'h17c1fffc0000000000000000000225e0,  // squeeze [9696:9824]
      126'h17c35fffe0000000001048d0c200000a,  // noise s2, [9312:9824], bits=16
      126'h0ffff7ffe00000000000083000025e30,  // absorb SHAKE256, [6016:6048], suffix=000c
      126'h17c1fffc000000000000000000022660,  // squeeze [9824:9952]
      126'h0ffff87fe00000000000083400025e30,  // absorb SHAKE256, [6016:6048], suffix=000d
      126'h17c1fffc0000000000000000000226e0,  // squeeze [9952:10080]
      126'h0ffff8ffe00000000000083800025e30,  // absorb SHAKE256, [6016:6048], suffix=000e
      126'h17c1fffc000000000000000000022760,  // squeeze [10080:10208]
      126'h0ffff97fe00000000000083c00025e30,  // absorb SHAKE256, [6016:6048], suffix=000f
      126'h17c1fffc0000000000000000000227e0,  // squeeze [10208:10336]
      126'h17c34fffe000000000104cd0c300000a,  // noise s3, [9824:10336], bits=16
      126'h1fcdf7ffe000000000000000857c08c1,  // inverse_ntt w12, s0, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c1831,  // inverse_ntt w3, s1, inside_1024, layers=8
      126'h1ffff2ffe000000000000000857c2861,  // inverse_ntt w6, s2, inside_1024, layers=8
      126'h1ffff07fe000000000000000857c3871,  // inverse_ntt w7, s3, inside_1024, layers=8
      126'h1fffffffe00000000000008c05f83882,  // scale w8, w3, across_1024, w12
      126'h1fffffffe00000000000008c06183892,  // scale w9, w3, across_1024, w12
      126'h1fc9ffffe00000000000008605f87842,  // scale w4, w7, across_1024, w6
      126'h1fc7ffffe00000000000008606187852,  // scale w5, w7, across_1024, w6
      126'h1fc5ffffe000000000000088063848a2,  // scale w10, w4, across_1024, w8
      126'h1fc3ffffe000000000000089065858b2,  // scale w11, w5, across_1024, w9
      126'h1fc1ffffe00000000000008806784822,  // scale w2, w4, across_1024, w8
      126'h1fcdffffe000000000000089069858c2,  // scale w12, w5, across_1024, w9
      126'h1fffffffe00000000000000003b8a832,  // scale w3, w10, r
      126'h1fffffffe00000000000000003b8b862,  // scale w6, w11, r
      126'h1fffffffe00000000000000003b82872,  // scale w7, w2, r
      126'h1fffffffe00000000000000003b8c882,  // scale w8, w12, r
      126'h0ffffa7fe00000000000080004025e30,  // absorb SHAKE256, [6016:6048], suffix=0100
      126'h17c1fffc000000000000000000022060,  // squeeze [8288:8416]
      126'h0ffffaffe00000000000080404025e30,  // absorb SHAKE256, [6016:6048], suffix=0101
      126'h17c1fffc0000000000000000000220e0,  // squeeze [8416:8544]
      126'h0ffffb7fe00000000000080804025e30,  // absorb SHAKE256, [6016:6048], suffix=0102
      126'h17c1fffc000000000000000000022160,  // squeeze [8544:8672]
      126'h0ffffbffe00000000000080c04025e30,  // absorb SHAKE256, [6016:6048], suffix=0103
      126'h17c1fffc0000000000000000000221e0,  // squeeze [8672:8800]
      126'h17c7ffffe0000000001040d0c400000a,  // noise s4, [8288:8800], bits=16
      126'h0ffffcffe00000000000081004025e30,  // absorb SHAKE256, [6016:6048], suffix=0104
      126'h17c1fffc000000000000000000022260,  // squeeze [8800:8928]
      126'h0ffffd7fe00000000000081404025e30,  // absorb SHAKE256, [6016:6048], suffix=0105
      126'h17c1fffc0000000000000000000222e0,  // squeeze [8928:9056]
      126'h0ffffdffe00000000000081804025e30,  // absorb SHAKE256, [6016:6048], suffix=0106
      126'h17c1fffc000000000000000000022360,  // squeeze [9056:9184]
      126'h0ffffe7fe00000000000081c04025e30,  // absorb SHAKE256, [6016:6048], suffix=0107
      126'h17c1fffc0000000000000000000223e0,  // squeeze [9184:9312]
      126'h17c5ffffe0000000001044d0c500000a,  // noise s5, [8800:9312], bits=16
      126'h0fffff7fe00000000000082004025e30,  // absorb SHAKE256, [6016:6048], suffix=0108
      126'h17c1fffc000000000000000000022460,  // squeeze [9312:9440]
      126'h0fffffffe00000000000082404025e30,  // absorb SHAKE256, [6016:6048], suffix=0109
      126'h17c1fffc0000000000000000000224e0,  // squeeze [9440:9568]
      126'h0fffffffe00000000000082804025e30,  // absorb SHAKE256, [6016:6048], suffix=010a
      126'h17c1fffc000000000000000000022560,  // squeeze [9568:9696]
      126'h0fffffffe00000000000082c04025e30,  // absorb SHAKE256, [6016:6048], suffix=010b
      126'h17c1fffc0000000000000000000225e0,  // squeeze [9696:9824]
      126'h17c3ffffe0000000001048d0c600000a,  // noise s6, [9312:9824], bits=16
      126'h0fffffffe00000000000083004025e30,  // absorb SHAKE256, [6016:6048], suffix=010c
      126'h17c1fffc000000000000000000022660,  // squeeze [9824:9952]
      126'h0fffffffe00000000000083404025e30,  // absorb SHAKE256, [6016:6048], suffix=010d
      126'h17c1fffc0000000000000000000226e0,  // squeeze [9952:10080]
      126'h0fffffffe00000000000083804025e30,  // absorb SHAKE256, [6016:6048], suffix=010e
      126'h17c1fffc000000000000000000022760,  // squeeze [10080:10208]
      126'h0fffffffe00000000000083c04025e30,  // absorb SHAKE256, [6016:6048], suffix=010f
      126'h17c1fffc0000000000000000000227e0,  // squeeze [10208:10336]
      126'h17c3ffffe000000000104cd0c700000a,  // noise s7, [9824:10336], bits=16
      126'h1fc9f7ffe000000000000000857c4841,  // inverse_ntt w4, s4, inside_1024, layers=8
      126'h1ffff57fe000000000000000857c5891,  // inverse_ntt w9, s5, inside_1024, layers=8
      126'h1fc7f2ffe000000000000000857c6851,  // inverse_ntt w5, s6, inside_1024, layers=8
      126'h1fc5f07fe000000000000000857c78a1,  // inverse_ntt w10, s7, inside_1024, layers=8
      126'h1fc3ffffe00000000000008405f898b2,  // scale w11, w9, across_1024, w4
      126'h1fc1ffffe00000000000008406189822,  // scale w2, w9, across_1024, w4
      126'h1fcdffffe00000000000008505f8a8c2,  // scale w12, w10, across_1024, w5
      126'h1fc9ffffe0000000000000850618a842,  // scale w4, w10, across_1024, w5
      126'h1fffffffe00000000000008b0638c892,  // scale w9, w12, across_1024, w11
      126'h1fc7ffffe00000000000008206584852,  // scale w5, w4, across_1024, w2
      126'h1fc5ffffe00000000000008b0678c8a2,  // scale w10, w12, across_1024, w11
      126'h1fc3ffffe000000000000082069848b2,  // scale w11, w4, across_1024, w2
      126'h0fffffffe00000000000040000025aa0,  // absorb SHAKE128, [5792:5824], suffix=00
      126'h17ffffffe00003c014000010c8000009,  // uniform_quarter s8, bound=61445, bits=16
      126'h0fffffffe00000000000040004025aa0,  // absorb SHAKE128, [5792:5824], suffix=01
      126'h17ffffffe02003c014000010c8000009,  // uniform_quarter s8, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040008025aa0,  // absorb SHAKE128, [5792:5824], suffix=02
      126'h17ffffffe04003c014000010c8000009,  // uniform_quarter s8, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004000c025aa0,  // absorb SHAKE128, [5792:5824], suffix=03
      126'h17ffffffe06003c014000010c8000009,  // uniform_quarter s8, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040010025aa0,  // absorb SHAKE128, [5792:5824], suffix=04
      126'h17ffefffe00003c014000010c9000009,  // uniform_quarter s9, bound=61445, bits=16
      126'h0fffffffe00000000000040014025aa0,  // absorb SHAKE128, [5792:5824], suffix=05
      126'h17ffefffe02003c014000010c9000009,  // uniform_quarter s9, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040018025aa0,  // absorb SHAKE128, [5792:5824], suffix=06
      126'h17ffefffe04003c014000010c9000009,  // uniform_quarter s9, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004001c025aa0,  // absorb SHAKE128, [5792:5824], suffix=07
      126'h17ffefffe06003c014000010c9000009,  // uniform_quarter s9, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040020025aa0,  // absorb SHAKE128, [5792:5824], suffix=08
      126'h17ffdfffe00003c014000010ca000009,  // uniform_quarter s10, bound=61445, bits=16
      126'h0fffffffe00000000000040024025aa0,  // absorb SHAKE128, [5792:5824], suffix=09
      126'h17ffdfffe02003c014000010ca000009,  // uniform_quarter s10, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040028025aa0,  // absorb SHAKE128, [5792:5824], suffix=0a
      126'h17ffdfffe04003c014000010ca000009,  // uniform_quarter s10, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004002c025aa0,  // absorb SHAKE128, [5792:5824], suffix=0b
      126'h17ffdfffe06003c014000010ca000009,  // uniform_quarter s10, quarter=3, bound=61445, bits=16
      126'h0fffffffe00000000000040030025aa0,  // absorb SHAKE128, [5792:5824], suffix=0c
      126'h17ffcfffe00003c014000010cb000009,  // uniform_quarter s11, bound=61445, bits=16
      126'h0fffffffe00000000000040034025aa0,  // absorb SHAKE128, [5792:5824], suffix=0d
      126'h17ffcfffe02003c014000010cb000009,  // uniform_quarter s11, quarter=1, bound=61445, bits=16
      126'h0fffffffe00000000000040038025aa0,  // absorb SHAKE128, [5792:5824], suffix=0e
      126'h17ffcfffe04003c014000010cb000009,  // uniform_quarter s11, quarter=2, bound=61445, bits=16
      126'h0fffffffe0000000000004003c025aa0,  // absorb SHAKE128, [5792:5824], suffix=0f
      126'h17ffcfffe06003c014000010cb000009,  // uniform_quarter s11, quarter=3, bound=61445, bits=16
      126'h1fcdf67fe000000000008389000c88c5,  // multiply w12, s8, w3, w9
      126'h1fc1f47fe000000000008685000c9825,  // multiply w2, s9, w6, w5
      126'h1fc9f27fe00000000000878a000ca845,  // multiply w4, s10, w7, w10
      126'h1ffff07fe00000000000888b000cb895,  // multiply w9, s11, w8, w11
      126'h27fe38fc038000000000000e8c0717e8,  // trim [6112:6560], w12, bits=14, limit=14
      126'h27fe28fc038000000000000e820719a8,  // trim [6560:7008], w2, bits=14, limit=14
      126'h27fe18fc038000000000000e84071b68,  // trim [7008:7456], w4, bits=14, limit=14
      126'h27fe08fc038000000000000e89071d28,  // trim [7456:7904], w9, bits=14, limit=14
      126'h0fffffffe00000000000080008025e30,  // absorb SHAKE256, [6016:6048], suffix=0200
      126'h17c1fffc000000000000000000022060,  // squeeze [8288:8416]
      126'h0fffffffe00000000000080408025e30,  // absorb SHAKE256, [6016:6048], suffix=0201
      126'h17c1fffc0000000000000000000220e0,  // squeeze [8416:8544]
      126'h0fffffffe00000000000080808025e30,  // absorb SHAKE256, [6016:6048], suffix=0202
      126'h17c1fffc000000000000000000022160,  // squeeze [8544:8672]
      126'h0fffffffe00000000000080c08025e30,  // absorb SHAKE256, [6016:6048], suffix=0203
      126'h17c1fffc0000000000000000000221e0,  // squeeze [8672:8800]
      126'h17cfffffe0000000001040d0c000000a,  // noise s0, [8288:8800], bits=16
      126'h0fffffffe00000000000081008025e30,  // absorb SHAKE256, [6016:6048], suffix=0204
      126'h17c1fffc000000000000000000022260,  // squeeze [8800:8928]
      126'h0fffffffe00000000000081408025e30,  // absorb SHAKE256, [6016:6048], suffix=0205
      126'h17c1fffc0000000000000000000222e0,  // squeeze [8928:9056]
      126'h0fffffffe00000000000081808025e30,  // absorb SHAKE256, [6016:6048], suffix=0206
      126'h17c1fffc000000000000000000022360,  // squeeze [9056:9184]
      126'h0fffffffe00000000000081c08025e30,  // absorb SHAKE256, [6016:6048], suffix=0207
      126'h17c1fffc0000000000000000000223e0,  // squeeze [9184:9312]
      126'h17cdefffe0000000001044d0c100000a,  // noise s1, [8800:9312], bits=16
      126'h0fffffffe00000000000082008025e30,  // absorb SHAKE256, [6016:6048], suffix=0208
      126'h17c1fffc000000000000000000022460,  // squeeze [9312:9440]
      126'h0fffffffe00000000000082408025e30,  // absorb SHAKE256, [6016:6048], suffix=0209
      126'h17c1fffc0000000000000000000224e0,  // squeeze [9440:9568]
      126'h0fffffffe00000000000082808025e30,  // absorb SHAKE256, [6016:6048], suffix=020a
      126'h17c1fffc000000000000000000022560,  // squeeze [9568:9696]
      126'h0fffffffe00000000000082c08025e30,  // absorb SHAKE256, [6016:6048], suffix=020b
      126'h17c1fffc0000000000000000000225e0,  // squeeze [9696:9824]
      126'h17cbdfffe0000000001048d0c200000a,  // noise s2, [9312:9824], bits=16
      126'h0fffffffe00000000000083008025e30,  // absorb SHAKE256, [6016:6048], suffix=020c
      126'h17c1fffc000000000000000000022660,  // squeeze [9824:9952]
      126'h0fffffffe00000000000083408025e30,  // absorb SHAKE256, [6016:6048], suffix=020d
      126'h17c1fffc0000000000000000000226e0,  // squeeze [9952:10080]
      126'h0fffffffe00000000000083808025e30,  // absorb SHAKE256, [6016:6048], suffix=020e
      126'h17c1fffc000000000000000000022760,  // squeeze [10080:10208]
      126'h0fffffffe00000000000083c08025e30,  // absorb SHAKE256, [6016:6048], suffix=020f
      126'h17c1fffc0000000000000000000227e0,  // squeeze [10208:10336]
      126'h17cbcfffe000000000104cd0c300000a,  // noise s3, [9824:10336], bits=16
      126'h17c8ffffe000000000012e81c4000003,  // unpack s4, [5952:5984], bits=1
      126'h17feefffe0000000000e1f4ec5000003,  // unpack s5, [4000:4448], bits=14
      126'h17fedfffe0000000000e22cec6000003,  // unpack s6, [4448:4896], bits=14
      126'h17fecfffe0000000000e264ec7000003,  // unpack s7, [4896:5344], bits=14
      126'h17fe3fffe0000000000e29cec8000003,  // unpack s8, [5344:5792], bits=14
      126'h1fcff1ffe000000000008300000c5855,  // multiply w5, s5, w3
      126'h1fcdf17fe000000000008600000c68a5,  // multiply w10, s6, w6
      126'h1fcbf0ffe000000000008700000c78b5,  // multiply w11, s7, w7
      126'h1fc7f07fe000000000008800000c88c5,  // multiply w12, s8, w8
      126'h27fe337c040000000000001085082068,  // trim [8288:8800], w5, bits=16, limit=16
      126'h27fe237c04000000000000108a082268,  // trim [8800:9312], w10, bits=16, limit=16
      126'h27fe137c04000000000000108b082468,  // trim [9312:9824], w11, bits=16, limit=16
      126'h27fe02fc04000000000000108c082668,  // trim [9824:10336], w12, bits=16, limit=16
      126'h17c06fffe0000000004040d0c900000d,  // unpack_reversed s9, [8288:10336], bits=16
      126'h17c05fffe0200000004040d0ca00000d,  // unpack_reversed s10, [8288:10336], quarter=1, bits=16
      126'h17c04fffe0400000004040d0cb00000d,  // unpack_reversed s11, [8288:10336], quarter=2, bits=16
      126'h17c03fffe0600000004040d0c500000d,  // unpack_reversed s5, [8288:10336], quarter=3, bits=16
      126'h1fcdf1ffe00000000000000086bc9821,  // inverse_ntt w2, s9, inside_1024, layers=8
      126'h1fcbf17fe00000000000000086bca841,  // inverse_ntt w4, s10, inside_1024, layers=8
      126'h1fc9f0ffe00000000000000086bcb891,  // inverse_ntt w9, s11, inside_1024, layers=8
      126'h1ffff07fe00000000000000086bc5831,  // inverse_ntt w3, s5, inside_1024, layers=8
      126'h1fffffffe00000000000008207384862,  // scale w6, w4, across_1024, w2
      126'h1fffffffe00000000000008207584872,  // scale w7, w4, across_1024, w2
      126'h1fffffffe00000000000008907383882,  // scale w8, w3, across_1024, w9
      126'h1fc7ffffe00000000000008907583852,  // scale w5, w3, across_1024, w9
      126'h1fc5ffffe000000000000086077888a2,  // scale w10, w8, across_1024, w6
      126'h1fc3ffffe000000000000087079858b2,  // scale w11, w5, across_1024, w7
      126'h1fc1ffffe00000000000008607b888c2,  // scale w12, w8, across_1024, w6
      126'h1fcdffffe00000000000008707d85822,  // scale w2, w5, across_1024, w7
      126'h1fc5fc7fe0000000000000c007f8a8a2,  // scale w10, w10, untwist_1024, s0
      126'h1fc3f9ffe0000000000000c10818b8b2,  // scale w11, w11, untwist_1024, s1
      126'h1fc1f77fe0000000000000c20838c8c2,  // scale w12, w12, untwist_1024, s2
      126'h1fcdf4ffe0000000000000c308582822,  // scale w2, w2, untwist_1024, s3
      126'h1fc5f47fe00000000000008a04dc48a2,  // scale w10, s4, half_q, w10
      126'h1fc3f47fe00000000000008b04dc48b2,  // scale w11, s4, half_q, w11
      126'h1fc1f47fe00000000000008c04dc48c2,  // scale w12, s4, half_q, w12
      126'h1fcdf47fe00000000000008204dc4822,  // scale w2, s4, half_q, w2
      126'h37ffffffe00000000000000001000080,  // set MODULUS, value=131073
      126'h37ffffffe0000000000000007f000090,  // set INVERSE, value=16646145
      126'h37ffffffe00000000000000000180030,  // set STEP, value=12288
      126'h37ffffffe00000000000000000000440,  // set STEPS, value=8
      126'h37ffffffe00000000000000001555520,  // set RECIPROCAL, value=174762
      126'h1fc5ffffe00000000000000004f8a8a2,  // scale w10, w10, eight
      126'h27fe057c00000000000000038a019ee3,  // encode_high [7904:8000], bits=3, w10
      126'h1fc5ffffe00000000000000004f8b8b2,  // scale w11, w11, eight
      126'h27fe057c00000000000000038b019f43,  // encode_high [8000:8096], bits=3, w11
      126'h1fc5ffffe00000000000000004f8c8c2,  // scale w12, w12, eight
      126'h27fe057c00000000000000038c019fa3,  // encode_high [8096:8192], bits=3, w12
      126'h1fd3ffffe00000000000000004f82822,  // scale w2, w2, eight
      126'h27fe057c00000000000000038201a003,  // encode_high [8192:8288], bits=3, w2
      126'h0fffffffe000000000000000008a0030,  // absorb SHAKE256, [0:2208]
      126'h17c1fffc000000000000000000009700,  // squeeze [5888:5920]
      126'h0ffff07fe00000000000000000045bb0,  // absorb SHAKE256, [5856:5920]
      126'h17c1fffc000000000000000000009720,  // squeeze [5920:5952]
      126'h0fffffffe00000000000100000025db0,  // absorb SHAKE256, [5984:6016], more
      126'h0ffff0ffe00000000000000000025c30,  // absorb SHAKE256, [5888:5920]
      126'h17c1fffc0000000000000000000097c0,  // squeeze [6080:6112]
      126'h07ffffffe00004bd0044420000000001,  // compare DIFFERS, [2176:2208], [6048:6080]
      126'h07c1ffffe00110bf1100020000000001,  // compare DIFFERS, [0:2176], [6112:8288]
      126'h07fff07fe00004b9004be00000000003,  // select [6080:6112], [5920:5952]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_LIGHT KEYGEN: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000621018000,  // load [0:96], output_length=1569
      126'h0fffffffe000000000000000000200a0,  // absorb SHAKE128, [32:64]
      126'h17fffffc0000000000000000000a0660,  // squeeze [1632:2272]
      126'h17ffffffe0000000000a0ccac000000a,  // noise s0, [1632:1952], bits=10
      126'h17ffffffe0000000000a0f4ac100000a,  // noise s1, [1952:2272], bits=10
      126'h1ffff0ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h0fffffffe00000000000000000020020,  // absorb SHAKE128, [0:32]
      126'h17fffffc000000000000000000008620,  // squeeze [1568:1600]
      126'h0ffff07fe000000000000000000218a0,  // absorb SHAKE128, [1568:1600]
      126'h17fffffc0000000000000000001a08e0,  // squeeze [2272:3936]
      126'h1ffff1ffe000000000000000097c0842,  // scale w4, s0, one
      126'h1ffff17fe000000000000000097c1852,  // scale w5, s1, one
      126'h27fe107c034000000000000d84068068,  // trim [96:512], w4, bits=13, limit=13
      126'h27fe007c034000000000000d85068208,  // trim [512:928], w5, bits=13, limit=13
      126'h17ffffffe0000000000d11cdc2000003,  // unpack s2, [2272:2688], bits=13
      126'h17ffffffe0000000000d184dc3000003,  // unpack s3, [3104:3520], bits=13
      126'h1ffff0ffe000000000000000887c2860,  // ntt w6, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3870,  // ntt w7, s3, forward, layers=8
      126'h1fffffffe00000000000820000086885,  // multiply w8, w6, w2
      126'h1fffffffe00000000000838800087896,  // multiply_crossed w9, w7, w3, w8
      126'h1fffffffe00000000000000089989891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fffffffe0000000000000000a189892,  // scale w9, w9, untwist
      126'h27fe017c034000000000010a890503a8,  // trim [928:1248], w9, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d150dc4000003,  // unpack s4, [2688:3104], bits=13
      126'h17ffffffe0000000000d1b8dc5000003,  // unpack s5, [3520:3936], bits=13
      126'h1ffff0ffe000000000000000887c48a0,  // ntt w10, s4, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc58b0,  // ntt w11, s5, forward, layers=8
      126'h1fc5ffffe0000000000082000008a845,  // multiply w4, w10, w2
      126'h1fc3ffffe0000000000083840008b856,  // multiply_crossed w5, w11, w3, w4
      126'h1fc3ffffe00000000000000089985851,  // inverse_ntt w5, w5, inverse, layers=8
      126'h1fc3ffffe0000000000000000a185852,  // scale w5, w5, untwist
      126'h27fe027c034000000000010a850504e8,  // trim [1248:1568], w5, bits=10, limit=13, bound=4
      126'h0fc3ffffe00000000000100000140e80,  // absorb SHA3_256, [928:1248], more
      126'h0fc1f2ffe00000000000000000161380,  // absorb SHA3_256, [1248:1600]
      126'h17c1fffc000000000000000000008640,  // squeeze [1600:1632]
      126'h07c5ffffe00000000680300000000002,  // store [96:928]
      126'h07c3ffffe00000000281d00000000002,  // store [928:1248]
      126'h07c1f37fe000000002c2700000000002,  // store [1248:1600]
      126'h07fff07fe00000000043200000000002,  // store [1600:1632]
      126'h07ffffffe00000000040200000000002,  // store [64:96]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_LIGHT ENCAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe000000000000003010b0000,  // load [0:704], output_length=769
      126'h0fffffffe000000000000000002a0000,  // absorb SHA3_256, [0:672]
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h1ffff0ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h17fffffc0000000000000000000082e0,  // squeeze [736:768]
      126'h0fffffffe00000000000000000020a80,  // absorb SHA3_256, [672:704]
      126'h17fffffc0000000000000000000082c0,  // squeeze [704:736]
      126'h0ffff07fe00000000000000000040b10,  // absorb SHA3_512, [704:768]
      126'h17fffffc000000000000000000010300,  // squeeze [768:832]
      126'h0ffff07fe00000000000000000020ca0,  // absorb SHAKE128, [800:832]
      126'h17fffffc0000000000000000000a0640,  // squeeze [1600:2240]
      126'h17ffffffe0000000000a0c8ac200000a,  // noise s2, [1600:1920], bits=10
      126'h17ffffffe0000000000a0f0ac300000a,  // noise s3, [1920:2240], bits=10
      126'h1ffff0ffe000000000000000887c2840,  // ntt w4, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h1fffffffe00000000000840000082865,  // multiply w6, w2, w4
      126'h1fffffffe00000000000858600083876,  // multiply_crossed w7, w3, w5, w6
      126'h1fffffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h17ffffffe000000000010581c4000003,  // unpack s4, [704:736], bits=1
      126'h0fffffffe00000000000000000020a20,  // absorb SHAKE128, [640:672]
      126'h17fffffc0000000000000000001a08c0,  // squeeze [2240:3904]
      126'h1ffff0ffe0000000000000870a3c4872,  // scale w7, s4, minus_512, w7
      126'h27fe007c0280000000000103870185e8,  // trim [1504:1600], w7, bits=3, limit=10, bound=4
      126'h17ffffffe0000000000d118dc5000003,  // unpack s5, [2240:2656], bits=13
      126'h17ffffffe0000000000d14cdc6000003,  // unpack s6, [2656:3072], bits=13
      126'h1ffff0ffe000000000000000887c5880,  // ntt w8, s5, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc6890,  // ntt w9, s6, forward, layers=8
      126'h1fffffffe000000000008400000888a5,  // multiply w10, w8, w4
      126'h1fffffffe00000000000858a000898b6,  // multiply_crossed w11, w9, w5, w10
      126'h1fffffffe0000000000000008998b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe0000000000000000a18b8b2,  // scale w11, w11, untwist
      126'h27fe017c034000000000010a8b050368,  // trim [864:1184], w11, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d180dc7000003,  // unpack s7, [3072:3488], bits=13
      126'h17ffffffe0000000000d1b4dc8000003,  // unpack s8, [3488:3904], bits=13
      126'h1ffff0ffe000000000000000887c7820,  // ntt w2, s7, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc8830,  // ntt w3, s8, forward, layers=8
      126'h1fffffffe00000000000840000082865,  // multiply w6, w2, w4
      126'h1fc3ffffe00000000000858600083876,  // multiply_crossed w7, w3, w5, w6
      126'h1fc3ffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fc3ffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h27fe027c034000000000010a870504a8,  // trim [1184:1504], w7, bits=10, limit=13, bound=4
      126'h0fc3ffffe00000000000100000140d80,  // absorb SHA3_256, [864:1184], more
      126'h0fc1ffffe00000000000100000141280,  // absorb SHA3_256, [1184:1504], more
      126'h0fc5ffffe00000000000000000061780,  // absorb SHA3_256, [1504:1600]
      126'h17c1ff90000000000000000000008320,  // squeeze [800:832]
      126'h0ffff07fe00000000000000000040c00,  // absorb SHA3_256, [768:832]
      126'h17c1fffc000000000000000000008340,  // squeeze [832:864]
      126'h07c3ffffe00000000281b00000000002,  // store [864:1184]
      126'h07c1ffffe00000000282500000000002,  // store [1184:1504]
      126'h07c5ffffe000000000c2f00000000002,  // store [1504:1600]
      126'h07fff07fe00000000041a00000000002,  // store [832:864]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_LIGHT DECAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000021240000,  // load [0:2304], output_length=33
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h1ffff0ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h17ffffffe0000000140d05cdc200000b,  // unpack_signed s2, [736:1152], bound=5, bits=13
      126'h17ffffffe0000000140d090dc300000b,  // unpack_signed s3, [1152:1568], bound=5, bits=13
      126'h1ffff0ffe000000000000000887c2840,  // ntt w4, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h1fffffffe00000000000840000082865,  // multiply w6, w2, w4
      126'h1fffffffe00000000000858600083876,  // multiply_crossed w7, w3, w5, w6
      126'h1fffffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h17ffffffe000000000030503c4000003,  // unpack s4, [640:736], bits=3
      126'h1ffff07fe0000000000000870a5c4872,  // scale w7, s4, minus_128, w7
      126'h17ffffffe0000000000a0c4ac5000003,  // unpack s5, [1568:1888], bits=10
      126'h17ffffffe0000000000a0ecac6000003,  // unpack s6, [1888:2208], bits=10
      126'h1ffff0ffe000000000000000887c5880,  // ntt w8, s5, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc6890,  // ntt w9, s6, forward, layers=8
      126'h0fffffffe000000000000000000222a0,  // absorb SHAKE128, [2208:2240]
      126'h17fffffc0000000000000000001a09c0,  // squeeze [2496:4160]
      126'h27fe207c028000000000310187008948,  // trim [2368:2400], w7, bits=1, limit=10, bound=196
      126'h0fc1ffffe00000000000100000022510,  // absorb SHA3_512, [2368:2400], more
      126'h0fffffffe00000000000000000022310,  // absorb SHA3_512, [2240:2272]
      126'h17c1fffc000000000000000000010960,  // squeeze [2400:2464]
      126'h0ffff07fe00000000000000000022620,  // absorb SHAKE128, [2432:2464]
      126'h17c1fffc0000000000000000000a1040,  // squeeze [4160:4800]
      126'h17ffffffe0000000000a208ac700000a,  // noise s7, [4160:4480], bits=10
      126'h17ffffffe0000000000a230ac800000a,  // noise s8, [4480:4800], bits=10
      126'h1ffff0ffe000000000000000887c78a0,  // ntt w10, s7, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc88b0,  // ntt w11, s8, forward, layers=8
      126'h0fffffffe000000000000000002e0000,  // absorb SHA3_256, [0:736]
      126'h17c1fffc000000000000000000008900,  // squeeze [2304:2336]
      126'h0ffff07fe00000000000000000042380,  // absorb SHA3_256, [2272:2336]
      126'h17c1fffc000000000000000000008920,  // squeeze [2336:2368]
      126'h0ffff2ffe00000000000100000022580,  // absorb SHA3_256, [2400:2432], more
      126'h0ffff0ffe00000000000000000022400,  // absorb SHA3_256, [2304:2336]
      126'h17c1fffc0000000000000000000089a0,  // squeeze [2464:2496]
      126'h1fffffffe000000000008a0000088825,  // multiply w2, w8, w10
      126'h1fffffffe000000000008b8200089846,  // multiply_crossed w4, w9, w11, w2
      126'h1fffffffe00000000000000089984841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fffffffe0000000000000000a184842,  // scale w4, w4, untwist
      126'h17c1ffffe000000000011281c9000003,  // unpack s9, [2368:2400], bits=1
      126'h1ffff07fe0000000000000840a3c9842,  // scale w4, s9, minus_512, w4
      126'h27fe00fc028000000000010384018568,  // trim [1376:1472], w4, bits=3, limit=10, bound=4
      126'h17ffffffe0000000000d138dca000003,  // unpack s10, [2496:2912], bits=13
      126'h17ffffffe0000000000d16cdcb000003,  // unpack s11, [2912:3328], bits=13
      126'h1ffff0ffe000000000000000887ca830,  // ntt w3, s10, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fcb850,  // ntt w5, s11, forward, layers=8
      126'h1fffffffe000000000008a0000083865,  // multiply w6, w3, w10
      126'h1fc3ffffe000000000008b8600085876,  // multiply_crossed w7, w5, w11, w6
      126'h1fc3ffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fc3ffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h27fe01fc034000000000010a870502e8,  // trim [736:1056], w7, bits=10, limit=13, bound=4
      126'h17ff7fffe0000000000d1a0dc0000003,  // unpack s0, [3328:3744], bits=13
      126'h17ff6fffe0000000000d1d4dc1000003,  // unpack s1, [3744:4160], bits=13
      126'h1ffff0ffe000000000000000887c0880,  // ntt w8, s0, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc1890,  // ntt w9, s1, forward, layers=8
      126'h1fffffffe000000000008a0000088825,  // multiply w2, w8, w10
      126'h1fc3ffffe000000000008b8200089846,  // multiply_crossed w4, w9, w11, w2
      126'h1fc3ffffe00000000000000089984841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fc3ffffe0000000000000000a184842,  // scale w4, w4, untwist
      126'h27fe02fc034000000000010a84050428,  // trim [1056:1376], w4, bits=10, limit=13, bound=4
      126'h07c5ffffe0000c2b00c1420000000001,  // compare DIFFERS, [640:736], [1376:1472]
      126'h07c3ffffe00028170280020000000001,  // compare DIFFERS, [0:320], [736:1056]
      126'h07c1ffffe00028210280a20000000001,  // compare DIFFERS, [320:640], [1056:1376]
      126'h07fff2ffe00004490044d00000000003,  // select [2464:2496], [2336:2368]
      126'h07fff87fe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_MEDIUM KEYGEN: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000901018000,  // load [0:96], output_length=2305
      126'h0fffffffe000000000000000000200a0,  // absorb SHAKE128, [32:64]
      126'h17fffffc0000000000000000000c0940,  // squeeze [2368:3136]
      126'h17ffffffe000000000081288c000000a,  // noise s0, [2368:2624], bits=8
      126'h17ffffffe000000000081488c100000a,  // noise s1, [2624:2880], bits=8
      126'h17ffffffe000000000081688c200000a,  // noise s2, [2880:3136], bits=8
      126'h1ffff17fe00000000000000088fc0820,  // ntt w2, s0, forward, layers=8
      126'h1ffff0ffe000000000000000887c1830,  // ntt w3, s1, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc2840,  // ntt w4, s2, forward, layers=8
      126'h0fffffffe00000000000000000020020,  // absorb SHAKE128, [0:32]
      126'h17fffffc000000000000000000008900,  // squeeze [2304:2336]
      126'h0ffff07fe00000000000000000022420,  // absorb SHAKE128, [2304:2336]
      126'h17fffffc0000000000000000003a8c40,  // squeeze [3136:6880]
      126'h1ffff27fe000000000000000097c0852,  // scale w5, s0, one
      126'h1ffff1ffe000000000000000097c1862,  // scale w6, s1, one
      126'h1ffff17fe000000000000000097c2872,  // scale w7, s2, one
      126'h27fe207c034000000000000d85068068,  // trim [96:512], w5, bits=13, limit=13
      126'h27fe107c034000000000000d86068208,  // trim [512:928], w6, bits=13, limit=13
      126'h27fe007c034000000000000d870683a8,  // trim [928:1344], w7, bits=13, limit=13
      126'h17ffffffe0000000000d188dc3000003,  // unpack s3, [3136:3552], bits=13
      126'h17ffffffe0000000000d224dc4000003,  // unpack s4, [4384:4800], bits=13
      126'h17ffffffe0000000000d2c0dc5000003,  // unpack s5, [5632:6048], bits=13
      126'h1ffff17fe00000000000000088fc3880,  // ntt w8, s3, forward, layers=8
      126'h1ffff0ffe000000000000000887c4890,  // ntt w9, s4, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc58a0,  // ntt w10, s5, forward, layers=8
      126'h1fffffffe000000000008200000888b5,  // multiply w11, w8, w2
      126'h1fc5ffffe00000000000838b00089856,  // multiply_crossed w5, w9, w3, w11
      126'h1fc3ffffe0000000000084850008a866,  // multiply_crossed w6, w10, w4, w5
      126'h1fc3ffffe00000000000000089986861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe0000000000000000a186862,  // scale w6, w6, untwist
      126'h27fe01fc034000000000010a86050548,  // trim [1344:1664], w6, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d1bcdc6000003,  // unpack s6, [3552:3968], bits=13
      126'h17ffffffe0000000000d258dc7000003,  // unpack s7, [4800:5216], bits=13
      126'h17ffffffe0000000000d2f4dc8000003,  // unpack s8, [6048:6464], bits=13
      126'h1fc3f17fe00000000000000088fc6870,  // ntt w7, s6, forward, layers=8
      126'h1ffff0ffe000000000000000887c7880,  // ntt w8, s7, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc8890,  // ntt w9, s8, forward, layers=8
      126'h1fffffffe000000000008200000878b5,  // multiply w11, w7, w2
      126'h1fffffffe00000000000838b000888a6,  // multiply_crossed w10, w8, w3, w11
      126'h1fc7ffffe00000000000848a00089856,  // multiply_crossed w5, w9, w4, w10
      126'h1fc7ffffe00000000000000089985851,  // inverse_ntt w5, w5, inverse, layers=8
      126'h1fc7ffffe0000000000000000a185852,  // scale w5, w5, untwist
      126'h27fe037c034000000000010a85050688,  // trim [1664:1984], w5, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d1f0dc9000003,  // unpack s9, [3968:4384], bits=13
      126'h17ffffffe0000000000d28cdca000003,  // unpack s10, [5216:5632], bits=13
      126'h17ffffffe0000000000d328dcb000003,  // unpack s11, [6464:6880], bits=13
      126'h1fc3f17fe00000000000000088fc9860,  // ntt w6, s9, forward, layers=8
      126'h1fc5f0ffe000000000000000887ca870,  // ntt w7, s10, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fcb880,  // ntt w8, s11, forward, layers=8
      126'h1fffffffe000000000008200000868b5,  // multiply w11, w6, w2
      126'h1fffffffe00000000000838b00087896,  // multiply_crossed w9, w7, w3, w11
      126'h1fffffffe000000000008489000888a6,  // multiply_crossed w10, w8, w4, w9
      126'h1fffffffe0000000000000008998a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe0000000000000000a18a8a2,  // scale w10, w10, untwist
      126'h27fe04fc034000000000010a8a0507c8,  // trim [1984:2304], w10, bits=10, limit=13, bound=4
      126'h0fc5ffffe00000000000100000141500,  // absorb SHA3_256, [1344:1664], more
      126'h0fc3ffffe00000000000100000141a00,  // absorb SHA3_256, [1664:1984], more
      126'h0fc1f57fe00000000000000000161f00,  // absorb SHA3_256, [1984:2336]
      126'h17c1fffc000000000000000000008920,  // squeeze [2336:2368]
      126'h07c7ffffe000000009c0300000000002,  // store [96:1344]
      126'h07c5ffffe00000000282a00000000002,  // store [1344:1664]
      126'h07c3ffffe00000000283400000000002,  // store [1664:1984]
      126'h07c1f5ffe000000002c3e00000000002,  // store [1984:2336]
      126'h07fff07fe00000000044900000000002,  // store [2336:2368]
      126'h07ffffffe00000000040200000000002,  // store [64:96]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_MEDIUM ENCAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000461100000,  // load [0:1024], output_length=1121
      126'h0fffffffe000000000000000003e0000,  // absorb SHA3_256, [0:992]
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h17ffffffe0000000000a050ac2000003,  // unpack s2, [640:960], bits=10
      126'h1ffff17fe00000000000000088fc0820,  // ntt w2, s0, forward, layers=8
      126'h1ffff0ffe000000000000000887c1830,  // ntt w3, s1, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc2840,  // ntt w4, s2, forward, layers=8
      126'h17fffffc000000000000000000008420,  // squeeze [1056:1088]
      126'h0fffffffe00000000000000000020f80,  // absorb SHA3_256, [992:1024]
      126'h17fffffc000000000000000000008400,  // squeeze [1024:1056]
      126'h0ffff07fe00000000000000000041010,  // absorb SHA3_512, [1024:1088]
      126'h17fffffc000000000000000000010440,  // squeeze [1088:1152]
      126'h0ffff07fe000000000000000000211a0,  // absorb SHAKE128, [1120:1152]
      126'h17fffffc0000000000000000000c08e0,  // squeeze [2272:3040]
      126'h17ffffffe0000000000811c8c300000a,  // noise s3, [2272:2528], bits=8
      126'h17ffffffe0000000000813c8c400000a,  // noise s4, [2528:2784], bits=8
      126'h17ffffffe0000000000815c8c500000a,  // noise s5, [2784:3040], bits=8
      126'h1ffff17fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h1ffff0ffe000000000000000887c4860,  // ntt w6, s4, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc5870,  // ntt w7, s5, forward, layers=8
      126'h1fffffffe00000000000850000082885,  // multiply w8, w2, w5
      126'h1fffffffe00000000000868800083896,  // multiply_crossed w9, w3, w6, w8
      126'h1fffffffe000000000008789000848a6,  // multiply_crossed w10, w4, w7, w9
      126'h1fffffffe0000000000000008998a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe0000000000000000a18a8a2,  // scale w10, w10, untwist
      126'h17ffffffe000000000010801c6000003,  // unpack s6, [1024:1056], bits=1
      126'h0fffffffe00000000000000000020f20,  // absorb SHAKE128, [960:992]
      126'h17fffffc0000000000000000003a8be0,  // squeeze [3040:6784]
      126'h1ffff0ffe00000000000008a0a3c68a2,  // scale w10, s6, minus_512, w10
      126'h27fe007c02800000000001048a020868,  // trim [2144:2272], w10, bits=4, limit=10, bound=4
      126'h17ffffffe0000000000d17cdc7000003,  // unpack s7, [3040:3456], bits=13
      126'h17ffffffe0000000000d1b0dc8000003,  // unpack s8, [3456:3872], bits=13
      126'h17ffffffe0000000000d1e4dc9000003,  // unpack s9, [3872:4288], bits=13
      126'h1ffff17fe00000000000000088fc78b0,  // ntt w11, s7, forward, layers=8
      126'h1ffff0ffe000000000000000887c8820,  // ntt w2, s8, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc9830,  // ntt w3, s9, forward, layers=8
      126'h1fffffffe0000000000085000008b885,  // multiply w8, w11, w5
      126'h1fffffffe00000000000868800082846,  // multiply_crossed w4, w2, w6, w8
      126'h1fffffffe00000000000878400083896,  // multiply_crossed w9, w3, w7, w4
      126'h1fffffffe00000000000000089989891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fffffffe0000000000000000a189892,  // scale w9, w9, untwist
      126'h27fe01fc034000000000010a890504a8,  // trim [1184:1504], w9, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d218dca000003,  // unpack s10, [4288:4704], bits=13
      126'h17ffffffe0000000000d24cdcb000003,  // unpack s11, [4704:5120], bits=13
      126'h17ff3fffe0000000000d280dc0000003,  // unpack s0, [5120:5536], bits=13
      126'h1fc3f17fe00000000000000088fca8a0,  // ntt w10, s10, forward, layers=8
      126'h1ffff0ffe000000000000000887cb8b0,  // ntt w11, s11, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc0820,  // ntt w2, s0, forward, layers=8
      126'h1fffffffe0000000000085000008a885,  // multiply w8, w10, w5
      126'h1fffffffe0000000000086880008b836,  // multiply_crossed w3, w11, w6, w8
      126'h1fffffffe00000000000878300082846,  // multiply_crossed w4, w2, w7, w3
      126'h1fffffffe00000000000000089984841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fffffffe0000000000000000a184842,  // scale w4, w4, untwist
      126'h27fe037c034000000000010a840505e8,  // trim [1504:1824], w4, bits=10, limit=13, bound=4
      126'h17ffafffe0000000000d2b4dc1000003,  // unpack s1, [5536:5952], bits=13
      126'h17ff9fffe0000000000d2e8dc2000003,  // unpack s2, [5952:6368], bits=13
      126'h17ff8fffe0000000000d31cdc3000003,  // unpack s3, [6368:6784], bits=13
      126'h1fc3f17fe00000000000000088fc1890,  // ntt w9, s1, forward, layers=8
      126'h1fc5f0ffe000000000000000887c28a0,  // ntt w10, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc38b0,  // ntt w11, s3, forward, layers=8
      126'h1fffffffe00000000000850000089885,  // multiply w8, w9, w5
      126'h1fffffffe0000000000086880008a826,  // multiply_crossed w2, w10, w6, w8
      126'h1fffffffe0000000000087820008b836,  // multiply_crossed w3, w11, w7, w2
      126'h1fffffffe00000000000000089983831,  // inverse_ntt w3, w3, inverse, layers=8
      126'h1fffffffe0000000000000000a183832,  // scale w3, w3, untwist
      126'h27fe04fc034000000000010a83050728,  // trim [1824:2144], w3, bits=10, limit=13, bound=4
      126'h0fc5ffffe00000000000100000141280,  // absorb SHA3_256, [1184:1504], more
      126'h0fc3ffffe00000000000100000141780,  // absorb SHA3_256, [1504:1824], more
      126'h0fc1ffffe00000000000100000141c80,  // absorb SHA3_256, [1824:2144], more
      126'h0fc7ffffe00000000000000000082180,  // absorb SHA3_256, [2144:2272]
      126'h17c1ff94000000000000000000008460,  // squeeze [1120:1152]
      126'h0ffff07fe00000000000000000041100,  // absorb SHA3_256, [1088:1152]
      126'h17c1fffc000000000000000000008480,  // squeeze [1152:1184]
      126'h07c5ffffe00000000282500000000002,  // store [1184:1504]
      126'h07c3ffffe00000000282f00000000002,  // store [1504:1824]
      126'h07c1ffffe00000000283900000000002,  // store [1824:2144]
      126'h07c7ffffe00000000104300000000002,  // store [2144:2272]
      126'h07fff07fe00000000042400000000002,  // store [1152:1184]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_MEDIUM DECAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000021350000,  // load [0:3392], output_length=33
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h17ffffffe0000000000a050ac2000003,  // unpack s2, [640:960], bits=10
      126'h1ffff17fe00000000000000088fc0820,  // ntt w2, s0, forward, layers=8
      126'h1ffff0ffe000000000000000887c1830,  // ntt w3, s1, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc2840,  // ntt w4, s2, forward, layers=8
      126'h17ffffffe0000000100d088dc300000b,  // unpack_signed s3, [1088:1504], bound=4, bits=13
      126'h17ffffffe0000000100d0bcdc400000b,  // unpack_signed s4, [1504:1920], bound=4, bits=13
      126'h17ffffffe0000000100d0f0dc500000b,  // unpack_signed s5, [1920:2336], bound=4, bits=13
      126'h1ffff17fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h1ffff0ffe000000000000000887c4860,  // ntt w6, s4, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc5870,  // ntt w7, s5, forward, layers=8
      126'h1fffffffe00000000000850000082885,  // multiply w8, w2, w5
      126'h1fffffffe00000000000868800083896,  // multiply_crossed w9, w3, w6, w8
      126'h1fffffffe000000000008789000848a6,  // multiply_crossed w10, w4, w7, w9
      126'h1fffffffe0000000000000008998a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe0000000000000000a18a8a2,  // scale w10, w10, untwist
      126'h17ffffffe000000000040784c6000003,  // unpack s6, [960:1088], bits=4
      126'h1ffff07fe00000000000008a0a7c68a2,  // scale w10, s6, minus_64, w10
      126'h17ffffffe0000000000a124ac7000003,  // unpack s7, [2336:2656], bits=10
      126'h17ffffffe0000000000a14cac8000003,  // unpack s8, [2656:2976], bits=10
      126'h17ffffffe0000000000a174ac9000003,  // unpack s9, [2976:3296], bits=10
      126'h1ffff17fe00000000000000088fc78b0,  // ntt w11, s7, forward, layers=8
      126'h1ffff0ffe000000000000000887c8820,  // ntt w2, s8, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc9850,  // ntt w5, s9, forward, layers=8
      126'h0fffffffe000000000000000000233a0,  // absorb SHAKE128, [3296:3328]
      126'h17fffffc0000000000000000003a8e00,  // squeeze [3584:7328]
      126'h27fe307c02800000000039018a008d88,  // trim [3456:3488], w10, bits=1, limit=10, bound=228
      126'h0fc1ffffe00000000000100000023610,  // absorb SHA3_512, [3456:3488], more
      126'h0fffffffe00000000000000000023410,  // absorb SHA3_512, [3328:3360]
      126'h17c1fffc000000000000000000010da0,  // squeeze [3488:3552]
      126'h0ffff07fe00000000000000000023720,  // absorb SHAKE128, [3520:3552]
      126'h17c1fffc0000000000000000000c1ca0,  // squeeze [7328:8096]
      126'h17ffffffe000000000083948ca00000a,  // noise s10, [7328:7584], bits=8
      126'h17ffffffe000000000083b48cb00000a,  // noise s11, [7584:7840], bits=8
      126'h17feefffe000000000083d48c000000a,  // noise s0, [7840:8096], bits=8
      126'h1ffff17fe00000000000000088fca830,  // ntt w3, s10, forward, layers=8
      126'h1ffff0ffe000000000000000887cb860,  // ntt w6, s11, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc0880,  // ntt w8, s0, forward, layers=8
      126'h0fffffffe00000000000000000440000,  // absorb SHA3_256, [0:1088]
      126'h17c1fffc000000000000000000008d40,  // squeeze [3392:3424]
      126'h0ffff07fe00000000000000000043480,  // absorb SHA3_256, [3360:3424]
      126'h17c1fffc000000000000000000008d60,  // squeeze [3424:3456]
      126'h0ffff37fe00000000000100000023680,  // absorb SHA3_256, [3488:3520], more
      126'h0ffff0ffe00000000000000000023500,  // absorb SHA3_256, [3392:3424]
      126'h17c1fffc000000000000000000008de0,  // squeeze [3552:3584]
      126'h1fffffffe0000000000083000008b845,  // multiply w4, w11, w3
      126'h1fffffffe00000000000868400082876,  // multiply_crossed w7, w2, w6, w4
      126'h1fffffffe00000000000888700085896,  // multiply_crossed w9, w5, w8, w7
      126'h1fffffffe00000000000000089989891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fffffffe0000000000000000a189892,  // scale w9, w9, untwist
      126'h17c15fffe000000000011b01c1000003,  // unpack s1, [3456:3488], bits=1
      126'h1ffff07fe0000000000000890a3c1892,  // scale w9, s1, minus_512, w9
      126'h27fe00fc028000000000010489020808,  // trim [2048:2176], w9, bits=4, limit=10, bound=4
      126'h17ff5fffe0000000000d1c0dc2000003,  // unpack s2, [3584:4000], bits=13
      126'h17ff4fffe0000000000d1f4dc3000003,  // unpack s3, [4000:4416], bits=13
      126'h17ff3fffe0000000000d228dc4000003,  // unpack s4, [4416:4832], bits=13
      126'h1fc3f17fe00000000000000088fc28a0,  // ntt w10, s2, forward, layers=8
      126'h1ffff0ffe000000000000000887c38b0,  // ntt w11, s3, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc4820,  // ntt w2, s4, forward, layers=8
      126'h1fffffffe0000000000083000008a845,  // multiply w4, w10, w3
      126'h1fffffffe0000000000086840008b856,  // multiply_crossed w5, w11, w6, w4
      126'h1fffffffe00000000000888500082876,  // multiply_crossed w7, w2, w8, w5
      126'h1fffffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h27fe027c034000000000010a87050448,  // trim [1088:1408], w7, bits=10, limit=13, bound=4
      126'h17ffafffe0000000000d25cdc5000003,  // unpack s5, [4832:5248], bits=13
      126'h17ff4fffe0000000000d290dc6000003,  // unpack s6, [5248:5664], bits=13
      126'h17ff3fffe0000000000d2c4dc7000003,  // unpack s7, [5664:6080], bits=13
      126'h1fc3f17fe00000000000000088fc5890,  // ntt w9, s5, forward, layers=8
      126'h1fc5f0ffe000000000000000887c68a0,  // ntt w10, s6, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc78b0,  // ntt w11, s7, forward, layers=8
      126'h1fffffffe00000000000830000089845,  // multiply w4, w9, w3
      126'h1fffffffe0000000000086840008a826,  // multiply_crossed w2, w10, w6, w4
      126'h1fffffffe0000000000088820008b856,  // multiply_crossed w5, w11, w8, w2
      126'h1fffffffe00000000000000089985851,  // inverse_ntt w5, w5, inverse, layers=8
      126'h1fffffffe0000000000000000a185852,  // scale w5, w5, untwist
      126'h27fe03fc034000000000010a85050588,  // trim [1408:1728], w5, bits=10, limit=13, bound=4
      126'h17ffafffe0000000000d2f8dc8000003,  // unpack s8, [6080:6496], bits=13
      126'h17ff9fffe0000000000d32cdc9000003,  // unpack s9, [6496:6912], bits=13
      126'h17ff8fffe0000000000d360dca000003,  // unpack s10, [6912:7328], bits=13
      126'h1fc3f17fe00000000000000088fc8870,  // ntt w7, s8, forward, layers=8
      126'h1fc5f0ffe000000000000000887c9890,  // ntt w9, s9, crossed_forward, layers=8
      126'h1fc7f07fe00000000000000088fca8a0,  // ntt w10, s10, forward, layers=8
      126'h1fffffffe00000000000830000087845,  // multiply w4, w7, w3
      126'h1fffffffe000000000008684000898b6,  // multiply_crossed w11, w9, w6, w4
      126'h1fffffffe00000000000888b0008a826,  // multiply_crossed w2, w10, w8, w11
      126'h1fffffffe00000000000000089982821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fffffffe0000000000000000a182822,  // scale w2, w2, untwist
      126'h27fe057c034000000000010a820506c8,  // trim [1728:2048], w2, bits=10, limit=13, bound=4
      126'h07c7ffffe00010400101e20000000001,  // compare DIFFERS, [960:1088], [2048:2176]
      126'h07c5ffffe00028220280020000000001,  // compare DIFFERS, [0:320], [1088:1408]
      126'h07c3ffffe000282c0280a20000000001,  // compare DIFFERS, [320:640], [1408:1728]
      126'h07c1ffffe00028360281420000000001,  // compare DIFFERS, [640:960], [1728:2048]
      126'h07fff57fe000046b0046f00000000003,  // select [3552:3584], [3424:3456]
      126'h07fffbffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_FIRE KEYGEN: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000be1018000,  // load [0:96], output_length=3041
      126'h0fffffffe000000000000000000200a0,  // absorb SHAKE128, [32:64]
      126'h17fffffc0000000000000000000c0c20,  // squeeze [3104:3872]
      126'h17ffffffe000000000061846c000000a,  // noise s0, [3104:3296], bits=6
      126'h17ffffffe0000000000619c6c100000a,  // noise s1, [3296:3488], bits=6
      126'h17ffffffe000000000061b46c200000a,  // noise s2, [3488:3680], bits=6
      126'h17ffffffe000000000061cc6c300000a,  // noise s3, [3680:3872], bits=6
      126'h1ffff1ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h1ffff0ffe000000000000000887c2840,  // ntt w4, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h0fffffffe00000000000000000020020,  // absorb SHAKE128, [0:32]
      126'h17fffffc000000000000000000008be0,  // squeeze [3040:3072]
      126'h0ffff07fe00000000000000000022fa0,  // absorb SHAKE128, [3040:3072]
      126'h17fffffc000000000000000000680f20,  // squeeze [3872:10528]
      126'h1ffff2ffe000000000000000097c0862,  // scale w6, s0, one
      126'h1ffff27fe000000000000000097c1872,  // scale w7, s1, one
      126'h1ffff1ffe000000000000000097c2882,  // scale w8, s2, one
      126'h1ffff17fe000000000000000097c3892,  // scale w9, s3, one
      126'h27fe307c034000000000000d86068068,  // trim [96:512], w6, bits=13, limit=13
      126'h27fe207c034000000000000d87068208,  // trim [512:928], w7, bits=13, limit=13
      126'h27fe107c034000000000000d880683a8,  // trim [928:1344], w8, bits=13, limit=13
      126'h27fe007c034000000000000d89068548,  // trim [1344:1760], w9, bits=13, limit=13
      126'h17ffffffe0000000000d1e4dc4000003,  // unpack s4, [3872:4288], bits=13
      126'h17ffffffe0000000000d2b4dc5000003,  // unpack s5, [5536:5952], bits=13
      126'h17ffffffe0000000000d384dc6000003,  // unpack s6, [7200:7616], bits=13
      126'h17ffffffe0000000000d454dc7000003,  // unpack s7, [8864:9280], bits=13
      126'h1ffff1ffe000000000000000887c48a0,  // ntt w10, s4, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc58b0,  // ntt w11, s5, forward, layers=8
      126'h1fc7f0ffe000000000000000887c6860,  // ntt w6, s6, crossed_forward, layers=8
      126'h1fc5f07fe00000000000000088fc7870,  // ntt w7, s7, forward, layers=8
      126'h1fc3ffffe0000000000082000008a885,  // multiply w8, w10, w2
      126'h1fc1ffffe0000000000083880008b896,  // multiply_crossed w9, w11, w3, w8
      126'h1fffffffe000000000008489000868a6,  // multiply_crossed w10, w6, w4, w9
      126'h1fffffffe00000000000858a000878b6,  // multiply_crossed w11, w7, w5, w10
      126'h1fffffffe0000000000000008998b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe0000000000000000a18b8b2,  // scale w11, w11, untwist
      126'h27fe027c034000000000010a8b0506e8,  // trim [1760:2080], w11, bits=10, limit=13, bound=4
      126'h17ffffffe0000000000d218dc8000003,  // unpack s8, [4288:4704], bits=13
      126'h17ffffffe0000000000d2e8dc9000003,  // unpack s9, [5952:6368], bits=13
      126'h17ffffffe0000000000d3b8dca000003,  // unpack s10, [7616:8032], bits=13
      126'h17ffffffe0000000000d488dcb000003,  // unpack s11, [9280:9696], bits=13
      126'h1fc5f1ffe000000000000000887c8880,  // ntt w8, s8, crossed_forward, layers=8
      126'h1fc9f17fe00000000000000088fc9860,  // ntt w6, s9, forward, layers=8
      126'h1fc3f0ffe000000000000000887ca890,  // ntt w9, s10, crossed_forward, layers=8
      126'h1fc7f07fe00000000000000088fcb870,  // ntt w7, s11, forward, layers=8
      126'h1fffffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h1fc1ffffe00000000000838a000868b6,  // multiply_crossed w11, w6, w3, w10
      126'h1fc5ffffe00000000000848b00089886,  // multiply_crossed w8, w9, w4, w11
      126'h1fc9ffffe00000000000858800087866,  // multiply_crossed w6, w7, w5, w8
      126'h1fc9ffffe00000000000000089986861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc9ffffe0000000000000000a186862,  // scale w6, w6, untwist
      126'h27fe047c034000000000010a86050828,  // trim [2080:2400], w6, bits=10, limit=13, bound=4
      126'h17ff7fffe0000000000d24cdc0000003,  // unpack s0, [4704:5120], bits=13
      126'h17ff6fffe0000000000d31cdc1000003,  // unpack s1, [6368:6784], bits=13
      126'h17ff5fffe0000000000d3ecdc2000003,  // unpack s2, [8032:8448], bits=13
      126'h17ff4fffe0000000000d4bcdc3000003,  // unpack s3, [9696:10112], bits=13
      126'h1ffff1ffe000000000000000887c08a0,  // ntt w10, s0, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fc1890,  // ntt w9, s1, forward, layers=8
      126'h1fc3f0ffe000000000000000887c28b0,  // ntt w11, s2, crossed_forward, layers=8
      126'h1fc9f07fe00000000000000088fc3870,  // ntt w7, s3, forward, layers=8
      126'h1fc7ffffe0000000000082000008a885,  // multiply w8, w10, w2
      126'h1fc1ffffe00000000000838800089866,  // multiply_crossed w6, w9, w3, w8
      126'h1fffffffe0000000000084860008b8a6,  // multiply_crossed w10, w11, w4, w6
      126'h1fc5ffffe00000000000858a00087896,  // multiply_crossed w9, w7, w5, w10
      126'h1fc5ffffe00000000000000089989891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fc5ffffe0000000000000000a189892,  // scale w9, w9, untwist
      126'h27fe067c034000000000010a89050968,  // trim [2400:2720], w9, bits=10, limit=13, bound=4
      126'h17ffdfffe0000000000d280dc4000003,  // unpack s4, [5120:5536], bits=13
      126'h17ffcfffe0000000000d350dc5000003,  // unpack s5, [6784:7200], bits=13
      126'h17ffbfffe0000000000d420dc6000003,  // unpack s6, [8448:8864], bits=13
      126'h17ffafffe0000000000d4f0dc7000003,  // unpack s7, [10112:10528], bits=13
      126'h1fc9f1ffe000000000000000887c4880,  // ntt w8, s4, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fc58b0,  // ntt w11, s5, forward, layers=8
      126'h1fc3f0ffe000000000000000887c6860,  // ntt w6, s6, crossed_forward, layers=8
      126'h1fcbf07fe00000000000000088fc7870,  // ntt w7, s7, forward, layers=8
      126'h1fffffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h1fc1ffffe00000000000838a0008b896,  // multiply_crossed w9, w11, w3, w10
      126'h1fffffffe00000000000848900086826,  // multiply_crossed w2, w6, w4, w9
      126'h1fc9ffffe00000000000858200087886,  // multiply_crossed w8, w7, w5, w2
      126'h1fc9ffffe00000000000000089988881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fc9ffffe0000000000000000a188882,  // scale w8, w8, untwist
      126'h27fe087c034000000000010a88050aa8,  // trim [2720:3040], w8, bits=10, limit=13, bound=4
      126'h0fc7ffffe00000000000100000141b80,  // absorb SHA3_256, [1760:2080], more
      126'h0fc5ffffe00000000000100000142080,  // absorb SHA3_256, [2080:2400], more
      126'h0fc3ffffe00000000000100000142580,  // absorb SHA3_256, [2400:2720], more
      126'h0fc1f8ffe00000000000000000162a80,  // absorb SHA3_256, [2720:3072]
      126'h17c1fffc000000000000000000008c00,  // squeeze [3072:3104]
      126'h07c9ffffe00000000d00300000000002,  // store [96:1760]
      126'h07c7ffffe00000000283700000000002,  // store [1760:2080]
      126'h07c5ffffe00000000284100000000002,  // store [2080:2400]
      126'h07c3ffffe00000000284b00000000002,  // store [2400:2720]
      126'h07c1f97fe000000002c5500000000002,  // store [2720:3072]
      126'h07fff07fe00000000046000000000002,  // store [3072:3104]
      126'h07ffffffe00000000040200000000002,  // store [64:96]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_FIRE ENCAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe000000000000005e1150000,  // load [0:1344], output_length=1505
      126'h0fffffffe00000000000000000520000,  // absorb SHA3_256, [0:1312]
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h17ffffffe0000000000a050ac2000003,  // unpack s2, [640:960], bits=10
      126'h17ffffffe0000000000a078ac3000003,  // unpack s3, [960:1280], bits=10
      126'h1ffff1ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h1ffff0ffe000000000000000887c2840,  // ntt w4, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h17fffffc000000000000000000008560,  // squeeze [1376:1408]
      126'h0fffffffe00000000000000000021480,  // absorb SHA3_256, [1312:1344]
      126'h17fffffc000000000000000000008540,  // squeeze [1344:1376]
      126'h0ffff07fe00000000000000000041510,  // absorb SHA3_512, [1344:1408]
      126'h17fffffc000000000000000000010580,  // squeeze [1408:1472]
      126'h0ffff07fe000000000000000000216a0,  // absorb SHAKE128, [1440:1472]
      126'h17fffffc0000000000000000000c0ba0,  // squeeze [2976:3744]
      126'h17ffffffe000000000061746c400000a,  // noise s4, [2976:3168], bits=6
      126'h17ffffffe0000000000618c6c500000a,  // noise s5, [3168:3360], bits=6
      126'h17ffffffe000000000061a46c600000a,  // noise s6, [3360:3552], bits=6
      126'h17ffffffe000000000061bc6c700000a,  // noise s7, [3552:3744], bits=6
      126'h1ffff1ffe000000000000000887c4860,  // ntt w6, s4, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc5870,  // ntt w7, s5, forward, layers=8
      126'h1ffff0ffe000000000000000887c6880,  // ntt w8, s6, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc7890,  // ntt w9, s7, forward, layers=8
      126'h1fffffffe000000000008600000828a5,  // multiply w10, w2, w6
      126'h1fffffffe00000000000878a000838b6,  // multiply_crossed w11, w3, w7, w10
      126'h1fffffffe00000000000888b00084826,  // multiply_crossed w2, w4, w8, w11
      126'h1fffffffe00000000000898200085836,  // multiply_crossed w3, w5, w9, w2
      126'h1fffffffe00000000000000089983831,  // inverse_ntt w3, w3, inverse, layers=8
      126'h1fffffffe0000000000000000a183832,  // scale w3, w3, untwist
      126'h17ffffffe000000000010a81c8000003,  // unpack s8, [1344:1376], bits=1
      126'h0fffffffe00000000000000000021420,  // absorb SHAKE128, [1280:1312]
      126'h17fffffc000000000000000000680ea0,  // squeeze [3744:10400]
      126'h1ffff0ffe0000000000000830a3c8832,  // scale w3, s8, minus_512, w3
      126'h27fe007c028000000000010683030ae8,  // trim [2784:2976], w3, bits=6, limit=10, bound=4
      126'h17ffffffe0000000000d1d4dc9000003,  // unpack s9, [3744:4160], bits=13
      126'h17ffffffe0000000000d208dca000003,  // unpack s10, [4160:4576], bits=13
      126'h17ffffffe0000000000d23cdcb000003,  // unpack s11, [4576:4992], bits=13
      126'h17feefffe0000000000d270dc0000003,  // unpack s0, [4992:5408], bits=13
      126'h1ffff1ffe000000000000000887c98a0,  // ntt w10, s9, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fca840,  // ntt w4, s10, forward, layers=8
      126'h1ffff0ffe000000000000000887cb8b0,  // ntt w11, s11, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc0850,  // ntt w5, s0, forward, layers=8
      126'h1fffffffe0000000000086000008a825,  // multiply w2, w10, w6
      126'h1fc1ffffe00000000000878200084836,  // multiply_crossed w3, w4, w7, w2
      126'h1fffffffe0000000000088830008b8a6,  // multiply_crossed w10, w11, w8, w3
      126'h1fffffffe00000000000898a00085846,  // multiply_crossed w4, w5, w9, w10
      126'h1fffffffe00000000000000089984841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fffffffe0000000000000000a184842,  // scale w4, w4, untwist
      126'h27fe027c034000000000010a840505e8,  // trim [1504:1824], w4, bits=10, limit=13, bound=4
      126'h17ff7fffe0000000000d2a4dc1000003,  // unpack s1, [5408:5824], bits=13
      126'h17ff6fffe0000000000d2d8dc2000003,  // unpack s2, [5824:6240], bits=13
      126'h17ff5fffe0000000000d30cdc3000003,  // unpack s3, [6240:6656], bits=13
      126'h17ff4fffe0000000000d340dc4000003,  // unpack s4, [6656:7072], bits=13
      126'h1ffff1ffe000000000000000887c1820,  // ntt w2, s1, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc28b0,  // ntt w11, s2, forward, layers=8
      126'h1fc3f0ffe000000000000000887c3830,  // ntt w3, s3, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc4850,  // ntt w5, s4, forward, layers=8
      126'h1fffffffe000000000008600000828a5,  // multiply w10, w2, w6
      126'h1fc1ffffe00000000000878a0008b846,  // multiply_crossed w4, w11, w7, w10
      126'h1fffffffe00000000000888400083826,  // multiply_crossed w2, w3, w8, w4
      126'h1fffffffe000000000008982000858b6,  // multiply_crossed w11, w5, w9, w2
      126'h1fffffffe0000000000000008998b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe0000000000000000a18b8b2,  // scale w11, w11, untwist
      126'h27fe047c034000000000010a8b050728,  // trim [1824:2144], w11, bits=10, limit=13, bound=4
      126'h17ffdfffe0000000000d374dc5000003,  // unpack s5, [7072:7488], bits=13
      126'h17ffcfffe0000000000d3a8dc6000003,  // unpack s6, [7488:7904], bits=13
      126'h17ffbfffe0000000000d3dcdc7000003,  // unpack s7, [7904:8320], bits=13
      126'h17ff4fffe0000000000d410dc8000003,  // unpack s8, [8320:8736], bits=13
      126'h1ffff1ffe000000000000000887c58a0,  // ntt w10, s5, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fc6830,  // ntt w3, s6, forward, layers=8
      126'h1fc3f0ffe000000000000000887c7840,  // ntt w4, s7, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc8850,  // ntt w5, s8, forward, layers=8
      126'h1fffffffe0000000000086000008a825,  // multiply w2, w10, w6
      126'h1fc1ffffe000000000008782000838b6,  // multiply_crossed w11, w3, w7, w2
      126'h1fffffffe00000000000888b000848a6,  // multiply_crossed w10, w4, w8, w11
      126'h1fc5ffffe00000000000898a00085836,  // multiply_crossed w3, w5, w9, w10
      126'h1fc5ffffe00000000000000089983831,  // inverse_ntt w3, w3, inverse, layers=8
      126'h1fc5ffffe0000000000000000a183832,  // scale w3, w3, untwist
      126'h27fe067c034000000000010a83050868,  // trim [2144:2464], w3, bits=10, limit=13, bound=4
      126'h17ffdfffe0000000000d444dc9000003,  // unpack s9, [8736:9152], bits=13
      126'h17ffcfffe0000000000d478dca000003,  // unpack s10, [9152:9568], bits=13
      126'h17ffbfffe0000000000d4acdcb000003,  // unpack s11, [9568:9984], bits=13
      126'h17ffafffe0000000000d4e0dc0000003,  // unpack s0, [9984:10400], bits=13
      126'h1ffff1ffe000000000000000887c9820,  // ntt w2, s9, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fca840,  // ntt w4, s10, forward, layers=8
      126'h1fc3f0ffe000000000000000887cb8b0,  // ntt w11, s11, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc0850,  // ntt w5, s0, forward, layers=8
      126'h1fffffffe000000000008600000828a5,  // multiply w10, w2, w6
      126'h1fc1ffffe00000000000878a00084836,  // multiply_crossed w3, w4, w7, w10
      126'h1fffffffe0000000000088830008b866,  // multiply_crossed w6, w11, w8, w3
      126'h1fffffffe00000000000898600085826,  // multiply_crossed w2, w5, w9, w6
      126'h1fffffffe00000000000000089982821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fffffffe0000000000000000a182822,  // scale w2, w2, untwist
      126'h27fe087c034000000000010a820509a8,  // trim [2464:2784], w2, bits=10, limit=13, bound=4
      126'h0fc7ffffe00000000000100000141780,  // absorb SHA3_256, [1504:1824], more
      126'h0fc5ffffe00000000000100000141c80,  // absorb SHA3_256, [1824:2144], more
      126'h0fc3ffffe00000000000100000142180,  // absorb SHA3_256, [2144:2464], more
      126'h0fc1ffffe00000000000100000142680,  // absorb SHA3_256, [2464:2784], more
      126'h0fc9ffffe000000000000000000c2b80,  // absorb SHA3_256, [2784:2976]
      126'h17c1ff980000000000000000000085a0,  // squeeze [1440:1472]
      126'h0ffff07fe00000000000000000041600,  // absorb SHA3_256, [1408:1472]
      126'h17c1fffc0000000000000000000085c0,  // squeeze [1472:1504]
      126'h07c7ffffe00000000282f00000000002,  // store [1504:1824]
      126'h07c5ffffe00000000283900000000002,  // store [1824:2144]
      126'h07c3ffffe00000000284300000000002,  // store [2144:2464]
      126'h07c1ffffe00000000284d00000000002,  // store [2464:2784]
      126'h07c9ffffe00000000185700000000002,  // store [2784:2976]
      126'h07fff07fe00000000042e00000000002,  // store [1472:1504]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000007fe00080,  // SABER_FIRE DECAPS: set MODULUS, value=16760833
      126'h37ffffffe00000000000000000200090,  // set INVERSE, value=16385
      126'h07ffffffe00000000000000021468000,  // load [0:4512], output_length=33
      126'h17ffffffe0000000000a000ac0000003,  // unpack s0, [0:320], bits=10
      126'h17ffffffe0000000000a028ac1000003,  // unpack s1, [320:640], bits=10
      126'h17ffffffe0000000000a050ac2000003,  // unpack s2, [640:960], bits=10
      126'h17ffffffe0000000000a078ac3000003,  // unpack s3, [960:1280], bits=10
      126'h1ffff1ffe000000000000000887c0820,  // ntt w2, s0, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc1830,  // ntt w3, s1, forward, layers=8
      126'h1ffff0ffe000000000000000887c2840,  // ntt w4, s2, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc3850,  // ntt w5, s3, forward, layers=8
      126'h17ffffffe00000000c0d0b8dc400000b,  // unpack_signed s4, [1472:1888], bound=3, bits=13
      126'h17ffffffe00000000c0d0ecdc500000b,  // unpack_signed s5, [1888:2304], bound=3, bits=13
      126'h17ffffffe00000000c0d120dc600000b,  // unpack_signed s6, [2304:2720], bound=3, bits=13
      126'h17ffffffe00000000c0d154dc700000b,  // unpack_signed s7, [2720:3136], bound=3, bits=13
      126'h1ffff1ffe000000000000000887c4860,  // ntt w6, s4, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc5870,  // ntt w7, s5, forward, layers=8
      126'h1ffff0ffe000000000000000887c6880,  // ntt w8, s6, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc7890,  // ntt w9, s7, forward, layers=8
      126'h1fffffffe000000000008600000828a5,  // multiply w10, w2, w6
      126'h1fffffffe00000000000878a000838b6,  // multiply_crossed w11, w3, w7, w10
      126'h1fffffffe00000000000888b00084826,  // multiply_crossed w2, w4, w8, w11
      126'h1fffffffe00000000000898200085866,  // multiply_crossed w6, w5, w9, w2
      126'h1fffffffe00000000000000089986861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fffffffe0000000000000000a186862,  // scale w6, w6, untwist
      126'h17ffffffe000000000060a06c8000003,  // unpack s8, [1280:1472], bits=6
      126'h1ffff07fe0000000000000860a9c8862,  // scale w6, s8, minus_16, w6
      126'h17ffffffe0000000000a188ac9000003,  // unpack s9, [3136:3456], bits=10
      126'h17ffffffe0000000000a1b0aca000003,  // unpack s10, [3456:3776], bits=10
      126'h17ffffffe0000000000a1d8acb000003,  // unpack s11, [3776:4096], bits=10
      126'h17feefffe0000000000a200ac0000003,  // unpack s0, [4096:4416], bits=10
      126'h1ffff1ffe000000000000000887c9830,  // ntt w3, s9, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fca870,  // ntt w7, s10, forward, layers=8
      126'h1ffff0ffe000000000000000887cb8a0,  // ntt w10, s11, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc0840,  // ntt w4, s0, forward, layers=8
      126'h0fffffffe00000000000000000024520,  // absorb SHAKE128, [4416:4448]
      126'h17fffffc000000000000000000681260,  // squeeze [4704:11360]
      126'h27fe407c0280000000003f01860091e8,  // trim [4576:4608], w6, bits=1, limit=10, bound=252
      126'h0fc1ffffe00000000000100000024790,  // absorb SHA3_512, [4576:4608], more
      126'h0fffffffe00000000000000000024590,  // absorb SHA3_512, [4448:4480]
      126'h17c1fffc000000000000000000011200,  // squeeze [4608:4672]
      126'h0ffff07fe000000000000000000248a0,  // absorb SHAKE128, [4640:4672]
      126'h17c1fffc0000000000000000000c2c60,  // squeeze [11360:12128]
      126'h17ff1fffe0000000000658c6c100000a,  // noise s1, [11360:11552], bits=6
      126'h17ff0fffe000000000065a46c200000a,  // noise s2, [11552:11744], bits=6
      126'h17feffffe000000000065bc6c300000a,  // noise s3, [11744:11936], bits=6
      126'h17feefffe000000000065d46c400000a,  // noise s4, [11936:12128], bits=6
      126'h1ffff1ffe000000000000000887c1880,  // ntt w8, s1, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc28b0,  // ntt w11, s2, forward, layers=8
      126'h1ffff0ffe000000000000000887c3850,  // ntt w5, s3, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc4890,  // ntt w9, s4, forward, layers=8
      126'h0fffffffe000000000000000005c0000,  // absorb SHA3_256, [0:1472]
      126'h17c1fffc0000000000000000000091a0,  // squeeze [4512:4544]
      126'h0ffff07fe00000000000000000044600,  // absorb SHA3_256, [4480:4544]
      126'h17c1fffc0000000000000000000091c0,  // squeeze [4544:4576]
      126'h0ffff3ffe00000000000100000024800,  // absorb SHA3_256, [4608:4640], more
      126'h0ffff0ffe00000000000000000024680,  // absorb SHA3_256, [4512:4544]
      126'h17c1fffc000000000000000000009240,  // squeeze [4672:4704]
      126'h1fffffffe00000000000880000083825,  // multiply w2, w3, w8
      126'h1fc1ffffe000000000008b8200087866,  // multiply_crossed w6, w7, w11, w2
      126'h1fffffffe0000000000085860008a836,  // multiply_crossed w3, w10, w5, w6
      126'h1fffffffe00000000000898300084876,  // multiply_crossed w7, w4, w9, w3
      126'h1fffffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h17c17fffe0000000000123c1c5000003,  // unpack s5, [4576:4608], bits=1
      126'h1ffff07fe0000000000000870a3c5872,  // scale w7, s5, minus_512, w7
      126'h27fe00fc028000000000010687030ac8,  // trim [2752:2944], w7, bits=6, limit=10, bound=4
      126'h17ff7fffe0000000000d24cdc6000003,  // unpack s6, [4704:5120], bits=13
      126'h17ff6fffe0000000000d280dc7000003,  // unpack s7, [5120:5536], bits=13
      126'h17feffffe0000000000d2b4dc8000003,  // unpack s8, [5536:5952], bits=13
      126'h17feefffe0000000000d2e8dc9000003,  // unpack s9, [5952:6368], bits=13
      126'h1ffff1ffe000000000000000887c6820,  // ntt w2, s6, crossed_forward, layers=8
      126'h1ffff17fe00000000000000088fc78a0,  // ntt w10, s7, forward, layers=8
      126'h1fc3f0ffe000000000000000887c8860,  // ntt w6, s8, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc9840,  // ntt w4, s9, forward, layers=8
      126'h1fffffffe00000000000880000082835,  // multiply w3, w2, w8
      126'h1fc1ffffe000000000008b830008a876,  // multiply_crossed w7, w10, w11, w3
      126'h1fffffffe00000000000858700086826,  // multiply_crossed w2, w6, w5, w7
      126'h1fffffffe000000000008982000848a6,  // multiply_crossed w10, w4, w9, w2
      126'h1fffffffe0000000000000008998a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe0000000000000000a18a8a2,  // scale w10, w10, untwist
      126'h27fe02fc034000000000010a8a0505c8,  // trim [1472:1792], w10, bits=10, limit=13, bound=4
      126'h17ff7fffe0000000000d31cdca000003,  // unpack s10, [6368:6784], bits=13
      126'h17ff6fffe0000000000d350dcb000003,  // unpack s11, [6784:7200], bits=13
      126'h17ff5fffe0000000000d384dc0000003,  // unpack s0, [7200:7616], bits=13
      126'h17ff4fffe0000000000d3b8dc1000003,  // unpack s1, [7616:8032], bits=13
      126'h1ffff1ffe000000000000000887ca830,  // ntt w3, s10, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fcb860,  // ntt w6, s11, forward, layers=8
      126'h1fc3f0ffe000000000000000887c0870,  // ntt w7, s0, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc1840,  // ntt w4, s1, forward, layers=8
      126'h1fffffffe00000000000880000083825,  // multiply w2, w3, w8
      126'h1fc1ffffe000000000008b82000868a6,  // multiply_crossed w10, w6, w11, w2
      126'h1fffffffe00000000000858a00087836,  // multiply_crossed w3, w7, w5, w10
      126'h1fc5ffffe00000000000898300084866,  // multiply_crossed w6, w4, w9, w3
      126'h1fc5ffffe00000000000000089986861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc5ffffe0000000000000000a186862,  // scale w6, w6, untwist
      126'h27fe04fc034000000000010a86050708,  // trim [1792:2112], w6, bits=10, limit=13, bound=4
      126'h17ffdfffe0000000000d3ecdc2000003,  // unpack s2, [8032:8448], bits=13
      126'h17ffcfffe0000000000d420dc3000003,  // unpack s3, [8448:8864], bits=13
      126'h17ffbfffe0000000000d454dc4000003,  // unpack s4, [8864:9280], bits=13
      126'h17ff4fffe0000000000d488dc5000003,  // unpack s5, [9280:9696], bits=13
      126'h1ffff1ffe000000000000000887c2820,  // ntt w2, s2, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fc3870,  // ntt w7, s3, forward, layers=8
      126'h1fc3f0ffe000000000000000887c48a0,  // ntt w10, s4, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc5840,  // ntt w4, s5, forward, layers=8
      126'h1fffffffe00000000000880000082835,  // multiply w3, w2, w8
      126'h1fc1ffffe000000000008b8300087866,  // multiply_crossed w6, w7, w11, w3
      126'h1fffffffe0000000000085860008a826,  // multiply_crossed w2, w10, w5, w6
      126'h1fc5ffffe00000000000898200084876,  // multiply_crossed w7, w4, w9, w2
      126'h1fc5ffffe00000000000000089987871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fc5ffffe0000000000000000a187872,  // scale w7, w7, untwist
      126'h27fe06fc034000000000010a87050848,  // trim [2112:2432], w7, bits=10, limit=13, bound=4
      126'h17ffdfffe0000000000d4bcdc6000003,  // unpack s6, [9696:10112], bits=13
      126'h17ffcfffe0000000000d4f0dc7000003,  // unpack s7, [10112:10528], bits=13
      126'h17ffbfffe0000000000d524dc8000003,  // unpack s8, [10528:10944], bits=13
      126'h17ffafffe0000000000d558dc9000003,  // unpack s9, [10944:11360], bits=13
      126'h1ffff1ffe000000000000000887c6830,  // ntt w3, s6, crossed_forward, layers=8
      126'h1fc5f17fe00000000000000088fc78a0,  // ntt w10, s7, forward, layers=8
      126'h1fc3f0ffe000000000000000887c8860,  // ntt w6, s8, crossed_forward, layers=8
      126'h1ffff07fe00000000000000088fc9840,  // ntt w4, s9, forward, layers=8
      126'h1fffffffe00000000000880000083825,  // multiply w2, w3, w8
      126'h1fc1ffffe000000000008b820008a876,  // multiply_crossed w7, w10, w11, w2
      126'h1fffffffe00000000000858700086886,  // multiply_crossed w8, w6, w5, w7
      126'h1fffffffe00000000000898800084836,  // multiply_crossed w3, w4, w9, w8
      126'h1fffffffe00000000000000089983831,  // inverse_ntt w3, w3, inverse, layers=8
      126'h1fffffffe0000000000000000a183832,  // scale w3, w3, untwist
      126'h27fe08fc034000000000010a83050988,  // trim [2432:2752], w3, bits=10, limit=13, bound=4
      126'h07c9ffffe00018560182820000000001,  // compare DIFFERS, [1280:1472], [2752:2944]
      126'h07c7ffffe000282e0280020000000001,  // compare DIFFERS, [0:320], [1472:1792]
      126'h07c5ffffe00028380280a20000000001,  // compare DIFFERS, [320:640], [1792:2112]
      126'h07c3ffffe00028420281420000000001,  // compare DIFFERS, [640:960], [2112:2432]
      126'h07c1ffffe000284c0281e20000000001,  // compare DIFFERS, [960:1280], [2432:2752]
      126'h07fff8ffe000048e0049200000000003,  // select [4672:4704], [4544:4576]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003   // end
  };

  always_ff @(posedge clk_i) begin
    if (clear_i) word_o <= '0;
    else if (read_i) word_o <= words[12'(address_i - 13'd4937)];
  end

endmodule
// verilator lint_restore
