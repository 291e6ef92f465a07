// SPDX-License-Identifier: MIT
// Generated from hw/microcode by `python -m hw.microcode`. Do not edit.
// verilator lint_save
// verilator lint_off UNUSEDPARAM
// verilator lint_off UNUSEDSIGNAL
// The programs. A word is there one cycle after it is read.

module sha3pl_pq_program_rom
  import sha3pl_pq_pkg::*;
(
    input  logic         clk_i,
    input  logic         clear_i,  // forgets the last word, which shows where a job stopped
    input  logic         read_i,
    input  pc_t          address_i,
    output instruction_t word_o
);

  (* rom_style = "block" *) logic [125:0] words[4937] = '{
      126'h37ffffffe00000000000000000068080,  // ML_KEM_512 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000661010000,  // load [0:64], output_length=1633
      126'h0fffffffe00000000000040008020010,  // absorb SHA3_512, [0:32], suffix=02
      126'h17fffffc000000000000000000010640,  // squeeze [1600:1664]
      126'h0ffff07fe000000000000400000219b0,  // absorb SHAKE256, [1632:1664], suffix=00
      126'h17ffffffe000000000000006c0000002,  // binomial s0, bits=6
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040219b0,  // absorb SHAKE256, [1632:1664], suffix=01
      126'h17ffffffe000000000000006c1000002,  // binomial s1, bits=6
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h27fe317c000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe117c000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h0ffff17fe000000000000400080219b0,  // absorb SHAKE256, [1632:1664], suffix=02
      126'h17ffffffe000000000000006c2000002,  // binomial s2, bits=6
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h0ffff1ffe00000000000080000021920,  // absorb SHAKE128, [1600:1632], suffix=0000
      126'h17ffffffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0ffff27fe00000000000080004021920,  // absorb SHAKE128, [1600:1632], suffix=0100
      126'h17ffffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h1ffff0ffe000000000838200000c3874,  // base_multiply w7, s3, w2, w3
      126'h1ffff07fe000000000858487000c4874,  // base_multiply w7, s4, w4, w5, w7
      126'h1fffffffe00000000000008600887872,  // scale w7, w7, r, w6
      126'h27fe02fc000000000000002c87060340,  // pack [832:1216], w7, bits=12, split
      126'h0ffff2ffe0000000000004000c0219b0,  // absorb SHAKE256, [1632:1664], suffix=03
      126'h17ffffffe000000000000006c5000002,  // binomial s5, bits=6
      126'h1ffff07fe000000000000000700c5880,  // ntt w8, s5, forward, layers=7
      126'h0ffff37fe00000000000080400021920,  // absorb SHAKE128, [1600:1632], suffix=0001
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff3ffe00000000000080404021920,  // absorb SHAKE128, [1600:1632], suffix=0101
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h1ffff0ffe000000000838200000c6894,  // base_multiply w9, s6, w2, w3
      126'h1ffff07fe000000000858489000c7894,  // base_multiply w9, s7, w4, w5, w9
      126'h1fffffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe047c000000000000002c890604c0,  // pack [1216:1600], w9, bits=12, split
      126'h0fc3ffffe00000000000100000180d00,  // absorb SHA3_256, [832:1216], more
      126'h0fc1f47fe000000000000000001a1300,  // absorb SHA3_256, [1216:1632]
      126'h17c1ff90000000000000000000008660,  // squeeze [1632:1664]
      126'h07c5ffffe00000000600200000000002,  // store [64:832]
      126'h07c3ffffe00000000301a00000000002,  // store [832:1216]
      126'h07c1f4ffe00000000342600000000002,  // store [1216:1632]
      126'h07fff07fe00000000043300000000002,  // store [1632:1664]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_512 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe000000000000003210d0000,  // load [0:832], output_length=801
      126'h0fffffffe00000000000000000320000,  // absorb SHA3_256, [0:800]
      126'h17ffffffe0000000020c000cc0000003,  // unpack s0, [0:384], bits=12, check
      126'h17ffffffe0000000020c030cc1000003,  // unpack s1, [384:768], bits=12, check
      126'h17fffffc000000000000000000008340,  // squeeze [832:864]
      126'h0ffff07fe00000000000000000040c90,  // absorb SHA3_512, [800:864]
      126'h17fffffc000000000000000000010660,  // squeeze [1632:1696]
      126'h0ffff07fe00000000000040000021a30,  // absorb SHAKE256, [1664:1696], suffix=00
      126'h17ffffffe000000000000006c2000002,  // binomial s2, bits=6
      126'h1ffff07fe000000000000000700c2820,  // ntt w2, s2, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe00000000000040004021a30,  // absorb SHAKE256, [1664:1696], suffix=01
      126'h17ffffffe000000000000006c3000002,  // binomial s3, bits=6
      126'h1ffff07fe000000000000000700c3840,  // ntt w4, s3, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe00000000000040010021a30,  // absorb SHAKE256, [1664:1696], suffix=04
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h17ffffffe000000000010641c5000004,  // decompress s5, [800:832], bits=1
      126'h1ffff3ffe000000000838200000c0864,  // base_multiply w6, s0, w2, w3
      126'h1ffff37fe000000000858486000c1864,  // base_multiply w6, s1, w4, w5, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff0ffe0000000000000c401186862,  // scale w6, w6, untwist, s4
      126'h1ffff07fe000000000000086013c5862,  // scale w6, s5, one, w6
      126'h27fe027c0000000000000004860205e1,  // compress [1504:1632], w6, bits=4
      126'h0fffffffe00000000000080000020c20,  // absorb SHAKE128, [768:800], suffix=0000
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe00000000000080400020c20,  // absorb SHAKE128, [768:800], suffix=0001
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0ffff37fe00000000000040008021a30,  // absorb SHAKE256, [1664:1696], suffix=02
      126'h17ffffffe000000000000004c8000002,  // binomial s8, bits=4
      126'h1ffff17fe000000000838200000c6874,  // base_multiply w7, s6, w2, w3
      126'h1ffff0ffe000000000858487000c7874,  // base_multiply w7, s7, w4, w5, w7
      126'h1fffffffe00000000000000070a87871,  // inverse_ntt w7, w7, inverse, layers=7
      126'h1ffff07fe0000000000000c801187872,  // scale w7, w7, untwist, s8
      126'h27fe03fc000000000000000a87050361,  // compress [864:1184], w7, bits=10
      126'h0fffffffe00000000000080004020c20,  // absorb SHAKE128, [768:800], suffix=0100
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080404020c20,  // absorb SHAKE128, [768:800], suffix=0101
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff4ffe0000000000004000c021a30,  // absorb SHAKE256, [1664:1696], suffix=03
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff17fe000000000838200000c9884,  // base_multiply w8, s9, w2, w3
      126'h1ffff0ffe000000000858488000ca884,  // base_multiply w8, s10, w4, w5, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff07fe0000000000000cb01188882,  // scale w8, w8, untwist, s11
      126'h27fe057c000000000000000a880504a1,  // compress [1184:1504], w8, bits=10
      126'h07c3f67fe00000000281b00000000002,  // store [864:1184]
      126'h07c1f57fe000000003c2500000000002,  // store [1184:1664]
      126'h07fff67fe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_512 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000021258000,  // load [0:2400], output_length=33
      126'h17ffffffe0000000000a000ac0000004,  // decompress s0, [0:320], bits=10
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000a028ac1000004,  // decompress s1, [320:640], bits=10
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe000000000040504c2000004,  // decompress s2, [640:768], bits=4
      126'h17ffffffe0000000000c060cc3000003,  // unpack s3, [768:1152], bits=12
      126'h17ffffffe0000000000c090cc4000003,  // unpack s4, [1152:1536], bits=12
      126'h1ffff0ffe000000000838200000c3864,  // base_multiply w6, s3, w2, w3
      126'h1ffff07fe000000000858486000c4864,  // base_multiply w6, s4, w4, w5, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff17fe0000000000000c201586862,  // scale w6, w6, minus_untwist, s2
      126'h0fffffffe00000000000000000321800,  // absorb SHA3_256, [1536:2336]
      126'h17fffffc000000000000000000008960,  // squeeze [2400:2432]
      126'h07fff07fe000044b0044900000000001,  // compare BAD_KEY, [2336:2368], [2400:2432]
      126'h0fffffffe00000000000100000022530,  // absorb SHAKE256, [2368:2400], more
      126'h0fffffffe00000000000000000300030,  // absorb SHAKE256, [0:768]
      126'h17ffffffe0000000000c0c0cc5000003,  // unpack s5, [1536:1920], bits=12
      126'h17ffffffe0000000000c0f0cc6000003,  // unpack s6, [1920:2304], bits=12
      126'h17fffffc200000000000000000008980,  // squeeze [2432:2464]
      126'h27fe007c2000000000000001860089a1,  // compress [2464:2496], w6, bits=1
      126'h0fc1ffffe00000000000100000022690,  // absorb SHA3_512, [2464:2496], more
      126'h0fffffffe00000000000000000022490,  // absorb SHA3_512, [2336:2368]
      126'h17c1fffc2000000000000000000109c0,  // squeeze [2496:2560]
      126'h0ffff07fe000000000000400000227b0,  // absorb SHAKE256, [2528:2560], suffix=00
      126'h17ffffffe000000000000006c7000002,  // binomial s7, bits=6
      126'h1ffff07fe000000000000000700c7870,  // ntt w7, s7, forward, layers=7
      126'h1fffffffe00000000000000000787883,  // scale_odd w8, w7, pair_roots
      126'h0ffff0ffe000000000000400040227b0,  // absorb SHAKE256, [2528:2560], suffix=01
      126'h17ffffffe000000000000006c8000002,  // binomial s8, bits=6
      126'h1ffff07fe000000000000000700c8890,  // ntt w9, s8, forward, layers=7
      126'h1fffffffe000000000000000007898a3,  // scale_odd w10, w9, pair_roots
      126'h0ffff17fe000000000000400100227b0,  // absorb SHAKE256, [2528:2560], suffix=04
      126'h17ffffffe000000000000004c9000002,  // binomial s9, bits=4
      126'h17c1ffffe000000000011341ca000004,  // decompress s10, [2464:2496], bits=1
      126'h1ffff3ffe000000000888700000c58b4,  // base_multiply w11, s5, w7, w8
      126'h1ffff37fe0000000008a898b000c68b4,  // base_multiply w11, s6, w9, w10, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff0ffe0000000000000c90118b8b2,  // scale w11, w11, untwist, s9
      126'h1ffff07fe00000000000008b013ca8b2,  // scale w11, s10, one, w11
      126'h27fe027c20000000000000048b020581,  // compress [1408:1536], w11, bits=4
      126'h0fffffffe00000000000080000022420,  // absorb SHAKE128, [2304:2336], suffix=0000
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080400022420,  // absorb SHAKE128, [2304:2336], suffix=0001
      126'h17ff0fffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff37fe000000000000400080227b0,  // absorb SHAKE256, [2528:2560], suffix=02
      126'h17feefffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff17fe000000000888700000cb824,  // base_multiply w2, s11, w7, w8
      126'h1ffff0ffe0000000008a8982000c0824,  // base_multiply w2, s0, w9, w10, w2
      126'h1fffffffe00000000000000070a82821,  // inverse_ntt w2, w2, inverse, layers=7
      126'h1ffff07fe0000000000000c101182822,  // scale w2, w2, untwist, s1
      126'h27fe03fc200000000000000a82050301,  // compress [768:1088], w2, bits=10
      126'h0fffffffe00000000000080004022420,  // absorb SHAKE128, [2304:2336], suffix=0100
      126'h17ff0fffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe00000000000080404022420,  // absorb SHAKE128, [2304:2336], suffix=0101
      126'h17feffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff4ffe0000000000004000c0227b0,  // absorb SHAKE256, [2528:2560], suffix=03
      126'h17fedfffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff17fe000000000888700000c3834,  // base_multiply w3, s3, w7, w8
      126'h1ffff0ffe0000000008a8983000c4834,  // base_multiply w3, s4, w9, w10, w3
      126'h1fffffffe00000000000000070a83831,  // inverse_ntt w3, w3, inverse, layers=7
      126'h1ffff07fe0000000000000c201183832,  // scale w3, w3, untwist, s2
      126'h27fe057c200000000000000a83050441,  // compress [1088:1408], w3, bits=10
      126'h07c5ffffe000102c0101420000000001,  // compare DIFFERS, [640:768], [1408:1536]
      126'h07c3ffffe00028180280020000000001,  // compare DIFFERS, [0:320], [768:1088]
      126'h07c1ffffe00028220280a20000000001,  // compare DIFFERS, [320:640], [1088:1408]
      126'h07fff57fe000044c0044e00000000003,  // select [2496:2528], [2432:2464]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_768 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000961010000,  // load [0:64], output_length=2401
      126'h0fffffffe0000000000004000c020010,  // absorb SHA3_512, [0:32], suffix=03
      126'h17fffffc000000000000000000010940,  // squeeze [2368:2432]
      126'h0ffff07fe000000000000400000225b0,  // absorb SHAKE256, [2400:2432], suffix=00
      126'h17ffffffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040225b0,  // absorb SHAKE256, [2400:2432], suffix=01
      126'h17ffffffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080225b0,  // absorb SHAKE256, [2400:2432], suffix=02
      126'h17ffffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h27fe51fc000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe31fc000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h27fe11fc000000000000002c86060340,  // pack [832:1216], w6, bits=12, split
      126'h0ffff1ffe0000000000004000c0225b0,  // absorb SHAKE256, [2400:2432], suffix=03
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h0ffff27fe00000000000080000022520,  // absorb SHAKE128, [2368:2400], suffix=0000
      126'h17ffffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff2ffe00000000000080004022520,  // absorb SHAKE128, [2368:2400], suffix=0100
      126'h17ffffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff37fe00000000000080008022520,  // absorb SHAKE128, [2368:2400], suffix=0200
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h1ffff17fe000000000838200000c4894,  // base_multiply w9, s4, w2, w3
      126'h1ffff0ffe000000000858489000c5894,  // base_multiply w9, s5, w4, w5, w9
      126'h1ffff07fe000000000878689000c6894,  // base_multiply w9, s6, w6, w7, w9
      126'h1fffffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe03fc000000000000002c890604c0,  // pack [1216:1600], w9, bits=12, split
      126'h0ffff3ffe000000000000400100225b0,  // absorb SHAKE256, [2400:2432], suffix=04
      126'h17ffffffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c78a0,  // ntt w10, s7, forward, layers=7
      126'h0ffff47fe00000000000080400022520,  // absorb SHAKE128, [2368:2400], suffix=0001
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0ffff4ffe00000000000080404022520,  // absorb SHAKE128, [2368:2400], suffix=0101
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffff57fe00000000000080408022520,  // absorb SHAKE128, [2368:2400], suffix=0201
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h1ffff17fe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1ffff0ffe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1ffff07fe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fffffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe05fc000000000000002c8b060640,  // pack [1600:1984], w11, bits=12, split
      126'h0ffff5ffe000000000000400140225b0,  // absorb SHAKE256, [2400:2432], suffix=05
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff07fe000000000000000700cb880,  // ntt w8, s11, forward, layers=7
      126'h0ffff67fe00000000000080800022520,  // absorb SHAKE128, [2368:2400], suffix=0002
      126'h17ff0fffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff6ffe00000000000080804022520,  // absorb SHAKE128, [2368:2400], suffix=0102
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0ffff77fe00000000000080808022520,  // absorb SHAKE128, [2368:2400], suffix=0202
      126'h17fecfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h1fc3f17fe000000000838200000c0894,  // base_multiply w9, s0, w2, w3
      126'h1fc3f0ffe000000000858489000c1894,  // base_multiply w9, s1, w4, w5, w9
      126'h1fc3f07fe000000000878689000c2894,  // base_multiply w9, s2, w6, w7, w9
      126'h1fc3ffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe07fc000000000000002c890607c0,  // pack [1984:2368], w9, bits=12, split
      126'h0fc5ffffe00000000000100000181300,  // absorb SHA3_256, [1216:1600], more
      126'h0fc3ffffe00000000000100000181900,  // absorb SHA3_256, [1600:1984], more
      126'h0fc1f7ffe000000000000000001a1f00,  // absorb SHA3_256, [1984:2400]
      126'h17c1ff98000000000000000000008960,  // squeeze [2400:2432]
      126'h07c7ffffe00000000900200000000002,  // store [64:1216]
      126'h07c5ffffe00000000302600000000002,  // store [1216:1600]
      126'h07c3ffffe00000000303200000000002,  // store [1600:1984]
      126'h07c1f87fe00000000343e00000000002,  // store [1984:2400]
      126'h07fff07fe00000000044b00000000002,  // store [2400:2432]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_768 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000461130000,  // load [0:1216], output_length=1121
      126'h0fffffffe000000000000000004a0000,  // absorb SHA3_256, [0:1184]
      126'h17ffffffe0000000020c000cc0000003,  // unpack s0, [0:384], bits=12, check
      126'h17ffffffe0000000020c030cc1000003,  // unpack s1, [384:768], bits=12, check
      126'h17ffffffe0000000020c060cc2000003,  // unpack s2, [768:1152], bits=12, check
      126'h17fffffc0000000000000000000084c0,  // squeeze [1216:1248]
      126'h0ffff07fe00000000000000000041290,  // absorb SHA3_512, [1184:1248]
      126'h17fffffc000000000000000000010920,  // squeeze [2336:2400]
      126'h0ffff07fe00000000000040000022530,  // absorb SHAKE256, [2368:2400], suffix=00
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3820,  // ntt w2, s3, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe00000000000040004022530,  // absorb SHAKE256, [2368:2400], suffix=01
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c4840,  // ntt w4, s4, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe00000000000040008022530,  // absorb SHAKE256, [2368:2400], suffix=02
      126'h17ffffffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5860,  // ntt w6, s5, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe00000000000040018022530,  // absorb SHAKE256, [2368:2400], suffix=06
      126'h17ffffffe000000000000004c6000002,  // binomial s6, bits=4
      126'h17ffffffe000000000010941c7000004,  // decompress s7, [1184:1216], bits=1
      126'h1ffff4ffe000000000838200000c0884,  // base_multiply w8, s0, w2, w3
      126'h1ffff47fe000000000858488000c1884,  // base_multiply w8, s1, w4, w5, w8
      126'h1ffff3ffe000000000878688000c2884,  // base_multiply w8, s2, w6, w7, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff0ffe0000000000000c601188882,  // scale w8, w8, untwist, s6
      126'h1ffff07fe000000000000088013c7882,  // scale w8, s7, one, w8
      126'h27fe02fc0000000000000004880208a1,  // compress [2208:2336], w8, bits=4
      126'h0fffffffe00000000000080000021220,  // absorb SHAKE128, [1152:1184], suffix=0000
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080400021220,  // absorb SHAKE128, [1152:1184], suffix=0001
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080800021220,  // absorb SHAKE128, [1152:1184], suffix=0002
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff47fe0000000000004000c022530,  // absorb SHAKE256, [2368:2400], suffix=03
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff1ffe000000000838200000c8894,  // base_multiply w9, s8, w2, w3
      126'h1ffff17fe000000000858489000c9894,  // base_multiply w9, s9, w4, w5, w9
      126'h1ffff0ffe000000000878689000ca894,  // base_multiply w9, s10, w6, w7, w9
      126'h1fffffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1ffff07fe0000000000000cb01189892,  // scale w9, w9, untwist, s11
      126'h27fe04fc000000000000000a890504e1,  // compress [1248:1568], w9, bits=10
      126'h0fffffffe00000000000080004021220,  // absorb SHAKE128, [1152:1184], suffix=0100
      126'h17ff0fffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe00000000000080404021220,  // absorb SHAKE128, [1152:1184], suffix=0101
      126'h17feefffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080804021220,  // absorb SHAKE128, [1152:1184], suffix=0102
      126'h17fecfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff67fe00000000000040010022530,  // absorb SHAKE256, [2368:2400], suffix=04
      126'h17feafffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff1ffe000000000838200000c38a4,  // base_multiply w10, s3, w2, w3
      126'h1ffff17fe00000000085848a000c48a4,  // base_multiply w10, s4, w4, w5, w10
      126'h1ffff0ffe00000000087868a000c58a4,  // base_multiply w10, s5, w6, w7, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff07fe0000000000000c00118a8a2,  // scale w10, w10, untwist, s0
      126'h27fe06fc000000000000000a8a050621,  // compress [1568:1888], w10, bits=10
      126'h0fffffffe00000000000080008021220,  // absorb SHAKE128, [1152:1184], suffix=0200
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080408021220,  // absorb SHAKE128, [1152:1184], suffix=0201
      126'h17fedfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0fffffffe00000000000080808021220,  // absorb SHAKE128, [1152:1184], suffix=0202
      126'h17febfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff87fe00000000000040014022530,  // absorb SHAKE256, [2368:2400], suffix=05
      126'h17feafffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff1ffe000000000838200000c18b4,  // base_multiply w11, s1, w2, w3
      126'h1ffff17fe00000000085848b000c28b4,  // base_multiply w11, s2, w4, w5, w11
      126'h1ffff0ffe00000000087868b000c68b4,  // base_multiply w11, s6, w6, w7, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff07fe0000000000000c70118b8b2,  // scale w11, w11, untwist, s7
      126'h27fe08fc000000000000000a8b050761,  // compress [1888:2208], w11, bits=10
      126'h07c5f9ffe00000000282700000000002,  // store [1248:1568]
      126'h07c3f9ffe00000000283100000000002,  // store [1568:1888]
      126'h07c1f8ffe000000003c3b00000000002,  // store [1888:2368]
      126'h07fff9ffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_768 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000021368000,  // load [0:3488], output_length=33
      126'h17ffffffe0000000000a000ac0000004,  // decompress s0, [0:320], bits=10
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000a028ac1000004,  // decompress s1, [320:640], bits=10
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe0000000000a050ac2000004,  // decompress s2, [640:960], bits=10
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h17ffffffe000000000040784c3000004,  // decompress s3, [960:1088], bits=4
      126'h17ffffffe0000000000c088cc4000003,  // unpack s4, [1088:1472], bits=12
      126'h17ffffffe0000000000c0b8cc5000003,  // unpack s5, [1472:1856], bits=12
      126'h17ffffffe0000000000c0e8cc6000003,  // unpack s6, [1856:2240], bits=12
      126'h1ffff17fe000000000838200000c4884,  // base_multiply w8, s4, w2, w3
      126'h1ffff0ffe000000000858488000c5884,  // base_multiply w8, s5, w4, w5, w8
      126'h1ffff07fe000000000878688000c6884,  // base_multiply w8, s6, w6, w7, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff1ffe0000000000000c301588882,  // scale w8, w8, minus_untwist, s3
      126'h0fffffffe000000000000000004a2300,  // absorb SHA3_256, [2240:3424]
      126'h17fffffc000000000000000000008da0,  // squeeze [3488:3520]
      126'h07fff07fe000046d0046b00000000001,  // compare BAD_KEY, [3424:3456], [3488:3520]
      126'h0fffffffe00000000000100000023630,  // absorb SHAKE256, [3456:3488], more
      126'h0fffffffe00000000000000000440030,  // absorb SHAKE256, [0:1088]
      126'h17ffffffe0000000000c118cc7000003,  // unpack s7, [2240:2624], bits=12
      126'h17ffffffe0000000000c148cc8000003,  // unpack s8, [2624:3008], bits=12
      126'h17ffffffe0000000000c178cc9000003,  // unpack s9, [3008:3392], bits=12
      126'h17fffffc200000000000000000008dc0,  // squeeze [3520:3552]
      126'h27fe007c200000000000000188008de1,  // compress [3552:3584], w8, bits=1
      126'h0fc1ffffe00000000000100000023790,  // absorb SHA3_512, [3552:3584], more
      126'h0fffffffe00000000000000000023590,  // absorb SHA3_512, [3424:3456]
      126'h17c1fffc200000000000000000010e00,  // squeeze [3584:3648]
      126'h0ffff07fe000000000000400000238b0,  // absorb SHAKE256, [3616:3648], suffix=00
      126'h17ffffffe000000000000004ca000002,  // binomial s10, bits=4
      126'h1ffff07fe000000000000000700ca890,  // ntt w9, s10, forward, layers=7
      126'h1fffffffe000000000000000007898a3,  // scale_odd w10, w9, pair_roots
      126'h0ffff0ffe000000000000400040238b0,  // absorb SHAKE256, [3616:3648], suffix=01
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff07fe000000000000000700cb8b0,  // ntt w11, s11, forward, layers=7
      126'h1fffffffe0000000000000000078b823,  // scale_odd w2, w11, pair_roots
      126'h0ffff17fe000000000000400080238b0,  // absorb SHAKE256, [3616:3648], suffix=02
      126'h17feefffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0830,  // ntt w3, s0, forward, layers=7
      126'h1fffffffe00000000000000000783843,  // scale_odd w4, w3, pair_roots
      126'h0ffff1ffe000000000000400180238b0,  // absorb SHAKE256, [3616:3648], suffix=06
      126'h17feefffe000000000000004c1000002,  // binomial s1, bits=4
      126'h17c0cfffe000000000011bc1c2000004,  // decompress s2, [3552:3584], bits=1
      126'h1ffff4ffe0000000008a8900000c7854,  // base_multiply w5, s7, w9, w10
      126'h1ffff47fe000000000828b85000c8854,  // base_multiply w5, s8, w11, w2, w5
      126'h1ffff3ffe000000000848385000c9854,  // base_multiply w5, s9, w3, w4, w5
      126'h1fffffffe00000000000000070a85851,  // inverse_ntt w5, w5, inverse, layers=7
      126'h1ffff0ffe0000000000000c101185852,  // scale w5, w5, untwist, s1
      126'h1ffff07fe000000000000085013c2852,  // scale w5, s2, one, w5
      126'h27fe02fc200000000000000485020801,  // compress [2048:2176], w5, bits=4
      126'h0fffffffe00000000000080000023520,  // absorb SHAKE128, [3392:3424], suffix=0000
      126'h17ff0fffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080400023520,  // absorb SHAKE128, [3392:3424], suffix=0001
      126'h17feffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe00000000000080800023520,  // absorb SHAKE128, [3392:3424], suffix=0002
      126'h17feefffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff47fe0000000000004000c0238b0,  // absorb SHAKE256, [3616:3648], suffix=03
      126'h17fecfffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff1ffe0000000008a8900000c4864,  // base_multiply w6, s4, w9, w10
      126'h1ffff17fe000000000828b86000c5864,  // base_multiply w6, s5, w11, w2, w6
      126'h1ffff0ffe000000000848386000c6864,  // base_multiply w6, s6, w3, w4, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff07fe0000000000000c301186862,  // scale w6, w6, untwist, s3
      126'h27fe04fc200000000000000a86050441,  // compress [1088:1408], w6, bits=10
      126'h0fffffffe00000000000080004023520,  // absorb SHAKE128, [3392:3424], suffix=0100
      126'h17ff0fffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080404023520,  // absorb SHAKE128, [3392:3424], suffix=0101
      126'h17feefffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080804023520,  // absorb SHAKE128, [3392:3424], suffix=0102
      126'h17fecfffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff67fe000000000000400100238b0,  // absorb SHAKE256, [3616:3648], suffix=04
      126'h17feafffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff1ffe0000000008a8900000ca874,  // base_multiply w7, s10, w9, w10
      126'h1ffff17fe000000000828b87000cb874,  // base_multiply w7, s11, w11, w2, w7
      126'h1ffff0ffe000000000848387000c0874,  // base_multiply w7, s0, w3, w4, w7
      126'h1fffffffe00000000000000070a87871,  // inverse_ntt w7, w7, inverse, layers=7
      126'h1ffff07fe0000000000000c701187872,  // scale w7, w7, untwist, s7
      126'h27fe06fc200000000000000a87050581,  // compress [1408:1728], w7, bits=10
      126'h0fffffffe00000000000080008023520,  // absorb SHAKE128, [3392:3424], suffix=0200
      126'h17feefffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080408023520,  // absorb SHAKE128, [3392:3424], suffix=0201
      126'h17fedfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080808023520,  // absorb SHAKE128, [3392:3424], suffix=0202
      126'h17febfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0ffff87fe000000000000400140238b0,  // absorb SHAKE256, [3616:3648], suffix=05
      126'h17feafffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1fc7f1ffe0000000008a8900000c8884,  // base_multiply w8, s8, w9, w10
      126'h1fc7f17fe000000000828b88000c9884,  // base_multiply w8, s9, w11, w2, w8
      126'h1fc7f0ffe000000000848388000c1884,  // base_multiply w8, s1, w3, w4, w8
      126'h1fc7ffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1fc7f07fe0000000000000c201188882,  // scale w8, w8, untwist, s2
      126'h27fe08fc200000000000000a880506c1,  // compress [1728:2048], w8, bits=10
      126'h07c7ffffe00010400101e20000000001,  // compare DIFFERS, [960:1088], [2048:2176]
      126'h07c5ffffe00028220280020000000001,  // compare DIFFERS, [0:320], [1088:1408]
      126'h07c3ffffe000282c0280a20000000001,  // compare DIFFERS, [320:640], [1408:1728]
      126'h07c1ffffe00028360281420000000001,  // compare DIFFERS, [640:960], [1728:2048]
      126'h07fff8ffe000046e0047000000000003,  // select [3584:3616], [3520:3552]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_1024 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000c61010000,  // load [0:64], output_length=3169
      126'h0fffffffe00000000000040010020010,  // absorb SHA3_512, [0:32], suffix=04
      126'h17fffffc000000000000000000010c40,  // squeeze [3136:3200]
      126'h0ffff07fe000000000000400000231b0,  // absorb SHAKE256, [3168:3200], suffix=00
      126'h17ffffffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040231b0,  // absorb SHAKE256, [3168:3200], suffix=01
      126'h17ffffffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080231b0,  // absorb SHAKE256, [3168:3200], suffix=02
      126'h17ffffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe0000000000004000c0231b0,  // absorb SHAKE256, [3168:3200], suffix=03
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h27fe727c000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe527c000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h27fe327c000000000000002c86060340,  // pack [832:1216], w6, bits=12, split
      126'h27fe127c000000000000002c880604c0,  // pack [1216:1600], w8, bits=12, split
      126'h0ffff27fe000000000000400100231b0,  // absorb SHAKE256, [3168:3200], suffix=04
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c48a0,  // ntt w10, s4, forward, layers=7
      126'h0ffff2ffe00000000000080000023120,  // absorb SHAKE128, [3136:3168], suffix=0000
      126'h17ffffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff37fe00000000000080004023120,  // absorb SHAKE128, [3136:3168], suffix=0100
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff3ffe00000000000080008023120,  // absorb SHAKE128, [3136:3168], suffix=0200
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0ffff47fe0000000000008000c023120,  // absorb SHAKE128, [3136:3168], suffix=0300
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h1ffff1ffe000000000838200000c58b4,  // base_multiply w11, s5, w2, w3
      126'h1ffff17fe00000000085848b000c68b4,  // base_multiply w11, s6, w4, w5, w11
      126'h1ffff0ffe00000000087868b000c78b4,  // base_multiply w11, s7, w6, w7, w11
      126'h1ffff07fe00000000089888b000c88b4,  // base_multiply w11, s8, w8, w9, w11
      126'h1fffffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe04fc000000000000002c8b060640,  // pack [1600:1984], w11, bits=12, split
      126'h0ffff4ffe000000000000400140231b0,  // absorb SHAKE256, [3168:3200], suffix=05
      126'h17ffffffe000000000000004c9000002,  // binomial s9, bits=4
      126'h1ffff07fe000000000000000700c98a0,  // ntt w10, s9, forward, layers=7
      126'h0ffff57fe00000000000080400023120,  // absorb SHAKE128, [3136:3168], suffix=0001
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff5ffe00000000000080404023120,  // absorb SHAKE128, [3136:3168], suffix=0101
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffff67fe00000000000080408023120,  // absorb SHAKE128, [3136:3168], suffix=0201
      126'h17feefffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff6ffe0000000000008040c023120,  // absorb SHAKE128, [3136:3168], suffix=0301
      126'h17fecfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h1fc1f1ffe000000000838200000ca8b4,  // base_multiply w11, s10, w2, w3
      126'h1fc1f17fe00000000085848b000cb8b4,  // base_multiply w11, s11, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000c08b4,  // base_multiply w11, s0, w6, w7, w11
      126'h1fc1f07fe00000000089888b000c18b4,  // base_multiply w11, s1, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe077c000000000000002c8b0607c0,  // pack [1984:2368], w11, bits=12, split
      126'h0ffff77fe000000000000400180231b0,  // absorb SHAKE256, [3168:3200], suffix=06
      126'h17feffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c28a0,  // ntt w10, s2, forward, layers=7
      126'h0ffff7ffe00000000000080800023120,  // absorb SHAKE128, [3136:3168], suffix=0002
      126'h17feefffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0ffff87fe00000000000080804023120,  // absorb SHAKE128, [3136:3168], suffix=0102
      126'h17fecfffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff8ffe00000000000080808023120,  // absorb SHAKE128, [3136:3168], suffix=0202
      126'h17febfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff97fe0000000000008080c023120,  // absorb SHAKE128, [3136:3168], suffix=0302
      126'h17feafffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h1fc1f1ffe000000000838200000c38b4,  // base_multiply w11, s3, w2, w3
      126'h1fc1f17fe00000000085848b000c48b4,  // base_multiply w11, s4, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000c58b4,  // base_multiply w11, s5, w6, w7, w11
      126'h1fc1f07fe00000000089888b000c68b4,  // base_multiply w11, s6, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe09fc000000000000002c8b060940,  // pack [2368:2752], w11, bits=12, split
      126'h0ffff9ffe0000000000004001c0231b0,  // absorb SHAKE256, [3168:3200], suffix=07
      126'h17feefffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c78a0,  // ntt w10, s7, forward, layers=7
      126'h0ffffa7fe00000000000080c00023120,  // absorb SHAKE128, [3136:3168], suffix=0003
      126'h17feefffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0ffffaffe00000000000080c04023120,  // absorb SHAKE128, [3136:3168], suffix=0103
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffffb7fe00000000000080c08023120,  // absorb SHAKE128, [3136:3168], suffix=0203
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffffbffe00000000000080c0c023120,  // absorb SHAKE128, [3136:3168], suffix=0303
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h1fc1f1ffe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1fc1f17fe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fc1f07fe00000000089888b000cb8b4,  // base_multiply w11, s11, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe0c7c000000000000002c8b060ac0,  // pack [2752:3136], w11, bits=12, split
      126'h0fc7ffffe00000000000100000181900,  // absorb SHA3_256, [1600:1984], more
      126'h0fc5ffffe00000000000100000181f00,  // absorb SHA3_256, [1984:2368], more
      126'h0fc3ffffe00000000000100000182500,  // absorb SHA3_256, [2368:2752], more
      126'h0fc1fc7fe000000000000000001a2b00,  // absorb SHA3_256, [2752:3168]
      126'h17c1ffa0000000000000000000008c60,  // squeeze [3168:3200]
      126'h07c9ffffe00000000c00200000000002,  // store [64:1600]
      126'h07c7ffffe00000000303200000000002,  // store [1600:1984]
      126'h07c5ffffe00000000303e00000000002,  // store [1984:2368]
      126'h07c3ffffe00000000304a00000000002,  // store [2368:2752]
      126'h07c1fcffe00000000345600000000002,  // store [2752:3168]
      126'h07fff07fe00000000046300000000002,  // store [3168:3200]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_1024 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000641190000,  // load [0:1600], output_length=1601
      126'h0fffffffe00000000000000000620000,  // absorb SHA3_256, [0:1568]
      126'h17ffffffe0000000020c000cc0000003,  // unpack s0, [0:384], bits=12, check
      126'h17ffffffe0000000020c030cc1000003,  // unpack s1, [384:768], bits=12, check
      126'h17ffffffe0000000020c060cc2000003,  // unpack s2, [768:1152], bits=12, check
      126'h17ffffffe0000000020c090cc3000003,  // unpack s3, [1152:1536], bits=12, check
      126'h17fffffc000000000000000000008640,  // squeeze [1600:1632]
      126'h0ffff07fe00000000000000000041890,  // absorb SHA3_512, [1568:1632]
      126'h17fffffc000000000000000000010c80,  // squeeze [3200:3264]
      126'h0ffff07fe000000000000400000232b0,  // absorb SHAKE256, [3232:3264], suffix=00
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c4820,  // ntt w2, s4, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040232b0,  // absorb SHAKE256, [3232:3264], suffix=01
      126'h17ffffffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5840,  // ntt w4, s5, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080232b0,  // absorb SHAKE256, [3232:3264], suffix=02
      126'h17ffffffe000000000000004c6000002,  // binomial s6, bits=4
      126'h1ffff07fe000000000000000700c6860,  // ntt w6, s6, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe0000000000004000c0232b0,  // absorb SHAKE256, [3232:3264], suffix=03
      126'h17ffffffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c7880,  // ntt w8, s7, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h0ffff27fe000000000000400200232b0,  // absorb SHAKE256, [3232:3264], suffix=08
      126'h17ffffffe000000000000004c8000002,  // binomial s8, bits=4
      126'h17ffffffe000000000010c41c9000004,  // decompress s9, [1568:1600], bits=1
      126'h1ffff5ffe000000000838200000c08a4,  // base_multiply w10, s0, w2, w3
      126'h1ffff57fe00000000085848a000c18a4,  // base_multiply w10, s1, w4, w5, w10
      126'h1ffff4ffe00000000087868a000c28a4,  // base_multiply w10, s2, w6, w7, w10
      126'h1ffff47fe00000000089888a000c38a4,  // base_multiply w10, s3, w8, w9, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff0ffe0000000000000c80118a8a2,  // scale w10, w10, untwist, s8
      126'h1ffff07fe00000000000008a013c98a2,  // scale w10, s9, one, w10
      126'h27fe037c00000000000000058a028be1,  // compress [3040:3200], w10, bits=5
      126'h0fffffffe00000000000080000021820,  // absorb SHAKE128, [1536:1568], suffix=0000
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080400021820,  // absorb SHAKE128, [1536:1568], suffix=0001
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080800021820,  // absorb SHAKE128, [1536:1568], suffix=0002
      126'h17feefffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080c00021820,  // absorb SHAKE128, [1536:1568], suffix=0003
      126'h17fecfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff57fe000000000000400100232b0,  // absorb SHAKE256, [3232:3264], suffix=04
      126'h17feafffe000000000000004c6000002,  // binomial s6, bits=4
      126'h1ffff27fe000000000838200000ca8b4,  // base_multiply w11, s10, w2, w3
      126'h1ffff1ffe00000000085848b000cb8b4,  // base_multiply w11, s11, w4, w5, w11
      126'h1ffff17fe00000000087868b000c48b4,  // base_multiply w11, s4, w6, w7, w11
      126'h1ffff0ffe00000000089888b000c58b4,  // base_multiply w11, s5, w8, w9, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff07fe0000000000000c60118b8b2,  // scale w11, w11, untwist, s6
      126'h27fe05fc000000000000000b8b058661,  // compress [1632:1984], w11, bits=11
      126'h0fffffffe00000000000080004021820,  // absorb SHAKE128, [1536:1568], suffix=0100
      126'h17feefffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe00000000000080404021820,  // absorb SHAKE128, [1536:1568], suffix=0101
      126'h17fecfffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0fffffffe00000000000080804021820,  // absorb SHAKE128, [1536:1568], suffix=0102
      126'h17febfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080c04021820,  // absorb SHAKE128, [1536:1568], suffix=0103
      126'h17feafffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0ffff7ffe000000000000400140232b0,  // absorb SHAKE256, [3232:3264], suffix=05
      126'h17fe9fffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1fc3f27fe000000000838200000c78a4,  // base_multiply w10, s7, w2, w3
      126'h1fc3f1ffe00000000085848a000c08a4,  // base_multiply w10, s0, w4, w5, w10
      126'h1fc3f17fe00000000087868a000c18a4,  // base_multiply w10, s1, w6, w7, w10
      126'h1fc3f0ffe00000000089888a000c28a4,  // base_multiply w10, s2, w8, w9, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c30118a8a2,  // scale w10, w10, untwist, s3
      126'h27fe087c000000000000000b8a0587c1,  // compress [1984:2336], w10, bits=11
      126'h0fffffffe00000000000080008021820,  // absorb SHAKE128, [1536:1568], suffix=0200
      126'h17fedfffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080408021820,  // absorb SHAKE128, [1536:1568], suffix=0201
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080808021820,  // absorb SHAKE128, [1536:1568], suffix=0202
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080c08021820,  // absorb SHAKE128, [1536:1568], suffix=0203
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffffa7fe000000000000400180232b0,  // absorb SHAKE256, [3232:3264], suffix=06
      126'h17fe9fffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1fc3f27fe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1fc3f1ffe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1fc3f17fe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fc3f0ffe00000000089888b000cb8b4,  // base_multiply w11, s11, w8, w9, w11
      126'h1fc3ffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1fc3f07fe0000000000000c40118b8b2,  // scale w11, w11, untwist, s4
      126'h27fe0afc000000000000000b8b058921,  // compress [2336:2688], w11, bits=11
      126'h0fffffffe0000000000008000c021820,  // absorb SHAKE128, [1536:1568], suffix=0300
      126'h17feefffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe0000000000008040c021820,  // absorb SHAKE128, [1536:1568], suffix=0301
      126'h17fecfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe0000000000008080c021820,  // absorb SHAKE128, [1536:1568], suffix=0302
      126'h17febfffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe00000000000080c0c021820,  // absorb SHAKE128, [1536:1568], suffix=0303
      126'h17feafffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffffcffe0000000000004001c0232b0,  // absorb SHAKE256, [3232:3264], suffix=07
      126'h17fe9fffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1fc3f27fe000000000838200000c58a4,  // base_multiply w10, s5, w2, w3
      126'h1fc3f1ffe00000000085848a000c68a4,  // base_multiply w10, s6, w4, w5, w10
      126'h1fc3f17fe00000000087868a000c78a4,  // base_multiply w10, s7, w6, w7, w10
      126'h1fc3f0ffe00000000089888a000c08a4,  // base_multiply w10, s0, w8, w9, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c10118a8a2,  // scale w10, w10, untwist, s1
      126'h27fe0d7c000000000000000b8a058a81,  // compress [2688:3040], w10, bits=11
      126'h07c7fe7fe000000002c3300000000002,  // store [1632:1984]
      126'h07c5fe7fe000000002c3e00000000002,  // store [1984:2336]
      126'h07c3fe7fe000000002c4900000000002,  // store [2336:2688]
      126'h07c1fd7fe00000000445400000000002,  // store [2688:3232]
      126'h07fffe7fe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // ML_KEM_1024 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe000000000000000214a0000,  // load [0:4736], output_length=33
      126'h17ffffffe0000000000b000bc0000004,  // decompress s0, [0:352], bits=11
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000b02cbc1000004,  // decompress s1, [352:704], bits=11
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe0000000000b058bc2000004,  // decompress s2, [704:1056], bits=11
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h17ffffffe0000000000b084bc3000004,  // decompress s3, [1056:1408], bits=11
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h17ffffffe000000000050b05c4000004,  // decompress s4, [1408:1568], bits=5
      126'h17ffffffe0000000000c0c4cc5000003,  // unpack s5, [1568:1952], bits=12
      126'h17ffffffe0000000000c0f4cc6000003,  // unpack s6, [1952:2336], bits=12
      126'h17ffffffe0000000000c124cc7000003,  // unpack s7, [2336:2720], bits=12
      126'h17ffffffe0000000000c154cc8000003,  // unpack s8, [2720:3104], bits=12
      126'h1ffff1ffe000000000838200000c58a4,  // base_multiply w10, s5, w2, w3
      126'h1ffff17fe00000000085848a000c68a4,  // base_multiply w10, s6, w4, w5, w10
      126'h1ffff0ffe00000000087868a000c78a4,  // base_multiply w10, s7, w6, w7, w10
      126'h1ffff07fe00000000089888a000c88a4,  // base_multiply w10, s8, w8, w9, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff27fe0000000000000c40158a8a2,  // scale w10, w10, minus_untwist, s4
      126'h0fffffffe00000000000000000623080,  // absorb SHA3_256, [3104:4672]
      126'h17fffffc000000000000000000009280,  // squeeze [4736:4768]
      126'h07fff07fe00004940049200000000001,  // compare BAD_KEY, [4672:4704], [4736:4768]
      126'h0fffffffe000000000001000000249b0,  // absorb SHAKE256, [4704:4736], more
      126'h0fffffffe00000000000000000620030,  // absorb SHAKE256, [0:1568]
      126'h17ffffffe0000000000c184cc9000003,  // unpack s9, [3104:3488], bits=12
      126'h17ffffffe0000000000c1b4cca000003,  // unpack s10, [3488:3872], bits=12
      126'h17ffffffe0000000000c1e4ccb000003,  // unpack s11, [3872:4256], bits=12
      126'h17fedfffe0000000000c214cc0000003,  // unpack s0, [4256:4640], bits=12
      126'h17fffffc2000000000000000000092a0,  // squeeze [4768:4800]
      126'h27fe007c20000000000000018a0092c1,  // compress [4800:4832], w10, bits=1
      126'h0fc1ffffe00000000000100000024b10,  // absorb SHA3_512, [4800:4832], more
      126'h0fffffffe00000000000000000024910,  // absorb SHA3_512, [4672:4704]
      126'h17c1fffc2000000000000000000112e0,  // squeeze [4832:4896]
      126'h0ffff07fe00000000000040000024c30,  // absorb SHAKE256, [4864:4896], suffix=00
      126'h17febfffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c18b0,  // ntt w11, s1, forward, layers=7
      126'h1fffffffe0000000000000000078b823,  // scale_odd w2, w11, pair_roots
      126'h0ffff0ffe00000000000040004024c30,  // absorb SHAKE256, [4864:4896], suffix=01
      126'h17febfffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2830,  // ntt w3, s2, forward, layers=7
      126'h1fffffffe00000000000000000783843,  // scale_odd w4, w3, pair_roots
      126'h0ffff17fe00000000000040008024c30,  // absorb SHAKE256, [4864:4896], suffix=02
      126'h17febfffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3850,  // ntt w5, s3, forward, layers=7
      126'h1fffffffe00000000000000000785863,  // scale_odd w6, w5, pair_roots
      126'h0ffff1ffe0000000000004000c024c30,  // absorb SHAKE256, [4864:4896], suffix=03
      126'h17febfffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5870,  // ntt w7, s5, forward, layers=7
      126'h1fffffffe00000000000000000787883,  // scale_odd w8, w7, pair_roots
      126'h0ffff27fe00000000000040020024c30,  // absorb SHAKE256, [4864:4896], suffix=08
      126'h17fecfffe000000000000004c6000002,  // binomial s6, bits=4
      126'h17c0bfffe000000000012581c7000004,  // decompress s7, [4800:4832], bits=1
      126'h1ffff5ffe000000000828b00000c9894,  // base_multiply w9, s9, w11, w2
      126'h1ffff57fe000000000848389000ca894,  // base_multiply w9, s10, w3, w4, w9
      126'h1ffff4ffe000000000868589000cb894,  // base_multiply w9, s11, w5, w6, w9
      126'h1ffff47fe000000000888789000c0894,  // base_multiply w9, s0, w7, w8, w9
      126'h1fffffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1ffff0ffe0000000000000c601189892,  // scale w9, w9, untwist, s6
      126'h1ffff07fe000000000000089013c7892,  // scale w9, s7, one, w9
      126'h27fe0324200000000000000589028ba1,  // compress [2976:3136], w9, bits=5
      126'h0fffffffe000000000000800000248a0,  // absorb SHAKE128, [4640:4672], suffix=0000
      126'h17ff1fffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe000000000000804000248a0,  // absorb SHAKE128, [4640:4672], suffix=0001
      126'h17feffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe000000000000808000248a0,  // absorb SHAKE128, [4640:4672], suffix=0002
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080c000248a0,  // absorb SHAKE128, [4640:4672], suffix=0003
      126'h17fecfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0ffff57fe00000000000040010024c30,  // absorb SHAKE256, [4864:4896], suffix=04
      126'h17feafffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1fc3f27fe000000000828b00000c88a4,  // base_multiply w10, s8, w11, w2
      126'h1fc3f1ffe00000000084838a000c48a4,  // base_multiply w10, s4, w3, w4, w10
      126'h1fc3f17fe00000000086858a000c18a4,  // base_multiply w10, s1, w5, w6, w10
      126'h1fc3f0ffe00000000088878a000c28a4,  // base_multiply w10, s2, w7, w8, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c30118a8a2,  // scale w10, w10, untwist, s3
      126'h27fe05fc200000000000000b8a058621,  // compress [1568:1920], w10, bits=11
      126'h0fffffffe000000000000800040248a0,  // absorb SHAKE128, [4640:4672], suffix=0100
      126'h17feefffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe000000000000804040248a0,  // absorb SHAKE128, [4640:4672], suffix=0101
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe000000000000808040248a0,  // absorb SHAKE128, [4640:4672], suffix=0102
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080c040248a0,  // absorb SHAKE128, [4640:4672], suffix=0103
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffff7ffe00000000000040014024c30,  // absorb SHAKE256, [4864:4896], suffix=05
      126'h17fe9fffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1fc3f27fe000000000828b00000c5894,  // base_multiply w9, s5, w11, w2
      126'h1fc3f1ffe000000000848389000c9894,  // base_multiply w9, s9, w3, w4, w9
      126'h1fc3f17fe000000000868589000ca894,  // base_multiply w9, s10, w5, w6, w9
      126'h1fc3f0ffe000000000888789000cb894,  // base_multiply w9, s11, w7, w8, w9
      126'h1fc3ffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1fc3f07fe0000000000000c001189892,  // scale w9, w9, untwist, s0
      126'h27fe087c200000000000000b89058781,  // compress [1920:2272], w9, bits=11
      126'h0fffffffe000000000000800080248a0,  // absorb SHAKE128, [4640:4672], suffix=0200
      126'h17fedfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe000000000000804080248a0,  // absorb SHAKE128, [4640:4672], suffix=0201
      126'h17fecfffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe000000000000808080248a0,  // absorb SHAKE128, [4640:4672], suffix=0202
      126'h17febfffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080c080248a0,  // absorb SHAKE128, [4640:4672], suffix=0203
      126'h17feafffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffffa7fe00000000000040018024c30,  // absorb SHAKE256, [4864:4896], suffix=06
      126'h17fe9fffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1fc3f27fe000000000828b00000c68a4,  // base_multiply w10, s6, w11, w2
      126'h1fc3f1ffe00000000084838a000c78a4,  // base_multiply w10, s7, w3, w4, w10
      126'h1fc3f17fe00000000086858a000c88a4,  // base_multiply w10, s8, w5, w6, w10
      126'h1fc3f0ffe00000000088878a000c48a4,  // base_multiply w10, s4, w7, w8, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c10118a8a2,  // scale w10, w10, untwist, s1
      126'h27fe0afc200000000000000b8a0588e1,  // compress [2272:2624], w10, bits=11
      126'h0fffffffe0000000000008000c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0300
      126'h17feefffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0fffffffe0000000000008040c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0301
      126'h17fecfffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe0000000000008080c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0302
      126'h17febfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe00000000000080c0c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0303
      126'h17feafffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffffcffe0000000000004001c024c30,  // absorb SHAKE256, [4864:4896], suffix=07
      126'h17fe9fffe000000000000004ca000002,  // binomial s10, bits=4
      126'h1fc3f27fe000000000828b00000c2894,  // base_multiply w9, s2, w11, w2
      126'h1fc3f1ffe000000000848389000c3894,  // base_multiply w9, s3, w3, w4, w9
      126'h1fc3f17fe000000000868589000c5894,  // base_multiply w9, s5, w5, w6, w9
      126'h1fc3f0ffe000000000888789000c9894,  // base_multiply w9, s9, w7, w8, w9
      126'h1fc3ffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1fc3f07fe0000000000000ca01189892,  // scale w9, w9, untwist, s10
      126'h27fe0d7c200000000000000b89058a41,  // compress [2624:2976], w9, bits=11
      126'h07c9ffffe000145d0142c20000000001,  // compare DIFFERS, [1408:1568], [2976:3136]
      126'h07c7ffffe0002c3102c0020000000001,  // compare DIFFERS, [0:352], [1568:1920]
      126'h07c5ffffe0002c3c02c0b20000000001,  // compare DIFFERS, [352:704], [1920:2272]
      126'h07c3ffffe0002c4702c1620000000001,  // compare DIFFERS, [704:1056], [2272:2624]
      126'h07c1ffffe0002c5202c2120000000001,  // compare DIFFERS, [1056:1408], [2624:2976]
      126'h07fffd7fe00004950049700000000003,  // select [4832:4864], [4768:4800]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_512 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000661010000,  // load [0:64], output_length=1633
      126'h0fffffffe00000000000000000020010,  // absorb SHA3_512, [0:32]
      126'h17fffffc000000000000000000010640,  // squeeze [1600:1664]
      126'h0ffff07fe000000000000400000219b0,  // absorb SHAKE256, [1632:1664], suffix=00
      126'h17ffffffe000000000000006c0000002,  // binomial s0, bits=6
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040219b0,  // absorb SHAKE256, [1632:1664], suffix=01
      126'h17ffffffe000000000000006c1000002,  // binomial s1, bits=6
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h27fe317c000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe117c000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h0ffff17fe000000000000400080219b0,  // absorb SHAKE256, [1632:1664], suffix=02
      126'h17ffffffe000000000000006c2000002,  // binomial s2, bits=6
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h0ffff1ffe00000000000080000021920,  // absorb SHAKE128, [1600:1632], suffix=0000
      126'h17ffffffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0ffff27fe00000000000080004021920,  // absorb SHAKE128, [1600:1632], suffix=0100
      126'h17ffffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h1ffff0ffe000000000838200000c3874,  // base_multiply w7, s3, w2, w3
      126'h1ffff07fe000000000858487000c4874,  // base_multiply w7, s4, w4, w5, w7
      126'h1fffffffe00000000000008600887872,  // scale w7, w7, r, w6
      126'h27fe02fc000000000000002c87060340,  // pack [832:1216], w7, bits=12, split
      126'h0ffff2ffe0000000000004000c0219b0,  // absorb SHAKE256, [1632:1664], suffix=03
      126'h17ffffffe000000000000006c5000002,  // binomial s5, bits=6
      126'h1ffff07fe000000000000000700c5880,  // ntt w8, s5, forward, layers=7
      126'h0ffff37fe00000000000080400021920,  // absorb SHAKE128, [1600:1632], suffix=0001
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff3ffe00000000000080404021920,  // absorb SHAKE128, [1600:1632], suffix=0101
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h1ffff0ffe000000000838200000c6894,  // base_multiply w9, s6, w2, w3
      126'h1ffff07fe000000000858489000c7894,  // base_multiply w9, s7, w4, w5, w9
      126'h1fffffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe047c000000000000002c890604c0,  // pack [1216:1600], w9, bits=12, split
      126'h0fc3ffffe00000000000100000180d00,  // absorb SHA3_256, [832:1216], more
      126'h0fc1f47fe000000000000000001a1300,  // absorb SHA3_256, [1216:1632]
      126'h17c1ff90000000000000000000008660,  // squeeze [1632:1664]
      126'h07c5ffffe00000000600200000000002,  // store [64:832]
      126'h07c3ffffe00000000301a00000000002,  // store [832:1216]
      126'h07c1f4ffe00000000342600000000002,  // store [1216:1632]
      126'h07fff07fe00000000043300000000002,  // store [1632:1664]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_512 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe000000000000003210d0000,  // load [0:832], output_length=801
      126'h0fffffffe00000000000000000320000,  // absorb SHA3_256, [0:800]
      126'h17ffffffe0000000000c000cc0000003,  // unpack s0, [0:384], bits=12
      126'h17ffffffe0000000000c030cc1000003,  // unpack s1, [384:768], bits=12
      126'h17fffffc000000000000000000008360,  // squeeze [864:896]
      126'h0fffffffe00000000000000000020c80,  // absorb SHA3_256, [800:832]
      126'h17fffffc000000000000000000008340,  // squeeze [832:864]
      126'h0ffff07fe00000000000000000040d10,  // absorb SHA3_512, [832:896]
      126'h17fffffc000000000000000000010680,  // squeeze [1664:1728]
      126'h0ffff07fe00000000000040000021ab0,  // absorb SHAKE256, [1696:1728], suffix=00
      126'h17ffffffe000000000000006c2000002,  // binomial s2, bits=6
      126'h1ffff07fe000000000000000700c2820,  // ntt w2, s2, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe00000000000040004021ab0,  // absorb SHAKE256, [1696:1728], suffix=01
      126'h17ffffffe000000000000006c3000002,  // binomial s3, bits=6
      126'h1ffff07fe000000000000000700c3840,  // ntt w4, s3, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe00000000000040010021ab0,  // absorb SHAKE256, [1696:1728], suffix=04
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h17ffffffe000000000010681c5000004,  // decompress s5, [832:864], bits=1
      126'h1ffff47fe000000000838200000c0864,  // base_multiply w6, s0, w2, w3
      126'h1ffff3ffe000000000858486000c1864,  // base_multiply w6, s1, w4, w5, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff0ffe0000000000000c401186862,  // scale w6, w6, untwist, s4
      126'h1ffff07fe000000000000086013c5862,  // scale w6, s5, one, w6
      126'h27fe027c000000000000000486020601,  // compress [1536:1664], w6, bits=4
      126'h0fffffffe00000000000080000020c20,  // absorb SHAKE128, [768:800], suffix=0000
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe00000000000080400020c20,  // absorb SHAKE128, [768:800], suffix=0001
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0ffff37fe00000000000040008021ab0,  // absorb SHAKE256, [1696:1728], suffix=02
      126'h17ffffffe000000000000004c8000002,  // binomial s8, bits=4
      126'h1ffff17fe000000000838200000c6874,  // base_multiply w7, s6, w2, w3
      126'h1ffff0ffe000000000858487000c7874,  // base_multiply w7, s7, w4, w5, w7
      126'h1fffffffe00000000000000070a87871,  // inverse_ntt w7, w7, inverse, layers=7
      126'h1ffff07fe0000000000000c801187872,  // scale w7, w7, untwist, s8
      126'h27fe03fc000000000000000a87050381,  // compress [896:1216], w7, bits=10
      126'h0fffffffe00000000000080004020c20,  // absorb SHAKE128, [768:800], suffix=0100
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080404020c20,  // absorb SHAKE128, [768:800], suffix=0101
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff4ffe0000000000004000c021ab0,  // absorb SHAKE256, [1696:1728], suffix=03
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff17fe000000000838200000c9884,  // base_multiply w8, s9, w2, w3
      126'h1ffff0ffe000000000858488000ca884,  // base_multiply w8, s10, w4, w5, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff07fe0000000000000cb01188882,  // scale w8, w8, untwist, s11
      126'h27fe057c000000000000000a880504c1,  // compress [1216:1536], w8, bits=10
      126'h0fc3ffffe00000000000100000140e00,  // absorb SHA3_256, [896:1216], more
      126'h0fc1ffffe00000000000100000141300,  // absorb SHA3_256, [1216:1536], more
      126'h0fc5ffffe00000000000000000081800,  // absorb SHA3_256, [1536:1664]
      126'h17c1ff8c0000000000000000000086a0,  // squeeze [1696:1728]
      126'h0ffff07fe00000000000000000041a30,  // absorb SHAKE256, [1664:1728]
      126'h17c1fffc0000000000000000000086c0,  // squeeze [1728:1760]
      126'h07c3ffffe00000000281c00000000002,  // store [896:1216]
      126'h07c1ffffe00000000282600000000002,  // store [1216:1536]
      126'h07c5ffffe00000000103000000000002,  // store [1536:1664]
      126'h07fff07fe00000000043600000000002,  // store [1728:1760]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_512 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000021258000,  // load [0:2400], output_length=33
      126'h17ffffffe0000000000a000ac0000004,  // decompress s0, [0:320], bits=10
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000a028ac1000004,  // decompress s1, [320:640], bits=10
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe000000000040504c2000004,  // decompress s2, [640:768], bits=4
      126'h17ffffffe0000000000c060cc3000003,  // unpack s3, [768:1152], bits=12
      126'h17ffffffe0000000000c090cc4000003,  // unpack s4, [1152:1536], bits=12
      126'h1ffff0ffe000000000838200000c3864,  // base_multiply w6, s3, w2, w3
      126'h1ffff07fe000000000858486000c4864,  // base_multiply w6, s4, w4, w5, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff17fe0000000000000c201586862,  // scale w6, w6, minus_untwist, s2
      126'h0fffffffe00000000000000000300000,  // absorb SHA3_256, [0:768]
      126'h17fffffc000000000000000000008960,  // squeeze [2400:2432]
      126'h0ffff07fe00000000000000000042530,  // absorb SHAKE256, [2368:2432]
      126'h17fffffc000000000000000000008980,  // squeeze [2432:2464]
      126'h17ffffffe0000000000c0c0cc5000003,  // unpack s5, [1536:1920], bits=12
      126'h17ffffffe0000000000c0f0cc6000003,  // unpack s6, [1920:2304], bits=12
      126'h27fe017c0000000000000001860089a1,  // compress [2464:2496], w6, bits=1
      126'h0fc1ffffe00000000000100000022690,  // absorb SHA3_512, [2464:2496], more
      126'h0fffffffe00000000000000000022490,  // absorb SHA3_512, [2336:2368]
      126'h17c1fffc0000000000000000000109c0,  // squeeze [2496:2560]
      126'h0ffff07fe00000000000100000022730,  // absorb SHAKE256, [2496:2528], more
      126'h0ffff27fe000000000000000000225b0,  // absorb SHAKE256, [2400:2432]
      126'h17c1fffc000000000000000000008a00,  // squeeze [2560:2592]
      126'h0ffff0ffe000000000000400000227b0,  // absorb SHAKE256, [2528:2560], suffix=00
      126'h17ffffffe000000000000006c7000002,  // binomial s7, bits=6
      126'h1ffff07fe000000000000000700c7870,  // ntt w7, s7, forward, layers=7
      126'h1fffffffe00000000000000000787883,  // scale_odd w8, w7, pair_roots
      126'h0ffff17fe000000000000400040227b0,  // absorb SHAKE256, [2528:2560], suffix=01
      126'h17ffffffe000000000000006c8000002,  // binomial s8, bits=6
      126'h1ffff07fe000000000000000700c8890,  // ntt w9, s8, forward, layers=7
      126'h1fffffffe000000000000000007898a3,  // scale_odd w10, w9, pair_roots
      126'h0ffff1ffe000000000000400100227b0,  // absorb SHAKE256, [2528:2560], suffix=04
      126'h17ffffffe000000000000004c9000002,  // binomial s9, bits=4
      126'h17c1ffffe000000000011341ca000004,  // decompress s10, [2464:2496], bits=1
      126'h1ffff3ffe000000000888700000c58b4,  // base_multiply w11, s5, w7, w8
      126'h1ffff37fe0000000008a898b000c68b4,  // base_multiply w11, s6, w9, w10, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff0ffe0000000000000c90118b8b2,  // scale w11, w11, untwist, s9
      126'h1ffff07fe00000000000008b013ca8b2,  // scale w11, s10, one, w11
      126'h27fe027c00000000000000048b020581,  // compress [1408:1536], w11, bits=4
      126'h0fffffffe00000000000080000022420,  // absorb SHAKE128, [2304:2336], suffix=0000
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080400022420,  // absorb SHAKE128, [2304:2336], suffix=0001
      126'h17ff0fffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff3ffe000000000000400080227b0,  // absorb SHAKE256, [2528:2560], suffix=02
      126'h17feefffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff17fe000000000888700000cb824,  // base_multiply w2, s11, w7, w8
      126'h1ffff0ffe0000000008a8982000c0824,  // base_multiply w2, s0, w9, w10, w2
      126'h1fffffffe00000000000000070a82821,  // inverse_ntt w2, w2, inverse, layers=7
      126'h1ffff07fe0000000000000c101182822,  // scale w2, w2, untwist, s1
      126'h27fe03fc000000000000000a82050301,  // compress [768:1088], w2, bits=10
      126'h0fffffffe00000000000080004022420,  // absorb SHAKE128, [2304:2336], suffix=0100
      126'h17ff0fffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe00000000000080404022420,  // absorb SHAKE128, [2304:2336], suffix=0101
      126'h17feffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff57fe0000000000004000c0227b0,  // absorb SHAKE256, [2528:2560], suffix=03
      126'h17fedfffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff17fe000000000888700000c3834,  // base_multiply w3, s3, w7, w8
      126'h1ffff0ffe0000000008a8983000c4834,  // base_multiply w3, s4, w9, w10, w3
      126'h1fffffffe00000000000000070a83831,  // inverse_ntt w3, w3, inverse, layers=7
      126'h1ffff07fe0000000000000c201183832,  // scale w3, w3, untwist, s2
      126'h27fe057c000000000000000a83050441,  // compress [1088:1408], w3, bits=10
      126'h07c5ffffe000102c0101420000000001,  // compare DIFFERS, [640:768], [1408:1536]
      126'h07c3ffffe00028180280020000000001,  // compare DIFFERS, [0:320], [768:1088]
      126'h07c1ffffe00028220280a20000000001,  // compare DIFFERS, [320:640], [1088:1408]
      126'h07fff57fe000044c0045000000000003,  // select [2560:2592], [2432:2464]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_768 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000961010000,  // load [0:64], output_length=2401
      126'h0fffffffe00000000000000000020010,  // absorb SHA3_512, [0:32]
      126'h17fffffc000000000000000000010940,  // squeeze [2368:2432]
      126'h0ffff07fe000000000000400000225b0,  // absorb SHAKE256, [2400:2432], suffix=00
      126'h17ffffffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040225b0,  // absorb SHAKE256, [2400:2432], suffix=01
      126'h17ffffffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080225b0,  // absorb SHAKE256, [2400:2432], suffix=02
      126'h17ffffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h27fe51fc000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe31fc000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h27fe11fc000000000000002c86060340,  // pack [832:1216], w6, bits=12, split
      126'h0ffff1ffe0000000000004000c0225b0,  // absorb SHAKE256, [2400:2432], suffix=03
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h0ffff27fe00000000000080000022520,  // absorb SHAKE128, [2368:2400], suffix=0000
      126'h17ffffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff2ffe00000000000080004022520,  // absorb SHAKE128, [2368:2400], suffix=0100
      126'h17ffffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff37fe00000000000080008022520,  // absorb SHAKE128, [2368:2400], suffix=0200
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h1ffff17fe000000000838200000c4894,  // base_multiply w9, s4, w2, w3
      126'h1ffff0ffe000000000858489000c5894,  // base_multiply w9, s5, w4, w5, w9
      126'h1ffff07fe000000000878689000c6894,  // base_multiply w9, s6, w6, w7, w9
      126'h1fffffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe03fc000000000000002c890604c0,  // pack [1216:1600], w9, bits=12, split
      126'h0ffff3ffe000000000000400100225b0,  // absorb SHAKE256, [2400:2432], suffix=04
      126'h17ffffffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c78a0,  // ntt w10, s7, forward, layers=7
      126'h0ffff47fe00000000000080400022520,  // absorb SHAKE128, [2368:2400], suffix=0001
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0ffff4ffe00000000000080404022520,  // absorb SHAKE128, [2368:2400], suffix=0101
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffff57fe00000000000080408022520,  // absorb SHAKE128, [2368:2400], suffix=0201
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h1ffff17fe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1ffff0ffe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1ffff07fe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fffffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe05fc000000000000002c8b060640,  // pack [1600:1984], w11, bits=12, split
      126'h0ffff5ffe000000000000400140225b0,  // absorb SHAKE256, [2400:2432], suffix=05
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff07fe000000000000000700cb880,  // ntt w8, s11, forward, layers=7
      126'h0ffff67fe00000000000080800022520,  // absorb SHAKE128, [2368:2400], suffix=0002
      126'h17ff0fffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff6ffe00000000000080804022520,  // absorb SHAKE128, [2368:2400], suffix=0102
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0ffff77fe00000000000080808022520,  // absorb SHAKE128, [2368:2400], suffix=0202
      126'h17fecfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h1fc3f17fe000000000838200000c0894,  // base_multiply w9, s0, w2, w3
      126'h1fc3f0ffe000000000858489000c1894,  // base_multiply w9, s1, w4, w5, w9
      126'h1fc3f07fe000000000878689000c2894,  // base_multiply w9, s2, w6, w7, w9
      126'h1fc3ffffe00000000000008800889892,  // scale w9, w9, r, w8
      126'h27fe07fc000000000000002c890607c0,  // pack [1984:2368], w9, bits=12, split
      126'h0fc5ffffe00000000000100000181300,  // absorb SHA3_256, [1216:1600], more
      126'h0fc3ffffe00000000000100000181900,  // absorb SHA3_256, [1600:1984], more
      126'h0fc1f7ffe000000000000000001a1f00,  // absorb SHA3_256, [1984:2400]
      126'h17c1ff98000000000000000000008960,  // squeeze [2400:2432]
      126'h07c7ffffe00000000900200000000002,  // store [64:1216]
      126'h07c5ffffe00000000302600000000002,  // store [1216:1600]
      126'h07c3ffffe00000000303200000000002,  // store [1600:1984]
      126'h07c1f87fe00000000343e00000000002,  // store [1984:2400]
      126'h07fff07fe00000000044b00000000002,  // store [2400:2432]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_768 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000461130000,  // load [0:1216], output_length=1121
      126'h0fffffffe000000000000000004a0000,  // absorb SHA3_256, [0:1184]
      126'h17ffffffe0000000000c000cc0000003,  // unpack s0, [0:384], bits=12
      126'h17ffffffe0000000000c030cc1000003,  // unpack s1, [384:768], bits=12
      126'h17ffffffe0000000000c060cc2000003,  // unpack s2, [768:1152], bits=12
      126'h17fffffc0000000000000000000084e0,  // squeeze [1248:1280]
      126'h0fffffffe00000000000000000021280,  // absorb SHA3_256, [1184:1216]
      126'h17fffffc0000000000000000000084c0,  // squeeze [1216:1248]
      126'h0ffff07fe00000000000000000041310,  // absorb SHA3_512, [1216:1280]
      126'h17fffffc000000000000000000010940,  // squeeze [2368:2432]
      126'h0ffff07fe000000000000400000225b0,  // absorb SHAKE256, [2400:2432], suffix=00
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3820,  // ntt w2, s3, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040225b0,  // absorb SHAKE256, [2400:2432], suffix=01
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c4840,  // ntt w4, s4, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080225b0,  // absorb SHAKE256, [2400:2432], suffix=02
      126'h17ffffffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5860,  // ntt w6, s5, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe000000000000400180225b0,  // absorb SHAKE256, [2400:2432], suffix=06
      126'h17ffffffe000000000000004c6000002,  // binomial s6, bits=4
      126'h17ffffffe000000000010981c7000004,  // decompress s7, [1216:1248], bits=1
      126'h1ffff57fe000000000838200000c0884,  // base_multiply w8, s0, w2, w3
      126'h1ffff4ffe000000000858488000c1884,  // base_multiply w8, s1, w4, w5, w8
      126'h1ffff47fe000000000878688000c2884,  // base_multiply w8, s2, w6, w7, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff0ffe0000000000000c601188882,  // scale w8, w8, untwist, s6
      126'h1ffff07fe000000000000088013c7882,  // scale w8, s7, one, w8
      126'h27fe02fc0000000000000004880208c1,  // compress [2240:2368], w8, bits=4
      126'h0fffffffe00000000000080000021220,  // absorb SHAKE128, [1152:1184], suffix=0000
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080400021220,  // absorb SHAKE128, [1152:1184], suffix=0001
      126'h17ffffffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080800021220,  // absorb SHAKE128, [1152:1184], suffix=0002
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff47fe0000000000004000c0225b0,  // absorb SHAKE256, [2400:2432], suffix=03
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff1ffe000000000838200000c8894,  // base_multiply w9, s8, w2, w3
      126'h1ffff17fe000000000858489000c9894,  // base_multiply w9, s9, w4, w5, w9
      126'h1ffff0ffe000000000878689000ca894,  // base_multiply w9, s10, w6, w7, w9
      126'h1fffffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1ffff07fe0000000000000cb01189892,  // scale w9, w9, untwist, s11
      126'h27fe04fc000000000000000a89050501,  // compress [1280:1600], w9, bits=10
      126'h0fffffffe00000000000080004021220,  // absorb SHAKE128, [1152:1184], suffix=0100
      126'h17ff0fffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe00000000000080404021220,  // absorb SHAKE128, [1152:1184], suffix=0101
      126'h17feefffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080804021220,  // absorb SHAKE128, [1152:1184], suffix=0102
      126'h17fecfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff67fe000000000000400100225b0,  // absorb SHAKE256, [2400:2432], suffix=04
      126'h17feafffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff1ffe000000000838200000c38a4,  // base_multiply w10, s3, w2, w3
      126'h1ffff17fe00000000085848a000c48a4,  // base_multiply w10, s4, w4, w5, w10
      126'h1ffff0ffe00000000087868a000c58a4,  // base_multiply w10, s5, w6, w7, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff07fe0000000000000c00118a8a2,  // scale w10, w10, untwist, s0
      126'h27fe06fc000000000000000a8a050641,  // compress [1600:1920], w10, bits=10
      126'h0fffffffe00000000000080008021220,  // absorb SHAKE128, [1152:1184], suffix=0200
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080408021220,  // absorb SHAKE128, [1152:1184], suffix=0201
      126'h17fedfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0fffffffe00000000000080808021220,  // absorb SHAKE128, [1152:1184], suffix=0202
      126'h17febfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff87fe000000000000400140225b0,  // absorb SHAKE256, [2400:2432], suffix=05
      126'h17feafffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff1ffe000000000838200000c18b4,  // base_multiply w11, s1, w2, w3
      126'h1ffff17fe00000000085848b000c28b4,  // base_multiply w11, s2, w4, w5, w11
      126'h1ffff0ffe00000000087868b000c68b4,  // base_multiply w11, s6, w6, w7, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff07fe0000000000000c70118b8b2,  // scale w11, w11, untwist, s7
      126'h27fe08fc000000000000000a8b050781,  // compress [1920:2240], w11, bits=10
      126'h0fc5ffffe00000000000100000141400,  // absorb SHA3_256, [1280:1600], more
      126'h0fc3ffffe00000000000100000141900,  // absorb SHA3_256, [1600:1920], more
      126'h0fc1ffffe00000000000100000141e00,  // absorb SHA3_256, [1920:2240], more
      126'h0fc7ffffe00000000000000000082300,  // absorb SHA3_256, [2240:2368]
      126'h17c1ff90000000000000000000008960,  // squeeze [2400:2432]
      126'h0ffff07fe00000000000000000042530,  // absorb SHAKE256, [2368:2432]
      126'h17c1fffc000000000000000000008980,  // squeeze [2432:2464]
      126'h07c5ffffe00000000282800000000002,  // store [1280:1600]
      126'h07c3ffffe00000000283200000000002,  // store [1600:1920]
      126'h07c1ffffe00000000283c00000000002,  // store [1920:2240]
      126'h07c7ffffe00000000104600000000002,  // store [2240:2368]
      126'h07fff07fe00000000044c00000000002,  // store [2432:2464]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_768 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000021368000,  // load [0:3488], output_length=33
      126'h17ffffffe0000000000a000ac0000004,  // decompress s0, [0:320], bits=10
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000a028ac1000004,  // decompress s1, [320:640], bits=10
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe0000000000a050ac2000004,  // decompress s2, [640:960], bits=10
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h17ffffffe000000000040784c3000004,  // decompress s3, [960:1088], bits=4
      126'h17ffffffe0000000000c088cc4000003,  // unpack s4, [1088:1472], bits=12
      126'h17ffffffe0000000000c0b8cc5000003,  // unpack s5, [1472:1856], bits=12
      126'h17ffffffe0000000000c0e8cc6000003,  // unpack s6, [1856:2240], bits=12
      126'h1ffff17fe000000000838200000c4884,  // base_multiply w8, s4, w2, w3
      126'h1ffff0ffe000000000858488000c5884,  // base_multiply w8, s5, w4, w5, w8
      126'h1ffff07fe000000000878688000c6884,  // base_multiply w8, s6, w6, w7, w8
      126'h1fffffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1ffff1ffe0000000000000c301588882,  // scale w8, w8, minus_untwist, s3
      126'h0fffffffe00000000000000000440000,  // absorb SHA3_256, [0:1088]
      126'h17fffffc000000000000000000008da0,  // squeeze [3488:3520]
      126'h0ffff07fe00000000000000000043630,  // absorb SHAKE256, [3456:3520]
      126'h17fffffc000000000000000000008dc0,  // squeeze [3520:3552]
      126'h17ffffffe0000000000c118cc7000003,  // unpack s7, [2240:2624], bits=12
      126'h17ffffffe0000000000c148cc8000003,  // unpack s8, [2624:3008], bits=12
      126'h17ffffffe0000000000c178cc9000003,  // unpack s9, [3008:3392], bits=12
      126'h27fe01fc000000000000000188008de1,  // compress [3552:3584], w8, bits=1
      126'h0fc1ffffe00000000000100000023790,  // absorb SHA3_512, [3552:3584], more
      126'h0fffffffe00000000000000000023590,  // absorb SHA3_512, [3424:3456]
      126'h17c1fffc000000000000000000010e00,  // squeeze [3584:3648]
      126'h0ffff07fe00000000000100000023830,  // absorb SHAKE256, [3584:3616], more
      126'h0ffff2ffe000000000000000000236b0,  // absorb SHAKE256, [3488:3520]
      126'h17c1fffc000000000000000000008e40,  // squeeze [3648:3680]
      126'h0ffff0ffe000000000000400000238b0,  // absorb SHAKE256, [3616:3648], suffix=00
      126'h17ffffffe000000000000004ca000002,  // binomial s10, bits=4
      126'h1ffff07fe000000000000000700ca890,  // ntt w9, s10, forward, layers=7
      126'h1fffffffe000000000000000007898a3,  // scale_odd w10, w9, pair_roots
      126'h0ffff17fe000000000000400040238b0,  // absorb SHAKE256, [3616:3648], suffix=01
      126'h17ffffffe000000000000004cb000002,  // binomial s11, bits=4
      126'h1ffff07fe000000000000000700cb8b0,  // ntt w11, s11, forward, layers=7
      126'h1fffffffe0000000000000000078b823,  // scale_odd w2, w11, pair_roots
      126'h0ffff1ffe000000000000400080238b0,  // absorb SHAKE256, [3616:3648], suffix=02
      126'h17feefffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0830,  // ntt w3, s0, forward, layers=7
      126'h1fffffffe00000000000000000783843,  // scale_odd w4, w3, pair_roots
      126'h0ffff27fe000000000000400180238b0,  // absorb SHAKE256, [3616:3648], suffix=06
      126'h17feefffe000000000000004c1000002,  // binomial s1, bits=4
      126'h17c0cfffe000000000011bc1c2000004,  // decompress s2, [3552:3584], bits=1
      126'h1ffff4ffe0000000008a8900000c7854,  // base_multiply w5, s7, w9, w10
      126'h1ffff47fe000000000828b85000c8854,  // base_multiply w5, s8, w11, w2, w5
      126'h1ffff3ffe000000000848385000c9854,  // base_multiply w5, s9, w3, w4, w5
      126'h1fffffffe00000000000000070a85851,  // inverse_ntt w5, w5, inverse, layers=7
      126'h1ffff0ffe0000000000000c101185852,  // scale w5, w5, untwist, s1
      126'h1ffff07fe000000000000085013c2852,  // scale w5, s2, one, w5
      126'h27fe02fc000000000000000485020801,  // compress [2048:2176], w5, bits=4
      126'h0fffffffe00000000000080000023520,  // absorb SHAKE128, [3392:3424], suffix=0000
      126'h17ff0fffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080400023520,  // absorb SHAKE128, [3392:3424], suffix=0001
      126'h17feffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe00000000000080800023520,  // absorb SHAKE128, [3392:3424], suffix=0002
      126'h17feefffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff4ffe0000000000004000c0238b0,  // absorb SHAKE256, [3616:3648], suffix=03
      126'h17fecfffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff1ffe0000000008a8900000c4864,  // base_multiply w6, s4, w9, w10
      126'h1ffff17fe000000000828b86000c5864,  // base_multiply w6, s5, w11, w2, w6
      126'h1ffff0ffe000000000848386000c6864,  // base_multiply w6, s6, w3, w4, w6
      126'h1fffffffe00000000000000070a86861,  // inverse_ntt w6, w6, inverse, layers=7
      126'h1ffff07fe0000000000000c301186862,  // scale w6, w6, untwist, s3
      126'h27fe04fc000000000000000a86050441,  // compress [1088:1408], w6, bits=10
      126'h0fffffffe00000000000080004023520,  // absorb SHAKE128, [3392:3424], suffix=0100
      126'h17ff0fffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080404023520,  // absorb SHAKE128, [3392:3424], suffix=0101
      126'h17feefffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080804023520,  // absorb SHAKE128, [3392:3424], suffix=0102
      126'h17fecfffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff6ffe000000000000400100238b0,  // absorb SHAKE256, [3616:3648], suffix=04
      126'h17feafffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff1ffe0000000008a8900000ca874,  // base_multiply w7, s10, w9, w10
      126'h1ffff17fe000000000828b87000cb874,  // base_multiply w7, s11, w11, w2, w7
      126'h1ffff0ffe000000000848387000c0874,  // base_multiply w7, s0, w3, w4, w7
      126'h1fffffffe00000000000000070a87871,  // inverse_ntt w7, w7, inverse, layers=7
      126'h1ffff07fe0000000000000c701187872,  // scale w7, w7, untwist, s7
      126'h27fe06fc000000000000000a87050581,  // compress [1408:1728], w7, bits=10
      126'h0fffffffe00000000000080008023520,  // absorb SHAKE128, [3392:3424], suffix=0200
      126'h17feefffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080408023520,  // absorb SHAKE128, [3392:3424], suffix=0201
      126'h17fedfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080808023520,  // absorb SHAKE128, [3392:3424], suffix=0202
      126'h17febfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0ffff8ffe000000000000400140238b0,  // absorb SHAKE256, [3616:3648], suffix=05
      126'h17feafffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1fc7f1ffe0000000008a8900000c8884,  // base_multiply w8, s8, w9, w10
      126'h1fc7f17fe000000000828b88000c9884,  // base_multiply w8, s9, w11, w2, w8
      126'h1fc7f0ffe000000000848388000c1884,  // base_multiply w8, s1, w3, w4, w8
      126'h1fc7ffffe00000000000000070a88881,  // inverse_ntt w8, w8, inverse, layers=7
      126'h1fc7f07fe0000000000000c201188882,  // scale w8, w8, untwist, s2
      126'h27fe08fc000000000000000a880506c1,  // compress [1728:2048], w8, bits=10
      126'h07c7ffffe00010400101e20000000001,  // compare DIFFERS, [960:1088], [2048:2176]
      126'h07c5ffffe00028220280020000000001,  // compare DIFFERS, [0:320], [1088:1408]
      126'h07c3ffffe000282c0280a20000000001,  // compare DIFFERS, [320:640], [1408:1728]
      126'h07c1ffffe00028360281420000000001,  // compare DIFFERS, [640:960], [1728:2048]
      126'h07fff8ffe000046e0047200000000003,  // select [3648:3680], [3520:3552]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_1024 KEYGEN: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000c61010000,  // load [0:64], output_length=3169
      126'h0fffffffe00000000000000000020010,  // absorb SHA3_512, [0:32]
      126'h17fffffc000000000000000000010c40,  // squeeze [3136:3200]
      126'h0ffff07fe000000000000400000231b0,  // absorb SHAKE256, [3168:3200], suffix=00
      126'h17ffffffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe000000000000400040231b0,  // absorb SHAKE256, [3168:3200], suffix=01
      126'h17ffffffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe000000000000400080231b0,  // absorb SHAKE256, [3168:3200], suffix=02
      126'h17ffffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe0000000000004000c0231b0,  // absorb SHAKE256, [3168:3200], suffix=03
      126'h17ffffffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h27fe727c000000000000002c82060040,  // pack [64:448], w2, bits=12, split
      126'h27fe527c000000000000002c840601c0,  // pack [448:832], w4, bits=12, split
      126'h27fe327c000000000000002c86060340,  // pack [832:1216], w6, bits=12, split
      126'h27fe127c000000000000002c880604c0,  // pack [1216:1600], w8, bits=12, split
      126'h0ffff27fe000000000000400100231b0,  // absorb SHAKE256, [3168:3200], suffix=04
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c48a0,  // ntt w10, s4, forward, layers=7
      126'h0ffff2ffe00000000000080000023120,  // absorb SHAKE128, [3136:3168], suffix=0000
      126'h17ffffffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff37fe00000000000080004023120,  // absorb SHAKE128, [3136:3168], suffix=0100
      126'h17ffffffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0ffff3ffe00000000000080008023120,  // absorb SHAKE128, [3136:3168], suffix=0200
      126'h17ffffffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0ffff47fe0000000000008000c023120,  // absorb SHAKE128, [3136:3168], suffix=0300
      126'h17ffffffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h1ffff1ffe000000000838200000c58b4,  // base_multiply w11, s5, w2, w3
      126'h1ffff17fe00000000085848b000c68b4,  // base_multiply w11, s6, w4, w5, w11
      126'h1ffff0ffe00000000087868b000c78b4,  // base_multiply w11, s7, w6, w7, w11
      126'h1ffff07fe00000000089888b000c88b4,  // base_multiply w11, s8, w8, w9, w11
      126'h1fffffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe04fc000000000000002c8b060640,  // pack [1600:1984], w11, bits=12, split
      126'h0ffff4ffe000000000000400140231b0,  // absorb SHAKE256, [3168:3200], suffix=05
      126'h17ffffffe000000000000004c9000002,  // binomial s9, bits=4
      126'h1ffff07fe000000000000000700c98a0,  // ntt w10, s9, forward, layers=7
      126'h0ffff57fe00000000000080400023120,  // absorb SHAKE128, [3136:3168], suffix=0001
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffff5ffe00000000000080404023120,  // absorb SHAKE128, [3136:3168], suffix=0101
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffff67fe00000000000080408023120,  // absorb SHAKE128, [3136:3168], suffix=0201
      126'h17feefffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffff6ffe0000000000008040c023120,  // absorb SHAKE128, [3136:3168], suffix=0301
      126'h17fecfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h1fc1f1ffe000000000838200000ca8b4,  // base_multiply w11, s10, w2, w3
      126'h1fc1f17fe00000000085848b000cb8b4,  // base_multiply w11, s11, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000c08b4,  // base_multiply w11, s0, w6, w7, w11
      126'h1fc1f07fe00000000089888b000c18b4,  // base_multiply w11, s1, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe077c000000000000002c8b0607c0,  // pack [1984:2368], w11, bits=12, split
      126'h0ffff77fe000000000000400180231b0,  // absorb SHAKE256, [3168:3200], suffix=06
      126'h17feffffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c28a0,  // ntt w10, s2, forward, layers=7
      126'h0ffff7ffe00000000000080800023120,  // absorb SHAKE128, [3136:3168], suffix=0002
      126'h17feefffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0ffff87fe00000000000080804023120,  // absorb SHAKE128, [3136:3168], suffix=0102
      126'h17fecfffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffff8ffe00000000000080808023120,  // absorb SHAKE128, [3136:3168], suffix=0202
      126'h17febfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff97fe0000000000008080c023120,  // absorb SHAKE128, [3136:3168], suffix=0302
      126'h17feafffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h1fc1f1ffe000000000838200000c38b4,  // base_multiply w11, s3, w2, w3
      126'h1fc1f17fe00000000085848b000c48b4,  // base_multiply w11, s4, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000c58b4,  // base_multiply w11, s5, w6, w7, w11
      126'h1fc1f07fe00000000089888b000c68b4,  // base_multiply w11, s6, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe09fc000000000000002c8b060940,  // pack [2368:2752], w11, bits=12, split
      126'h0ffff9ffe0000000000004001c0231b0,  // absorb SHAKE256, [3168:3200], suffix=07
      126'h17feefffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c78a0,  // ntt w10, s7, forward, layers=7
      126'h0ffffa7fe00000000000080c00023120,  // absorb SHAKE128, [3136:3168], suffix=0003
      126'h17feefffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0ffffaffe00000000000080c04023120,  // absorb SHAKE128, [3136:3168], suffix=0103
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffffb7fe00000000000080c08023120,  // absorb SHAKE128, [3136:3168], suffix=0203
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0ffffbffe00000000000080c0c023120,  // absorb SHAKE128, [3136:3168], suffix=0303
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h1fc1f1ffe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1fc1f17fe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1fc1f0ffe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fc1f07fe00000000089888b000cb8b4,  // base_multiply w11, s11, w8, w9, w11
      126'h1fc1ffffe00000000000008a0088b8b2,  // scale w11, w11, r, w10
      126'h27fe0c7c000000000000002c8b060ac0,  // pack [2752:3136], w11, bits=12, split
      126'h0fc7ffffe00000000000100000181900,  // absorb SHA3_256, [1600:1984], more
      126'h0fc5ffffe00000000000100000181f00,  // absorb SHA3_256, [1984:2368], more
      126'h0fc3ffffe00000000000100000182500,  // absorb SHA3_256, [2368:2752], more
      126'h0fc1fc7fe000000000000000001a2b00,  // absorb SHA3_256, [2752:3168]
      126'h17c1ffa0000000000000000000008c60,  // squeeze [3168:3200]
      126'h07c9ffffe00000000c00200000000002,  // store [64:1600]
      126'h07c7ffffe00000000303200000000002,  // store [1600:1984]
      126'h07c5ffffe00000000303e00000000002,  // store [1984:2368]
      126'h07c3ffffe00000000304a00000000002,  // store [2368:2752]
      126'h07c1fcffe00000000345600000000002,  // store [2752:3168]
      126'h07fff07fe00000000046300000000002,  // store [3168:3200]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_1024 ENCAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe00000000000000641190000,  // load [0:1600], output_length=1601
      126'h0fffffffe00000000000000000620000,  // absorb SHA3_256, [0:1568]
      126'h17ffffffe0000000000c000cc0000003,  // unpack s0, [0:384], bits=12
      126'h17ffffffe0000000000c030cc1000003,  // unpack s1, [384:768], bits=12
      126'h17ffffffe0000000000c060cc2000003,  // unpack s2, [768:1152], bits=12
      126'h17ffffffe0000000000c090cc3000003,  // unpack s3, [1152:1536], bits=12
      126'h17fffffc000000000000000000008660,  // squeeze [1632:1664]
      126'h0fffffffe00000000000000000021880,  // absorb SHA3_256, [1568:1600]
      126'h17fffffc000000000000000000008640,  // squeeze [1600:1632]
      126'h0ffff07fe00000000000000000041910,  // absorb SHA3_512, [1600:1664]
      126'h17fffffc000000000000000000010ca0,  // squeeze [3232:3296]
      126'h0ffff07fe00000000000040000023330,  // absorb SHAKE256, [3264:3296], suffix=00
      126'h17ffffffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1ffff07fe000000000000000700c4820,  // ntt w2, s4, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h0ffff0ffe00000000000040004023330,  // absorb SHAKE256, [3264:3296], suffix=01
      126'h17ffffffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5840,  // ntt w4, s5, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h0ffff17fe00000000000040008023330,  // absorb SHAKE256, [3264:3296], suffix=02
      126'h17ffffffe000000000000004c6000002,  // binomial s6, bits=4
      126'h1ffff07fe000000000000000700c6860,  // ntt w6, s6, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h0ffff1ffe0000000000004000c023330,  // absorb SHAKE256, [3264:3296], suffix=03
      126'h17ffffffe000000000000004c7000002,  // binomial s7, bits=4
      126'h1ffff07fe000000000000000700c7880,  // ntt w8, s7, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h0ffff27fe00000000000040020023330,  // absorb SHAKE256, [3264:3296], suffix=08
      126'h17ffffffe000000000000004c8000002,  // binomial s8, bits=4
      126'h17ffffffe000000000010c81c9000004,  // decompress s9, [1600:1632], bits=1
      126'h1ffff67fe000000000838200000c08a4,  // base_multiply w10, s0, w2, w3
      126'h1ffff5ffe00000000085848a000c18a4,  // base_multiply w10, s1, w4, w5, w10
      126'h1ffff57fe00000000087868a000c28a4,  // base_multiply w10, s2, w6, w7, w10
      126'h1ffff4ffe00000000089888a000c38a4,  // base_multiply w10, s3, w8, w9, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff0ffe0000000000000c80118a8a2,  // scale w10, w10, untwist, s8
      126'h1ffff07fe00000000000008a013c98a2,  // scale w10, s9, one, w10
      126'h27fe037c00000000000000058a028c01,  // compress [3072:3232], w10, bits=5
      126'h0fffffffe00000000000080000021820,  // absorb SHAKE128, [1536:1568], suffix=0000
      126'h17ffffffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080400021820,  // absorb SHAKE128, [1536:1568], suffix=0001
      126'h17ffffffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0fffffffe00000000000080800021820,  // absorb SHAKE128, [1536:1568], suffix=0002
      126'h17feefffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe00000000000080c00021820,  // absorb SHAKE128, [1536:1568], suffix=0003
      126'h17fecfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0ffff57fe00000000000040010023330,  // absorb SHAKE256, [3264:3296], suffix=04
      126'h17feafffe000000000000004c6000002,  // binomial s6, bits=4
      126'h1ffff27fe000000000838200000ca8b4,  // base_multiply w11, s10, w2, w3
      126'h1ffff1ffe00000000085848b000cb8b4,  // base_multiply w11, s11, w4, w5, w11
      126'h1ffff17fe00000000087868b000c48b4,  // base_multiply w11, s4, w6, w7, w11
      126'h1ffff0ffe00000000089888b000c58b4,  // base_multiply w11, s5, w8, w9, w11
      126'h1fffffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1ffff07fe0000000000000c60118b8b2,  // scale w11, w11, untwist, s6
      126'h27fe05fc000000000000000b8b058681,  // compress [1664:2016], w11, bits=11
      126'h0fffffffe00000000000080004021820,  // absorb SHAKE128, [1536:1568], suffix=0100
      126'h17feefffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe00000000000080404021820,  // absorb SHAKE128, [1536:1568], suffix=0101
      126'h17fecfffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0fffffffe00000000000080804021820,  // absorb SHAKE128, [1536:1568], suffix=0102
      126'h17febfffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080c04021820,  // absorb SHAKE128, [1536:1568], suffix=0103
      126'h17feafffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0ffff7ffe00000000000040014023330,  // absorb SHAKE256, [3264:3296], suffix=05
      126'h17fe9fffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1fc3f27fe000000000838200000c78a4,  // base_multiply w10, s7, w2, w3
      126'h1fc3f1ffe00000000085848a000c08a4,  // base_multiply w10, s0, w4, w5, w10
      126'h1fc3f17fe00000000087868a000c18a4,  // base_multiply w10, s1, w6, w7, w10
      126'h1fc3f0ffe00000000089888a000c28a4,  // base_multiply w10, s2, w8, w9, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c30118a8a2,  // scale w10, w10, untwist, s3
      126'h27fe087c000000000000000b8a0587e1,  // compress [2016:2368], w10, bits=11
      126'h0fffffffe00000000000080008021820,  // absorb SHAKE128, [1536:1568], suffix=0200
      126'h17fedfffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080408021820,  // absorb SHAKE128, [1536:1568], suffix=0201
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe00000000000080808021820,  // absorb SHAKE128, [1536:1568], suffix=0202
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080c08021820,  // absorb SHAKE128, [1536:1568], suffix=0203
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffffa7fe00000000000040018023330,  // absorb SHAKE256, [3264:3296], suffix=06
      126'h17fe9fffe000000000000004c4000002,  // binomial s4, bits=4
      126'h1fc3f27fe000000000838200000c88b4,  // base_multiply w11, s8, w2, w3
      126'h1fc3f1ffe00000000085848b000c98b4,  // base_multiply w11, s9, w4, w5, w11
      126'h1fc3f17fe00000000087868b000ca8b4,  // base_multiply w11, s10, w6, w7, w11
      126'h1fc3f0ffe00000000089888b000cb8b4,  // base_multiply w11, s11, w8, w9, w11
      126'h1fc3ffffe00000000000000070a8b8b1,  // inverse_ntt w11, w11, inverse, layers=7
      126'h1fc3f07fe0000000000000c40118b8b2,  // scale w11, w11, untwist, s4
      126'h27fe0afc000000000000000b8b058941,  // compress [2368:2720], w11, bits=11
      126'h0fffffffe0000000000008000c021820,  // absorb SHAKE128, [1536:1568], suffix=0300
      126'h17feefffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe0000000000008040c021820,  // absorb SHAKE128, [1536:1568], suffix=0301
      126'h17fecfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe0000000000008080c021820,  // absorb SHAKE128, [1536:1568], suffix=0302
      126'h17febfffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe00000000000080c0c021820,  // absorb SHAKE128, [1536:1568], suffix=0303
      126'h17feafffe00000000000000cc0000001,  // uniform s0, bits=12
      126'h0ffffcffe0000000000004001c023330,  // absorb SHAKE256, [3264:3296], suffix=07
      126'h17fe9fffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1fc3f27fe000000000838200000c58a4,  // base_multiply w10, s5, w2, w3
      126'h1fc3f1ffe00000000085848a000c68a4,  // base_multiply w10, s6, w4, w5, w10
      126'h1fc3f17fe00000000087868a000c78a4,  // base_multiply w10, s7, w6, w7, w10
      126'h1fc3f0ffe00000000089888a000c08a4,  // base_multiply w10, s0, w8, w9, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c10118a8a2,  // scale w10, w10, untwist, s1
      126'h27fe0d7c000000000000000b8a058aa1,  // compress [2720:3072], w10, bits=11
      126'h0fc7ffffe00000000000100000161a00,  // absorb SHA3_256, [1664:2016], more
      126'h0fc5ffffe00000000000100000161f80,  // absorb SHA3_256, [2016:2368], more
      126'h0fc3ffffe00000000000100000162500,  // absorb SHA3_256, [2368:2720], more
      126'h0fc1ffffe00000000000100000162a80,  // absorb SHA3_256, [2720:3072], more
      126'h0fc9ffffe000000000000000000a3000,  // absorb SHA3_256, [3072:3232]
      126'h17c1ff94000000000000000000008cc0,  // squeeze [3264:3296]
      126'h0ffff07fe000000000000000000432b0,  // absorb SHAKE256, [3232:3296]
      126'h17c1fffc000000000000000000008ce0,  // squeeze [3296:3328]
      126'h07c7ffffe000000002c3400000000002,  // store [1664:2016]
      126'h07c5ffffe000000002c3f00000000002,  // store [2016:2368]
      126'h07c3ffffe000000002c4a00000000002,  // store [2368:2720]
      126'h07c1ffffe000000002c5500000000002,  // store [2720:3072]
      126'h07c9ffffe00000000146000000000002,  // store [3072:3232]
      126'h07fff07fe00000000046700000000002,  // store [3296:3328]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000068080,  // KYBER_1024 DECAPS: set MODULUS, value=3329
      126'h37ffffffe00000000000000054798090,  // set INVERSE, value=11072257
      126'h37ffffffe0000000000000004ebedda0,  // set RECIPROCAL, value=10321339
      126'h07ffffffe000000000000000214a0000,  // load [0:4736], output_length=33
      126'h17ffffffe0000000000b000bc0000004,  // decompress s0, [0:352], bits=11
      126'h1ffff07fe000000000000000700c0820,  // ntt w2, s0, forward, layers=7
      126'h1fffffffe00000000000000000782833,  // scale_odd w3, w2, pair_roots
      126'h17ffffffe0000000000b02cbc1000004,  // decompress s1, [352:704], bits=11
      126'h1ffff07fe000000000000000700c1840,  // ntt w4, s1, forward, layers=7
      126'h1fffffffe00000000000000000784853,  // scale_odd w5, w4, pair_roots
      126'h17ffffffe0000000000b058bc2000004,  // decompress s2, [704:1056], bits=11
      126'h1ffff07fe000000000000000700c2860,  // ntt w6, s2, forward, layers=7
      126'h1fffffffe00000000000000000786873,  // scale_odd w7, w6, pair_roots
      126'h17ffffffe0000000000b084bc3000004,  // decompress s3, [1056:1408], bits=11
      126'h1ffff07fe000000000000000700c3880,  // ntt w8, s3, forward, layers=7
      126'h1fffffffe00000000000000000788893,  // scale_odd w9, w8, pair_roots
      126'h17ffffffe000000000050b05c4000004,  // decompress s4, [1408:1568], bits=5
      126'h17ffffffe0000000000c0c4cc5000003,  // unpack s5, [1568:1952], bits=12
      126'h17ffffffe0000000000c0f4cc6000003,  // unpack s6, [1952:2336], bits=12
      126'h17ffffffe0000000000c124cc7000003,  // unpack s7, [2336:2720], bits=12
      126'h17ffffffe0000000000c154cc8000003,  // unpack s8, [2720:3104], bits=12
      126'h1ffff1ffe000000000838200000c58a4,  // base_multiply w10, s5, w2, w3
      126'h1ffff17fe00000000085848a000c68a4,  // base_multiply w10, s6, w4, w5, w10
      126'h1ffff0ffe00000000087868a000c78a4,  // base_multiply w10, s7, w6, w7, w10
      126'h1ffff07fe00000000089888a000c88a4,  // base_multiply w10, s8, w8, w9, w10
      126'h1fffffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1ffff27fe0000000000000c40158a8a2,  // scale w10, w10, minus_untwist, s4
      126'h0fffffffe00000000000000000620000,  // absorb SHA3_256, [0:1568]
      126'h17fffffc000000000000000000009280,  // squeeze [4736:4768]
      126'h0ffff07fe000000000000000000449b0,  // absorb SHAKE256, [4704:4768]
      126'h17fffffc0000000000000000000092a0,  // squeeze [4768:4800]
      126'h17ffffffe0000000000c184cc9000003,  // unpack s9, [3104:3488], bits=12
      126'h17ffffffe0000000000c1b4cca000003,  // unpack s10, [3488:3872], bits=12
      126'h17ffffffe0000000000c1e4ccb000003,  // unpack s11, [3872:4256], bits=12
      126'h17fedfffe0000000000c214cc0000003,  // unpack s0, [4256:4640], bits=12
      126'h27fe027c00000000000000018a0092c1,  // compress [4800:4832], w10, bits=1
      126'h0fc1ffffe00000000000100000024b10,  // absorb SHA3_512, [4800:4832], more
      126'h0fffffffe00000000000000000024910,  // absorb SHA3_512, [4672:4704]
      126'h17c1fffc0000000000000000000112e0,  // squeeze [4832:4896]
      126'h0ffff07fe00000000000100000024bb0,  // absorb SHAKE256, [4832:4864], more
      126'h0ffff37fe00000000000000000024a30,  // absorb SHAKE256, [4736:4768]
      126'h17c1fffc000000000000000000009320,  // squeeze [4896:4928]
      126'h0ffff0ffe00000000000040000024c30,  // absorb SHAKE256, [4864:4896], suffix=00
      126'h17febfffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1ffff07fe000000000000000700c18b0,  // ntt w11, s1, forward, layers=7
      126'h1fffffffe0000000000000000078b823,  // scale_odd w2, w11, pair_roots
      126'h0ffff17fe00000000000040004024c30,  // absorb SHAKE256, [4864:4896], suffix=01
      126'h17febfffe000000000000004c2000002,  // binomial s2, bits=4
      126'h1ffff07fe000000000000000700c2830,  // ntt w3, s2, forward, layers=7
      126'h1fffffffe00000000000000000783843,  // scale_odd w4, w3, pair_roots
      126'h0ffff1ffe00000000000040008024c30,  // absorb SHAKE256, [4864:4896], suffix=02
      126'h17febfffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1ffff07fe000000000000000700c3850,  // ntt w5, s3, forward, layers=7
      126'h1fffffffe00000000000000000785863,  // scale_odd w6, w5, pair_roots
      126'h0ffff27fe0000000000004000c024c30,  // absorb SHAKE256, [4864:4896], suffix=03
      126'h17febfffe000000000000004c5000002,  // binomial s5, bits=4
      126'h1ffff07fe000000000000000700c5870,  // ntt w7, s5, forward, layers=7
      126'h1fffffffe00000000000000000787883,  // scale_odd w8, w7, pair_roots
      126'h0ffff2ffe00000000000040020024c30,  // absorb SHAKE256, [4864:4896], suffix=08
      126'h17fecfffe000000000000004c6000002,  // binomial s6, bits=4
      126'h17c0bfffe000000000012581c7000004,  // decompress s7, [4800:4832], bits=1
      126'h1ffff5ffe000000000828b00000c9894,  // base_multiply w9, s9, w11, w2
      126'h1ffff57fe000000000848389000ca894,  // base_multiply w9, s10, w3, w4, w9
      126'h1ffff4ffe000000000868589000cb894,  // base_multiply w9, s11, w5, w6, w9
      126'h1ffff47fe000000000888789000c0894,  // base_multiply w9, s0, w7, w8, w9
      126'h1fffffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1ffff0ffe0000000000000c601189892,  // scale w9, w9, untwist, s6
      126'h1ffff07fe000000000000089013c7892,  // scale w9, s7, one, w9
      126'h27fe037c000000000000000589028ba1,  // compress [2976:3136], w9, bits=5
      126'h0fffffffe000000000000800000248a0,  // absorb SHAKE128, [4640:4672], suffix=0000
      126'h17ff1fffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe000000000000804000248a0,  // absorb SHAKE128, [4640:4672], suffix=0001
      126'h17feffffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0fffffffe000000000000808000248a0,  // absorb SHAKE128, [4640:4672], suffix=0002
      126'h17feefffe00000000000000cc1000001,  // uniform s1, bits=12
      126'h0fffffffe00000000000080c000248a0,  // absorb SHAKE128, [4640:4672], suffix=0003
      126'h17fecfffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0ffff5ffe00000000000040010024c30,  // absorb SHAKE256, [4864:4896], suffix=04
      126'h17feafffe000000000000004c3000002,  // binomial s3, bits=4
      126'h1fc3f27fe000000000828b00000c88a4,  // base_multiply w10, s8, w11, w2
      126'h1fc3f1ffe00000000084838a000c48a4,  // base_multiply w10, s4, w3, w4, w10
      126'h1fc3f17fe00000000086858a000c18a4,  // base_multiply w10, s1, w5, w6, w10
      126'h1fc3f0ffe00000000088878a000c28a4,  // base_multiply w10, s2, w7, w8, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c30118a8a2,  // scale w10, w10, untwist, s3
      126'h27fe05fc000000000000000b8a058621,  // compress [1568:1920], w10, bits=11
      126'h0fffffffe000000000000800040248a0,  // absorb SHAKE128, [4640:4672], suffix=0100
      126'h17feefffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe000000000000804040248a0,  // absorb SHAKE128, [4640:4672], suffix=0101
      126'h17fecfffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0fffffffe000000000000808040248a0,  // absorb SHAKE128, [4640:4672], suffix=0102
      126'h17febfffe00000000000000cca000001,  // uniform s10, bits=12
      126'h0fffffffe00000000000080c040248a0,  // absorb SHAKE128, [4640:4672], suffix=0103
      126'h17feafffe00000000000000ccb000001,  // uniform s11, bits=12
      126'h0ffff87fe00000000000040014024c30,  // absorb SHAKE256, [4864:4896], suffix=05
      126'h17fe9fffe000000000000004c0000002,  // binomial s0, bits=4
      126'h1fc3f27fe000000000828b00000c5894,  // base_multiply w9, s5, w11, w2
      126'h1fc3f1ffe000000000848389000c9894,  // base_multiply w9, s9, w3, w4, w9
      126'h1fc3f17fe000000000868589000ca894,  // base_multiply w9, s10, w5, w6, w9
      126'h1fc3f0ffe000000000888789000cb894,  // base_multiply w9, s11, w7, w8, w9
      126'h1fc3ffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1fc3f07fe0000000000000c001189892,  // scale w9, w9, untwist, s0
      126'h27fe087c000000000000000b89058781,  // compress [1920:2272], w9, bits=11
      126'h0fffffffe000000000000800080248a0,  // absorb SHAKE128, [4640:4672], suffix=0200
      126'h17fedfffe00000000000000cc6000001,  // uniform s6, bits=12
      126'h0fffffffe000000000000804080248a0,  // absorb SHAKE128, [4640:4672], suffix=0201
      126'h17fecfffe00000000000000cc7000001,  // uniform s7, bits=12
      126'h0fffffffe000000000000808080248a0,  // absorb SHAKE128, [4640:4672], suffix=0202
      126'h17febfffe00000000000000cc8000001,  // uniform s8, bits=12
      126'h0fffffffe00000000000080c080248a0,  // absorb SHAKE128, [4640:4672], suffix=0203
      126'h17feafffe00000000000000cc4000001,  // uniform s4, bits=12
      126'h0ffffaffe00000000000040018024c30,  // absorb SHAKE256, [4864:4896], suffix=06
      126'h17fe9fffe000000000000004c1000002,  // binomial s1, bits=4
      126'h1fc3f27fe000000000828b00000c68a4,  // base_multiply w10, s6, w11, w2
      126'h1fc3f1ffe00000000084838a000c78a4,  // base_multiply w10, s7, w3, w4, w10
      126'h1fc3f17fe00000000086858a000c88a4,  // base_multiply w10, s8, w5, w6, w10
      126'h1fc3f0ffe00000000088878a000c48a4,  // base_multiply w10, s4, w7, w8, w10
      126'h1fc3ffffe00000000000000070a8a8a1,  // inverse_ntt w10, w10, inverse, layers=7
      126'h1fc3f07fe0000000000000c10118a8a2,  // scale w10, w10, untwist, s1
      126'h27fe0afc000000000000000b8a0588e1,  // compress [2272:2624], w10, bits=11
      126'h0fffffffe0000000000008000c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0300
      126'h17feefffe00000000000000cc2000001,  // uniform s2, bits=12
      126'h0fffffffe0000000000008040c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0301
      126'h17fecfffe00000000000000cc3000001,  // uniform s3, bits=12
      126'h0fffffffe0000000000008080c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0302
      126'h17febfffe00000000000000cc5000001,  // uniform s5, bits=12
      126'h0fffffffe00000000000080c0c0248a0,  // absorb SHAKE128, [4640:4672], suffix=0303
      126'h17feafffe00000000000000cc9000001,  // uniform s9, bits=12
      126'h0ffffd7fe0000000000004001c024c30,  // absorb SHAKE256, [4864:4896], suffix=07
      126'h17fe9fffe000000000000004ca000002,  // binomial s10, bits=4
      126'h1fc3f27fe000000000828b00000c2894,  // base_multiply w9, s2, w11, w2
      126'h1fc3f1ffe000000000848389000c3894,  // base_multiply w9, s3, w3, w4, w9
      126'h1fc3f17fe000000000868589000c5894,  // base_multiply w9, s5, w5, w6, w9
      126'h1fc3f0ffe000000000888789000c9894,  // base_multiply w9, s9, w7, w8, w9
      126'h1fc3ffffe00000000000000070a89891,  // inverse_ntt w9, w9, inverse, layers=7
      126'h1fc3f07fe0000000000000ca01189892,  // scale w9, w9, untwist, s10
      126'h27fe0d7c000000000000000b89058a41,  // compress [2624:2976], w9, bits=11
      126'h07c9ffffe000145d0142c20000000001,  // compare DIFFERS, [1408:1568], [2976:3136]
      126'h07c7ffffe0002c3102c0020000000001,  // compare DIFFERS, [0:352], [1568:1920]
      126'h07c5ffffe0002c3c02c0b20000000001,  // compare DIFFERS, [352:704], [1920:2272]
      126'h07c3ffffe0002c4702c1620000000001,  // compare DIFFERS, [704:1056], [2272:2624]
      126'h07c1ffffe0002c5202c2120000000001,  // compare DIFFERS, [1056:1408], [2624:2976]
      126'h07fffd7fe00004950049900000000003,  // select [4896:4928], [4768:4800]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_44 KEYGEN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000000100030,  // set STEP, value=8192
      126'h37ffffffe00000000000000000020040,  // set STEPS, value=1024
      126'h37ffffffe00000000000000001ffffa0,  // set RECIPROCAL, value=262143
      126'h07ffffffe00000000000000f21008000,  // load [0:32], output_length=3873
      126'h0fffffffe00000000000081010020030,  // absorb SHAKE256, [0:32], suffix=0404
      126'h17fffffc000000000000000000020020,  // squeeze [32:160]
      126'h0ffff07fe00000000000080000040130,  // absorb SHAKE256, [64:128], suffix=0000
      126'h17ffffffe000000008000004c0000007,  // small s0, bound=2, bits=4
      126'h1ffff07fe000000000000000017c0822,  // scale w2, s0, one
      126'h27fe00fc0000000208000083000180e2,  // encode [224:320], bits=3, bound=2, w2
      126'h1ffff07fe000000000000000819c0830,  // ntt w3, s0, forward, layers=8
      126'h0ffff0ffe00000000000080004040130,  // absorb SHAKE256, [64:128], suffix=0100
      126'h17ffffffe000000008000004c1000007,  // small s1, bound=2, bits=4
      126'h1ffff07fe000000000000000017c1842,  // scale w4, s1, one
      126'h27fe017c000000021000008300018142,  // encode [320:416], bits=3, bound=2, w4
      126'h1ffff07fe000000000000000819c1850,  // ntt w5, s1, forward, layers=8
      126'h0ffff17fe00000000000080008040130,  // absorb SHAKE256, [64:128], suffix=0200
      126'h17ffffffe000000008000004c2000007,  // small s2, bound=2, bits=4
      126'h1ffff07fe000000000000000017c2862,  // scale w6, s2, one
      126'h27fe01fc0000000218000083000181a2,  // encode [416:512], bits=3, bound=2, w6
      126'h1ffff07fe000000000000000819c2870,  // ntt w7, s2, forward, layers=8
      126'h0ffff1ffe0000000000008000c040130,  // absorb SHAKE256, [64:128], suffix=0300
      126'h17ffffffe000000008000004c3000007,  // small s3, bound=2, bits=4
      126'h1ffff07fe000000000000000017c3882,  // scale w8, s3, one
      126'h27fe027c000000022000008300018202,  // encode [512:608], bits=3, bound=2, w8
      126'h1ffff07fe000000000000000819c3890,  // ntt w9, s3, forward, layers=8
      126'h0ffff27fe00000000000080010040130,  // absorb SHAKE256, [64:128], suffix=0400
      126'h17ffffffe000000008000004c4000007,  // small s4, bound=2, bits=4
      126'h1ffff07fe000000000000000017c48a2,  // scale w10, s4, one
      126'h27fe02fc000000022800008300018262,  // encode [608:704], bits=3, bound=2, w10
      126'h0ffff2ffe000000000000800000200a0,  // absorb SHAKE128, [32:64], suffix=0000
      126'h17ffffffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0ffff37fe000000000000800040200a0,  // absorb SHAKE128, [32:64], suffix=0100
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0ffff3ffe000000000000800080200a0,  // absorb SHAKE128, [32:64], suffix=0200
      126'h17ffffffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0ffff47fe0000000000008000c0200a0,  // absorb SHAKE128, [32:64], suffix=0300
      126'h17ffffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h1ffff1ffe000000000008300000c58b5,  // multiply w11, s5, w3
      126'h1ffff17fe00000000000858b000c68b5,  // multiply w11, s6, w5, w11
      126'h1ffff0ffe00000000000878b000c78b5,  // multiply w11, s7, w7, w11
      126'h1ffff07fe00000000000898b000c88b5,  // multiply w11, s8, w9, w11
      126'h1fffffffe0000000000000008218b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1ffff27fe0000000000000c40298b8b2,  // scale w11, w11, untwist, s4
      126'h27fe04fc000000000000000a8b050a63,  // encode_high [2656:2976], bits=10, w11
      126'h27fe04fc000000000004000d8b0683e2,  // encode [992:1408], bits=13, bound=4096, w11
      126'h0ffff4ffe00000000000080014040130,  // absorb SHAKE256, [64:128], suffix=0500
      126'h17ffffffe000000008000004c9000007,  // small s9, bound=2, bits=4
      126'h1fcdf07fe000000000000000017c9822,  // scale w2, s9, one
      126'h27fe057c0000000208000083000182c2,  // encode [704:800], bits=3, bound=2, w2
      126'h0ffff57fe000000000000804000200a0,  // absorb SHAKE128, [32:64], suffix=0001
      126'h17ffffffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0ffff5ffe000000000000804040200a0,  // absorb SHAKE128, [32:64], suffix=0101
      126'h17ffffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0ffff67fe000000000000804080200a0,  // absorb SHAKE128, [32:64], suffix=0201
      126'h17feefffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0ffff6ffe0000000000008040c0200a0,  // absorb SHAKE128, [32:64], suffix=0301
      126'h17fecfffe000000000000017c1000001,  // uniform s1, bits=23
      126'h1fcdf1ffe000000000008300000ca845,  // multiply w4, s10, w3
      126'h1fcdf17fe000000000008584000cb845,  // multiply w4, s11, w5, w4
      126'h1fcdf0ffe000000000008784000c0845,  // multiply w4, s0, w7, w4
      126'h1fcdf07fe000000000008984000c1845,  // multiply w4, s1, w9, w4
      126'h1fcdffffe00000000000000082184841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fcdf27fe0000000000000c902984842,  // scale w4, w4, untwist, s9
      126'h27fe077c000000000000000a84050ba3,  // encode_high [2976:3296], bits=10, w4
      126'h27fe077c000000000004000d84068582,  // encode [1408:1824], bits=13, bound=4096, w4
      126'h0ffff77fe00000000000080018040130,  // absorb SHAKE256, [64:128], suffix=0600
      126'h17ff0fffe000000008000004c2000007,  // small s2, bound=2, bits=4
      126'h1fcff07fe000000000000000017c2862,  // scale w6, s2, one
      126'h27fe07fc000000021800008300018322,  // encode [800:896], bits=3, bound=2, w6
      126'h0ffff7ffe000000000000808000200a0,  // absorb SHAKE128, [32:64], suffix=0002
      126'h17feffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0ffff87fe000000000000808040200a0,  // absorb SHAKE128, [32:64], suffix=0102
      126'h17fedfffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0ffff8ffe000000000000808080200a0,  // absorb SHAKE128, [32:64], suffix=0202
      126'h17fecfffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0ffff97fe0000000000008080c0200a0,  // absorb SHAKE128, [32:64], suffix=0302
      126'h17febfffe000000000000017c7000001,  // uniform s7, bits=23
      126'h1fcff1ffe000000000008300000c3885,  // multiply w8, s3, w3
      126'h1fcff17fe000000000008588000c5885,  // multiply w8, s5, w5, w8
      126'h1fcff0ffe000000000008788000c6885,  // multiply w8, s6, w7, w8
      126'h1fcff07fe000000000008988000c7885,  // multiply w8, s7, w9, w8
      126'h1fcfffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fcff27fe0000000000000c202988882,  // scale w8, w8, untwist, s2
      126'h27fe09fc000000000000000a88050ce3,  // encode_high [3296:3616], bits=10, w8
      126'h27fe09fc000000000004000d88068722,  // encode [1824:2240], bits=13, bound=4096, w8
      126'h0ffff9ffe0000000000008001c040130,  // absorb SHAKE256, [64:128], suffix=0700
      126'h17ff0fffe000000008000004c8000007,  // small s8, bound=2, bits=4
      126'h1fd1f07fe000000000000000017c88a2,  // scale w10, s8, one
      126'h27fe0a7c000000022800008300018382,  // encode [896:992], bits=3, bound=2, w10
      126'h0ffffa7fe00000000000080c000200a0,  // absorb SHAKE128, [32:64], suffix=0003
      126'h17feffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0ffffaffe00000000000080c040200a0,  // absorb SHAKE128, [32:64], suffix=0103
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0ffffb7fe00000000000080c080200a0,  // absorb SHAKE128, [32:64], suffix=0203
      126'h17fecfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0ffffbffe00000000000080c0c0200a0,  // absorb SHAKE128, [32:64], suffix=0303
      126'h17febfffe000000000000017c0000001,  // uniform s0, bits=23
      126'h1fcff1ffe000000000008300000c48b5,  // multiply w11, s4, w3
      126'h1fcff17fe00000000000858b000ca8b5,  // multiply w11, s10, w5, w11
      126'h1fcff0ffe00000000000878b000cb8b5,  // multiply w11, s11, w7, w11
      126'h1fcff07fe00000000000898b000c08b5,  // multiply w11, s0, w9, w11
      126'h1fcfffffe0000000000000008218b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fcff27fe0000000000000c80298b8b2,  // scale w11, w11, untwist, s8
      126'h27fe0c7c000000000000000a8b050e23,  // encode_high [3616:3936], bits=10, w11
      126'h27fe0c7c000000000004000d8b0688c2,  // encode [2240:2656], bits=13, bound=4096, w11
      126'h0ffffc7fe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fd5ffffe000000000001000001429b0,  // absorb SHAKE256, [2656:2976], more
      126'h0fcfffffe00000000000100000142eb0,  // absorb SHAKE256, [2976:3296], more
      126'h0fc9ffffe000000000001000001433b0,  // absorb SHAKE256, [3296:3616], more
      126'h0fc3ffffe000000000000000001438b0,  // absorb SHAKE256, [3616:3936]
      126'h17c1fffc0000000000000000000100a0,  // squeeze [160:224]
      126'h07fffcffe00000000040100000000002,  // store [32:64]
      126'h07d5ffffe00000000285300000000002,  // store [2656:2976]
      126'h07cfffffe00000000285d00000000002,  // store [2976:3296]
      126'h07c9ffffe00000000286700000000002,  // store [3296:3616]
      126'h07c3ffffe00000000287100000000002,  // store [3616:3936]
      126'h07fffcffe00000000040100000000002,  // store [32:64]
      126'h07c1f07fe000000013c0400000000002,  // store [128:2656]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_44 SIGN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000001740030,  // set STEP, value=190464
      126'h37ffffffe00000000000000000001640,  // set STEPS, value=44
      126'h37ffffffe000000000000000001605a0,  // set RECIPROCAL, value=11275
      126'h07ffffffe0000000000000098129c000,  // load [0:2672], output_length=2433
      126'h17ffffffe000000008030103c0000005,  // decode s0, [128:224], bits=3, bound=2
      126'h1ffff07fe000000000000000819c0820,  // ntt w2, s0, forward, layers=8
      126'h17ffffffe0000000080301c3c1000005,  // decode s1, [224:320], bits=3, bound=2
      126'h1ffff07fe000000000000000819c1830,  // ntt w3, s1, forward, layers=8
      126'h17ffffffe000000008030283c2000005,  // decode s2, [320:416], bits=3, bound=2
      126'h1ffff07fe000000000000000819c2840,  // ntt w4, s2, forward, layers=8
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000000000012981,  // control [2656:2672]
      126'h0fffffffe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fffffffe00000000000100000022930,  // absorb SHAKE256, [2624:2656], more
      126'h0fffffffe00000000000000000042830,  // absorb SHAKE256, [2560:2624]
      126'h17fffffc000000000000000000010a70,  // squeeze [2672:2736]
      126'h0ffff07fe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c7000006,  // mask s7, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c7850,  // ntt w5, s7, forward, layers=8
      126'h0ffff0ffe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c8000006,  // mask s8, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c8860,  // ntt w6, s8, forward, layers=8
      126'h0ffff17fe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c9000006,  // mask s9, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c9870,  // ntt w7, s9, forward, layers=8
      126'h0ffff1ffe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012ca000006,  // mask s10, bits=18, bound=131072
      126'h1ffff07fe000000000000000819ca880,  // ntt w8, s10, forward, layers=8
      126'h17ffffffe000000008030343cb000005,  // decode s11, [416:512], bits=3, bound=2
      126'h1ffff07fe000000000000000819cb890,  // ntt w9, s11, forward, layers=8
      126'h17ffffffe000000008030403cc000005,  // decode s12, [512:608], bits=3, bound=2
      126'h1ffff07fe000000000000000819cc8a0,  // ntt w10, s12, forward, layers=8
      126'h17ffffffe0000000080304c3cd000005,  // decode s13, [608:704], bits=3, bound=2
      126'h1ffff07fe000000000000000819cd8b0,  // ntt w11, s13, forward, layers=8
      126'h1ffff5ffe000000000008500000c38c5,  // multiply w12, s3, w5
      126'h1ffff57fe00000000000868c000c48c5,  // multiply w12, s4, w6, w12
      126'h1ffff4ffe00000000000878c000c58c5,  // multiply w12, s5, w7, w12
      126'h1ffff47fe00000000000888c000c68c5,  // multiply w12, s6, w8, w12
      126'h1fffffffe0000000000000008218c8c1,  // inverse_ntt w12, w12, inverse, layers=8
      126'h1fffffffe0000000000000000298c8c2,  // scale w12, w12, untwist
      126'h27fe03fc00000000000000068c030ab3,  // encode_high [2736:2928], bits=6, w12
      126'h17ffffffe000000008030583ce000005,  // decode s14, [704:800], bits=3, bound=2
      126'h1ffff07fe000000000000000819ce8d0,  // ntt w13, s14, forward, layers=8
      126'h17ffffffe000000008030643cf000005,  // decode s15, [800:896], bits=3, bound=2
      126'h1ffff07fe000000000000000819cf8e0,  // ntt w14, s15, forward, layers=8
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ffffffe000000000000017d0000001,  // uniform s16, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ffffffe000000000000017d1000001,  // uniform s17, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17ffffffe000000000000017d2000001,  // uniform s18, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17ffffffe000000000000017d3000001,  // uniform s19, bits=23
      126'h1ffff1ffe000000000008500000d08f5,  // multiply w15, s16, w5
      126'h1ffff17fe00000000000868f000d18f5,  // multiply w15, s17, w6, w15
      126'h1ffff0ffe00000000000878f000d28f5,  // multiply w15, s18, w7, w15
      126'h1ffff07fe00000000000888f000d38f5,  // multiply w15, s19, w8, w15
      126'h1fffffffe0000000000000008218f8f1,  // inverse_ntt w15, w15, inverse, layers=8
      126'h1fffffffe0000000000000000298f8f2,  // scale w15, w15, untwist
      126'h27fe06fc00000000000000068f030b73,  // encode_high [2928:3120], bits=6, w15
      126'h17ffffffe0000040000d070dd4000005,  // decode s20, [896:1312], bits=13, bound=4096
      126'h1ffff07fe000000000000000819d4900,  // ntt w16, s20, forward, layers=8
      126'h17ff8fffe0000040000d0a4dc0000005,  // decode s0, [1312:1728], bits=13, bound=4096
      126'h1ffff07fe000000000000000819c0910,  // ntt w17, s0, forward, layers=8
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff8fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff7fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17ff2fffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17ff1fffe000000000000017cc000001,  // uniform s12, bits=23
      126'h1ffff1ffe000000000008500000c1925,  // multiply w18, s1, w5
      126'h1ffff17fe000000000008692000c2925,  // multiply w18, s2, w6, w18
      126'h1ffff0ffe000000000008792000cb925,  // multiply w18, s11, w7, w18
      126'h1ffff07fe000000000008892000cc925,  // multiply w18, s12, w8, w18
      126'h1fffffffe00000000000000082192921,  // inverse_ntt w18, w18, inverse, layers=8
      126'h1fffffffe00000000000000002992922,  // scale w18, w18, untwist
      126'h27fe09fc000000000000000692030c33,  // encode_high [3120:3312], bits=6, w18
      126'h17ff6fffe0000040000d0d8dcd000005,  // decode s13, [1728:2144], bits=13, bound=4096
      126'h1ffff07fe000000000000000819cd930,  // ntt w19, s13, forward, layers=8
      126'h17ff0fffe0000040000d10cdce000005,  // decode s14, [2144:2560], bits=13, bound=4096
      126'h1ffff07fe000000000000000819ce940,  // ntt w20, s14, forward, layers=8
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff0fffe000000000000017cf000001,  // uniform s15, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17fe9fffe000000000000017d4000001,  // uniform s20, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17fe8fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17fe1fffe000000000000017cd000001,  // uniform s13, bits=23
      126'h1ffff1ffe000000000008500000cf955,  // multiply w21, s15, w5
      126'h1ffff17fe000000000008695000d4955,  // multiply w21, s20, w6, w21
      126'h1ffff0ffe000000000008795000c0955,  // multiply w21, s0, w7, w21
      126'h1ffff07fe000000000008895000cd955,  // multiply w21, s13, w8, w21
      126'h1fffffffe00000000000000082195951,  // inverse_ntt w21, w21, inverse, layers=8
      126'h1fffffffe00000000000000002995952,  // scale w21, w21, untwist
      126'h27fe0cfc000000000000000695030cf3,  // encode_high [3312:3504], bits=6, w21
      126'h0fffffffe00000000000100000042830,  // absorb SHAKE256, [2560:2624], more
      126'h0fc7ffffe000000000001000000c2af0,  // absorb SHAKE256, [2736:2928], more
      126'h0fc5ffffe000000000001000000c2df0,  // absorb SHAKE256, [2928:3120], more
      126'h0fc3ffffe000000000001000000c30f0,  // absorb SHAKE256, [3120:3312], more
      126'h0fc1ffffe000000000000000000c33f0,  // absorb SHAKE256, [3312:3504]
      126'h17c1fffc000000000000000000008e30,  // squeeze [3632:3664]
      126'h37ffffffe00000000000021700000001,  // skip distance=46, unconditional
      126'h0ffffd7fe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c7000006,  // mask s7, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c7960,  // ntt w22, s7, forward, layers=8
      126'h0ffffdffe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c8000006,  // mask s8, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c8970,  // ntt w23, s8, forward, layers=8
      126'h0ffffe7fe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012c9000006,  // mask s9, bits=18, bound=131072
      126'h1ffff07fe000000000000000819c9980,  // ntt w24, s9, forward, layers=8
      126'h0ffffeffe000000000002000000429f0,  // absorb SHAKE256, [2672:2736], counted
      126'h17ffffffe000080000000012ca000006,  // mask s10, bits=18, bound=131072
      126'h1ffff07fe000000000000000819ca990,  // ntt w25, s10, forward, layers=8
      126'h1fc7ffffe000000000009600000c38c5,  // multiply w12, s3, w22
      126'h1fc7ffffe00000000000978c000c48c5,  // multiply w12, s4, w23, w12
      126'h1fc7ffffe00000000000988c000c58c5,  // multiply w12, s5, w24, w12
      126'h1fc7ffffe00000000000998c000c68c5,  // multiply w12, s6, w25, w12
      126'h1fc7ffffe0000000000000008218c8c1,  // inverse_ntt w12, w12, inverse, layers=8
      126'h1fc7ffffe0000000000000000298c8c2,  // scale w12, w12, untwist
      126'h27fe021c00000000000000068c030ab3,  // encode_high [2736:2928], bits=6, w12
      126'h1fc7fa7fe000000000009600000d08f5,  // multiply w15, s16, w22
      126'h1fc7f9ffe00000000000978f000d18f5,  // multiply w15, s17, w23, w15
      126'h1fc7f97fe00000000000988f000d28f5,  // multiply w15, s18, w24, w15
      126'h1fc7f8ffe00000000000998f000d38f5,  // multiply w15, s19, w25, w15
      126'h1fc7ffffe0000000000000008218f8f1,  // inverse_ntt w15, w15, inverse, layers=8
      126'h1fc7ffffe0000000000000000298f8f2,  // scale w15, w15, untwist
      126'h27fe021800000000000000068f030b73,  // encode_high [2928:3120], bits=6, w15
      126'h1fc7f77fe000000000009600000c1925,  // multiply w18, s1, w22
      126'h1fc7f6ffe000000000009792000c2925,  // multiply w18, s2, w23, w18
      126'h1fc7f67fe000000000009892000cb925,  // multiply w18, s11, w24, w18
      126'h1fc7f5ffe000000000009992000cc925,  // multiply w18, s12, w25, w18
      126'h1fc7ffffe00000000000000082192921,  // inverse_ntt w18, w18, inverse, layers=8
      126'h1fc7ffffe00000000000000002992922,  // scale w18, w18, untwist
      126'h27fe0214000000000000000692030c33,  // encode_high [3120:3312], bits=6, w18
      126'h1fc7f47fe000000000009600000cf955,  // multiply w21, s15, w22
      126'h1fc7f3ffe000000000009795000d4955,  // multiply w21, s20, w23, w21
      126'h1fc7f37fe000000000009895000c0955,  // multiply w21, s0, w24, w21
      126'h1fc7f2ffe000000000009995000cd955,  // multiply w21, s13, w25, w21
      126'h1fc7ffffe00000000000000082195951,  // inverse_ntt w21, w21, inverse, layers=8
      126'h1fc7ffffe00000000000000002995952,  // scale w21, w21, untwist
      126'h27fe0210000000000000000695030cf3,  // encode_high [3312:3504], bits=6, w21
      126'h0fffffffe00000000000100000042830,  // absorb SHAKE256, [2560:2624], more
      126'h0fc7ffffe000000000001000000c2af0,  // absorb SHAKE256, [2736:2928], more
      126'h0fc5ffffe000000000001000000c2df0,  // absorb SHAKE256, [2928:3120], more
      126'h0fc3ffffe000000000001000000c30f0,  // absorb SHAKE256, [3120:3312], more
      126'h0fc1ffffe000000000000000000c33f0,  // absorb SHAKE256, [3312:3504]
      126'h17c1fffc000000000000000000008e30,  // squeeze [3632:3664]
      126'h0ffff07fe000000000000000000238f0,  // absorb SHAKE256, [3632:3664]
      126'h17ffffffe009c00000000000ce000008,  // ball s14, weight=39
      126'h1ffff07fe000000000000000819ce9a0,  // ntt w26, s14, forward, layers=8
      126'h1fffffffe000000000008a000009a855,  // multiply w5, w26, w10
      126'h1fffffffe00000000000000082185851,  // inverse_ntt w5, w5, inverse, layers=8
      126'h1fffffffe00000000000000002b85852,  // scale w5, w5, minus_untwist
      126'h27fe0fffe0000002145cec408c000004,  // check bound=95153, w12, w5
      126'h1fffffffe000000000008b000009a865,  // multiply w6, w26, w11
      126'h1fffffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fffffffe00000000000000002b86862,  // scale w6, w6, minus_untwist
      126'h27fe0fffe0000002185cec408f000004,  // check bound=95153, w15, w6
      126'h1fffffffe000000000008d000009a875,  // multiply w7, w26, w13
      126'h1fffffffe00000000000000082187871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe00000000000000002b87872,  // scale w7, w7, minus_untwist
      126'h27fe0fffe00000021c5cec4092000004,  // check bound=95153, w18, w7
      126'h1fffffffe000000000008e000009a885,  // multiply w8, w26, w14
      126'h1fffffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fffffffe00000000000000002b88882,  // scale w8, w8, minus_untwist
      126'h27fe0fffe0000002205cec4095000004,  // check bound=95153, w21, w8
      126'h37ffffffe00000000000001780000001,  // skip distance=47
      126'h1fffffffe0000000000082000009a965,  // multiply w22, w26, w2
      126'h1fffffffe00000000000000082196961,  // inverse_ntt w22, w22, inverse, layers=8
      126'h1ffff2ffe0000000000000c702996962,  // scale w22, w22, untwist, s7
      126'h27fe0fffe0000002587fec4000000004,  // check bound=130993, w22
      126'h1fffffffe0000000000083000009a975,  // multiply w23, w26, w3
      126'h1fffffffe00000000000000082197971,  // inverse_ntt w23, w23, inverse, layers=8
      126'h1ffff27fe0000000000000c802997972,  // scale w23, w23, untwist, s8
      126'h27fe0fffe00000025c7fec4000000004,  // check bound=130993, w23
      126'h1fffffffe0000000000084000009a985,  // multiply w24, w26, w4
      126'h1fffffffe00000000000000082198981,  // inverse_ntt w24, w24, inverse, layers=8
      126'h1ffff1ffe0000000000000c902998982,  // scale w24, w24, untwist, s9
      126'h27fe0fffe0000002607fec4000000004,  // check bound=130993, w24
      126'h1fffffffe0000000000089000009a995,  // multiply w25, w26, w9
      126'h1fffffffe00000000000000082199991,  // inverse_ntt w25, w25, inverse, layers=8
      126'h1ffff17fe0000000000000ca02999992,  // scale w25, w25, untwist, s10
      126'h27fe0fffe0000002647fec4000000004,  // check bound=130993, w25
      126'h37ffffffe00000000000000f00000001,  // skip distance=30
      126'h27fe90fc000000025880001200090e52,  // encode [3664:4240], bits=18, bound=131072, w22
      126'h1fc1ffffe0000000000090000009a965,  // multiply w22, w26, w16
      126'h1fc1ffffe00000000000000082196961,  // inverse_ntt w22, w22, inverse, layers=8
      126'h1fc1ffffe00000000000000002996962,  // scale w22, w22, untwist
      126'h27fe0fffe0000002585cffc000000004,  // check bound=95231, w22
      126'h1fd3ffffe00000000000008501796852,  // scale w5, w22, one, w5
      126'h27fe00fc14000002145d00018c008db5,  // make_hints [3504:3536], bound=95232, w12, w5, limit=80, bits=1
      126'h27fea0fc000000025c80001200091092,  // encode [4240:4816], bits=18, bound=131072, w23
      126'h1fc5ffffe0000000000091000009a965,  // multiply w22, w26, w17
      126'h1fc5ffffe00000000000000082196961,  // inverse_ntt w22, w22, inverse, layers=8
      126'h1fc5ffffe00000000000000002996962,  // scale w22, w22, untwist
      126'h27fe0fffe0000002585cffc000000004,  // check bound=95231, w22
      126'h1fd7ffffe00000000000008601796862,  // scale w6, w22, one, w6
      126'h27fe00fc14000002185d00018f008dd5,  // make_hints [3536:3568], bound=95232, w15, w6, limit=80, bits=1
      126'h27feb0fc0000000260800012000912d2,  // encode [4816:5392], bits=18, bound=131072, w24
      126'h1fc9ffffe0000000000093000009a855,  // multiply w5, w26, w19
      126'h1fc9ffffe00000000000000082185851,  // inverse_ntt w5, w5, inverse, layers=8
      126'h1fc9ffffe00000000000000002985852,  // scale w5, w5, untwist
      126'h27fe0fffe0000002145cffc000000004,  // check bound=95231, w5
      126'h1fdbffffe00000000000008701785872,  // scale w7, w5, one, w7
      126'h27fe00fc140000021c5d000192008df5,  // make_hints [3568:3600], bound=95232, w18, w7, limit=80, bits=1
      126'h27fec0fc000000026480001200091512,  // encode [5392:5968], bits=18, bound=131072, w25
      126'h1fcdffffe0000000000094000009a975,  // multiply w23, w26, w20
      126'h1fcdffffe00000000000000082197971,  // inverse_ntt w23, w23, inverse, layers=8
      126'h1fcdffffe00000000000000002997972,  // scale w23, w23, untwist
      126'h27fe0fffe00000025c5cffc000000004,  // check bound=95231, w23
      126'h1fdfffffe00000000000008801797882,  // scale w8, w23, one, w8
      126'h27fe00fc14000002205d000195008e15,  // make_hints [3600:3632], bound=95232, w21, w8, limit=80, bits=1
      126'h37ffffffe00000000000000080000001,  // skip distance=1
      126'h27fff0fc1400836c0000000000019756,  // pack_hints [5968:6064], [3504:3632], limit=80
      126'h37ffffffe00000000000003900000002,  // retry distance=114
      126'h07c1f0ffe00000001307180000000002,  // store [3632:6064]
      126'h07c3ffffe00800000000000000000004,  // verdict again
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_44 VERIFY: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000001740030,  // set STEP, value=190464
      126'h37ffffffe00000000000000000001640,  // set STEPS, value=44
      126'h37ffffffe000000000000000001605a0,  // set RECIPROCAL, value=11275
      126'h07ffffffe000000000000100017a8000,  // load [0:7840], output_length=1, tail
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h17ffffffe000080000120a92c4000005,  // decode s4, [1344:1920], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c4822,  // scale w2, s4, one
      126'h27fe0fffe0000002087fec4000000004,  // check bound=130993, w2
      126'h1ffff07fe000000000000000819c4830,  // ntt w3, s4, forward, layers=8
      126'h17ffffffe000080000120f12c5000005,  // decode s5, [1920:2496], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c5842,  // scale w4, s5, one
      126'h27fe0fffe0000002107fec4000000004,  // check bound=130993, w4
      126'h1ffff07fe000000000000000819c5850,  // ntt w5, s5, forward, layers=8
      126'h17ffffffe000080000121392c6000005,  // decode s6, [2496:3072], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c6862,  // scale w6, s6, one
      126'h27fe0fffe0000002187fec4000000004,  // check bound=130993, w6
      126'h1ffff07fe000000000000000819c6870,  // ntt w7, s6, forward, layers=8
      126'h17ffffffe000080000121812c7000005,  // decode s7, [3072:3648], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c7882,  // scale w8, s7, one
      126'h27fe0fffe0000002207fec4000000004,  // check bound=130993, w8
      126'h1ffff07fe000000000000000819c7890,  // ntt w9, s7, forward, layers=8
      126'h0fffffffe000000000000000000214b0,  // absorb SHAKE256, [1312:1344]
      126'h17ffffffe009c00000000000c8000008,  // ball s8, weight=39
      126'h1ffff07fe000000000000000819c88a0,  // ntt w10, s8, forward, layers=8
      126'h1fffffffe00000000000000002d8a8a2,  // scale w10, w10, minus_2_to_d
      126'h0fffffffe00000000000000000520030,  // absorb SHAKE256, [0:1312]
      126'h17fffffc000000000000000000010540,  // squeeze [1344:1408]
      126'h0ffff07fe00000000000100000041530,  // absorb SHAKE256, [1344:1408], more
      126'h0ffffffc000000000000400001003ab0,  // absorb SHAKE256, [3744:7840], tail
      126'h17fffffc000000000000000000010580,  // squeeze [1408:1472]
      126'h27fff07c1400639000000000000205c7,  // unpack_hints [1472:1600], [3648:3744], limit=80
      126'h17ffffffe0000000000a004ac9000003,  // unpack s9, [32:352], bits=10
      126'h1ffff07fe000000000000000819c98b0,  // ntt w11, s9, forward, layers=8
      126'h1fc9ffffe000000000008a000008b825,  // multiply w2, w11, w10
      126'h1fc9f5ffe000000000008382000c0825,  // multiply w2, s0, w3, w2
      126'h1fc9f57fe000000000008582000c1825,  // multiply w2, s1, w5, w2
      126'h1fc9f4ffe000000000008782000c2825,  // multiply w2, s2, w7, w2
      126'h1fc9f47fe000000000008982000c3825,  // multiply w2, s3, w9, w2
      126'h1fc9ffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fc9ffffe00000000000000002982822,  // scale w2, w2, untwist
      126'h27fe00fc000021700000000682030643,  // encode_high [1600:1792], bits=6, w2, [1472:1504]
      126'h17ffffffe0000000000a02caca000003,  // unpack s10, [352:672], bits=10
      126'h1fc9f07fe000000000000000819ca840,  // ntt w4, s10, forward, layers=8
      126'h1fc7ffffe000000000008a0000084865,  // multiply w6, w4, w10
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ffffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ff2fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17feefffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc7f1ffe000000000008386000cb865,  // multiply w6, s11, w3, w6
      126'h1fc7f17fe000000000008586000c4865,  // multiply w6, s4, w5, w6
      126'h1fc7f0ffe000000000008786000c5865,  // multiply w6, s5, w7, w6
      126'h1fc7f07fe000000000008986000c6865,  // multiply w6, s6, w9, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe037c000021780000000686030703,  // encode_high [1792:1984], bits=6, w6, [1504:1536]
      126'h17ff2fffe0000000000a054ac7000003,  // unpack s7, [672:992], bits=10
      126'h1fc7f07fe000000000000000819c7880,  // ntt w8, s7, forward, layers=8
      126'h1fffffffe000000000008a00000888b5,  // multiply w11, w8, w10
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff3fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff1fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17feefffe000000000000017c1000001,  // uniform s1, bits=23
      126'h1ffff1ffe00000000000838b000c88b5,  // multiply w11, s8, w3, w11
      126'h1ffff17fe00000000000858b000c98b5,  // multiply w11, s9, w5, w11
      126'h1ffff0ffe00000000000878b000c08b5,  // multiply w11, s0, w7, w11
      126'h1ffff07fe00000000000898b000c18b5,  // multiply w11, s1, w9, w11
      126'h1fffffffe0000000000000008218b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe0000000000000000298b8b2,  // scale w11, w11, untwist
      126'h27fe05fc00002180000000068b0307c3,  // encode_high [1984:2176], bits=6, w11, [1536:1568]
      126'h17ff3fffe0000000000a07cac2000003,  // unpack s2, [992:1312], bits=10
      126'h1fc5f07fe000000000000000819c2820,  // ntt w2, s2, forward, layers=8
      126'h1fcdffffe000000000008a0000082845,  // multiply w4, w2, w10
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff4fffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff1fffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17feefffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fcdf1ffe000000000008384000c3845,  // multiply w4, s3, w3, w4
      126'h1fcdf17fe000000000008584000ca845,  // multiply w4, s10, w5, w4
      126'h1fcdf0ffe000000000008784000cb845,  // multiply w4, s11, w7, w4
      126'h1fcdf07fe000000000008984000c4845,  // multiply w4, s4, w9, w4
      126'h1fcdffffe00000000000000082184841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fcdffffe00000000000000002984842,  // scale w4, w4, untwist
      126'h27fe087c000021880000000684030883,  // encode_high [2176:2368], bits=6, w4, [1568:1600]
      126'h0ffff87fe00000000000100000041630,  // absorb SHAKE256, [1408:1472], more
      126'h0fc7ffffe000000000001000000c1930,  // absorb SHAKE256, [1600:1792], more
      126'h0fc5ffffe000000000001000000c1c30,  // absorb SHAKE256, [1792:1984], more
      126'h0fc3ffffe000000000001000000c1f30,  // absorb SHAKE256, [1984:2176], more
      126'h0fc1ffffe000000000000000000c2230,  // absorb SHAKE256, [2176:2368]
      126'h17c1fffc000000000000000000008940,  // squeeze [2368:2400]
      126'h07c9f07fe000044a0042940000000001,  // compare REJECTED, [1312:1344], [2368:2400]
      126'h07c9ffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_44 VERIFY_MU: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000001740030,  // set STEP, value=190464
      126'h37ffffffe00000000000000000001640,  // set STEPS, value=44
      126'h37ffffffe000000000000000001605a0,  // set RECIPROCAL, value=11275
      126'h07ffffffe000000000000000013b8000,  // load [0:3808], output_length=1
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h17ffffffe000080000120a92c4000005,  // decode s4, [1344:1920], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c4822,  // scale w2, s4, one
      126'h27fe0fffe0000002087fec4000000004,  // check bound=130993, w2
      126'h1ffff07fe000000000000000819c4830,  // ntt w3, s4, forward, layers=8
      126'h17ffffffe000080000120f12c5000005,  // decode s5, [1920:2496], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c5842,  // scale w4, s5, one
      126'h27fe0fffe0000002107fec4000000004,  // check bound=130993, w4
      126'h1ffff07fe000000000000000819c5850,  // ntt w5, s5, forward, layers=8
      126'h17ffffffe000080000121392c6000005,  // decode s6, [2496:3072], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c6862,  // scale w6, s6, one
      126'h27fe0fffe0000002187fec4000000004,  // check bound=130993, w6
      126'h1ffff07fe000000000000000819c6870,  // ntt w7, s6, forward, layers=8
      126'h17ffffffe000080000121812c7000005,  // decode s7, [3072:3648], bits=18, bound=131072
      126'h1ffff07fe000000000000000017c7882,  // scale w8, s7, one
      126'h27fe0fffe0000002207fec4000000004,  // check bound=130993, w8
      126'h1ffff07fe000000000000000819c7890,  // ntt w9, s7, forward, layers=8
      126'h0fffffffe000000000000000000214b0,  // absorb SHAKE256, [1312:1344]
      126'h17ffffffe009c00000000000c8000008,  // ball s8, weight=39
      126'h1ffff07fe000000000000000819c88a0,  // ntt w10, s8, forward, layers=8
      126'h1fffffffe00000000000000002d8a8a2,  // scale w10, w10, minus_2_to_d
      126'h27fff27c1400639000000000000205c7,  // unpack_hints [1472:1600], [3648:3744], limit=80
      126'h17ffffffe0000000000a004ac9000003,  // unpack s9, [32:352], bits=10
      126'h1ffff07fe000000000000000819c98b0,  // ntt w11, s9, forward, layers=8
      126'h1fc9ffffe000000000008a000008b825,  // multiply w2, w11, w10
      126'h1fc9f4ffe000000000008382000c0825,  // multiply w2, s0, w3, w2
      126'h1fc9f47fe000000000008582000c1825,  // multiply w2, s1, w5, w2
      126'h1fc9f3ffe000000000008782000c2825,  // multiply w2, s2, w7, w2
      126'h1fc9f37fe000000000008982000c3825,  // multiply w2, s3, w9, w2
      126'h1fc9ffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fc9ffffe00000000000000002982822,  // scale w2, w2, untwist
      126'h27fe02fc000021700000000682030643,  // encode_high [1600:1792], bits=6, w2, [1472:1504]
      126'h17ffffffe0000000000a02caca000003,  // unpack s10, [352:672], bits=10
      126'h1fc9f07fe000000000000000819ca840,  // ntt w4, s10, forward, layers=8
      126'h1fc7ffffe000000000008a0000084865,  // multiply w6, w4, w10
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ffffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ff2fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17feefffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc7f1ffe000000000008386000cb865,  // multiply w6, s11, w3, w6
      126'h1fc7f17fe000000000008586000c4865,  // multiply w6, s4, w5, w6
      126'h1fc7f0ffe000000000008786000c5865,  // multiply w6, s5, w7, w6
      126'h1fc7f07fe000000000008986000c6865,  // multiply w6, s6, w9, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe04fc000021780000000686030703,  // encode_high [1792:1984], bits=6, w6, [1504:1536]
      126'h17ff2fffe0000000000a054ac7000003,  // unpack s7, [672:992], bits=10
      126'h1fc7f07fe000000000000000819c7880,  // ntt w8, s7, forward, layers=8
      126'h1fffffffe000000000008a00000888b5,  // multiply w11, w8, w10
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff3fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff1fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17feefffe000000000000017c1000001,  // uniform s1, bits=23
      126'h1ffff1ffe00000000000838b000c88b5,  // multiply w11, s8, w3, w11
      126'h1ffff17fe00000000000858b000c98b5,  // multiply w11, s9, w5, w11
      126'h1ffff0ffe00000000000878b000c08b5,  // multiply w11, s0, w7, w11
      126'h1ffff07fe00000000000898b000c18b5,  // multiply w11, s1, w9, w11
      126'h1fffffffe0000000000000008218b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe0000000000000000298b8b2,  // scale w11, w11, untwist
      126'h27fe077c00002180000000068b0307c3,  // encode_high [1984:2176], bits=6, w11, [1536:1568]
      126'h17ff3fffe0000000000a07cac2000003,  // unpack s2, [992:1312], bits=10
      126'h1fc5f07fe000000000000000819c2820,  // ntt w2, s2, forward, layers=8
      126'h1fcdffffe000000000008a0000082845,  // multiply w4, w2, w10
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff4fffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff1fffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17feefffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fcdf1ffe000000000008384000c3845,  // multiply w4, s3, w3, w4
      126'h1fcdf17fe000000000008584000ca845,  // multiply w4, s10, w5, w4
      126'h1fcdf0ffe000000000008784000cb845,  // multiply w4, s11, w7, w4
      126'h1fcdf07fe000000000008984000c4845,  // multiply w4, s4, w9, w4
      126'h1fcdffffe00000000000000082184841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fcdffffe00000000000000002984842,  // scale w4, w4, untwist
      126'h27fe09fc000021880000000684030883,  // encode_high [2176:2368], bits=6, w4, [1568:1600]
      126'h0fffffffe00000000000100000043ab0,  // absorb SHAKE256, [3744:3808], more
      126'h0fc7ffffe000000000001000000c1930,  // absorb SHAKE256, [1600:1792], more
      126'h0fc5ffffe000000000001000000c1c30,  // absorb SHAKE256, [1792:1984], more
      126'h0fc3ffffe000000000001000000c1f30,  // absorb SHAKE256, [1984:2176], more
      126'h0fc1ffffe000000000000000000c2230,  // absorb SHAKE256, [2176:2368]
      126'h17c1fffc000000000000000000008940,  // squeeze [2368:2400]
      126'h07c9f07fe000044a0042940000000001,  // compare REJECTED, [1312:1344], [2368:2400]
      126'h07c9ffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_65 KEYGEN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000000100030,  // set STEP, value=8192
      126'h37ffffffe00000000000000000020040,  // set STEPS, value=1024
      126'h37ffffffe00000000000000001ffffa0,  // set RECIPROCAL, value=262143
      126'h07ffffffe00000000000001761008000,  // load [0:32], output_length=5985
      126'h0fffffffe00000000000081418020030,  // absorb SHAKE256, [0:32], suffix=0605
      126'h17fffffc000000000000000000020020,  // squeeze [32:160]
      126'h0ffff07fe00000000000080000040130,  // absorb SHAKE256, [64:128], suffix=0000
      126'h17ffffffe000000010000004c0000007,  // small s0, bound=4, bits=4
      126'h1ffff07fe000000000000000017c0822,  // scale w2, s0, one
      126'h27fe00fc0000000208000104000200e2,  // encode [224:352], bits=4, bound=4, w2
      126'h1ffff07fe000000000000000819c0830,  // ntt w3, s0, forward, layers=8
      126'h0ffff0ffe00000000000080004040130,  // absorb SHAKE256, [64:128], suffix=0100
      126'h17ffffffe000000010000004c1000007,  // small s1, bound=4, bits=4
      126'h1ffff07fe000000000000000017c1842,  // scale w4, s1, one
      126'h27fe017c000000021000010400020162,  // encode [352:480], bits=4, bound=4, w4
      126'h1ffff07fe000000000000000819c1850,  // ntt w5, s1, forward, layers=8
      126'h0ffff17fe00000000000080008040130,  // absorb SHAKE256, [64:128], suffix=0200
      126'h17ffffffe000000010000004c2000007,  // small s2, bound=4, bits=4
      126'h1ffff07fe000000000000000017c2862,  // scale w6, s2, one
      126'h27fe01fc0000000218000104000201e2,  // encode [480:608], bits=4, bound=4, w6
      126'h1ffff07fe000000000000000819c2870,  // ntt w7, s2, forward, layers=8
      126'h0ffff1ffe0000000000008000c040130,  // absorb SHAKE256, [64:128], suffix=0300
      126'h17ffffffe000000010000004c3000007,  // small s3, bound=4, bits=4
      126'h1ffff07fe000000000000000017c3882,  // scale w8, s3, one
      126'h27fe027c000000022000010400020262,  // encode [608:736], bits=4, bound=4, w8
      126'h1ffff07fe000000000000000819c3890,  // ntt w9, s3, forward, layers=8
      126'h0ffff27fe00000000000080010040130,  // absorb SHAKE256, [64:128], suffix=0400
      126'h17ffffffe000000010000004c4000007,  // small s4, bound=4, bits=4
      126'h1ffff07fe000000000000000017c48a2,  // scale w10, s4, one
      126'h27fe02fc0000000228000104000202e2,  // encode [736:864], bits=4, bound=4, w10
      126'h1ffff07fe000000000000000819c48b0,  // ntt w11, s4, forward, layers=8
      126'h0ffff2ffe00000000000080014040130,  // absorb SHAKE256, [64:128], suffix=0500
      126'h17ffffffe000000010000004c5000007,  // small s5, bound=4, bits=4
      126'h1fc9f07fe000000000000000017c5822,  // scale w2, s5, one
      126'h27fe037c000000020800010400020362,  // encode [864:992], bits=4, bound=4, w2
      126'h0ffff37fe000000000000800000200a0,  // absorb SHAKE128, [32:64], suffix=0000
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0ffff3ffe000000000000800040200a0,  // absorb SHAKE128, [32:64], suffix=0100
      126'h17ffffffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0ffff47fe000000000000800080200a0,  // absorb SHAKE128, [32:64], suffix=0200
      126'h17ffffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0ffff4ffe0000000000008000c0200a0,  // absorb SHAKE128, [32:64], suffix=0300
      126'h17ffffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0ffff57fe000000000000800100200a0,  // absorb SHAKE128, [32:64], suffix=0400
      126'h17ffffffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc9f27fe000000000008300000c6845,  // multiply w4, s6, w3
      126'h1fc9f1ffe000000000008584000c7845,  // multiply w4, s7, w5, w4
      126'h1fc9f17fe000000000008784000c8845,  // multiply w4, s8, w7, w4
      126'h1fc9f0ffe000000000008984000c9845,  // multiply w4, s9, w9, w4
      126'h1fc9f07fe000000000008b84000ca845,  // multiply w4, s10, w11, w4
      126'h1fc9ffffe00000000000000082184841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fc9f2ffe0000000000000c502984842,  // scale w4, w4, untwist, s5
      126'h27fe05fc000000000000000a84051023,  // encode_high [4128:4448], bits=10, w4
      126'h27fe05fc000000000004000d84068662,  // encode [1632:2048], bits=13, bound=4096, w4
      126'h0ffff5ffe00000000000080018040130,  // absorb SHAKE256, [64:128], suffix=0600
      126'h17ffffffe000000010000004cb000007,  // small s11, bound=4, bits=4
      126'h1fcbf07fe000000000000000017cb862,  // scale w6, s11, one
      126'h27fe067c0000000218000104000203e2,  // encode [992:1120], bits=4, bound=4, w6
      126'h0ffff67fe000000000000804000200a0,  // absorb SHAKE128, [32:64], suffix=0001
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0ffff6ffe000000000000804040200a0,  // absorb SHAKE128, [32:64], suffix=0101
      126'h17feffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0ffff77fe000000000000804080200a0,  // absorb SHAKE128, [32:64], suffix=0201
      126'h17fedfffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0ffff7ffe0000000000008040c0200a0,  // absorb SHAKE128, [32:64], suffix=0301
      126'h17febfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0ffff87fe000000000000804100200a0,  // absorb SHAKE128, [32:64], suffix=0401
      126'h17fe9fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fcbf27fe000000000008300000c0885,  // multiply w8, s0, w3
      126'h1fcbf1ffe000000000008588000c1885,  // multiply w8, s1, w5, w8
      126'h1fcbf17fe000000000008788000c2885,  // multiply w8, s2, w7, w8
      126'h1fcbf0ffe000000000008988000c3885,  // multiply w8, s3, w9, w8
      126'h1fcbf07fe000000000008b88000c4885,  // multiply w8, s4, w11, w8
      126'h1fcbffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fcbf2ffe0000000000000cb02988882,  // scale w8, w8, untwist, s11
      126'h27fe08fc000000000000000a88051163,  // encode_high [4448:4768], bits=10, w8
      126'h27fe08fc000000000004000d88068802,  // encode [2048:2464], bits=13, bound=4096, w8
      126'h0ffff8ffe0000000000008001c040130,  // absorb SHAKE256, [64:128], suffix=0700
      126'h17feefffe000000010000004c6000007,  // small s6, bound=4, bits=4
      126'h1fcdf07fe000000000000000017c68a2,  // scale w10, s6, one
      126'h27fe097c000000022800010400020462,  // encode [1120:1248], bits=4, bound=4, w10
      126'h0ffff97fe000000000000808000200a0,  // absorb SHAKE128, [32:64], suffix=0002
      126'h17feefffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0ffff9ffe000000000000808040200a0,  // absorb SHAKE128, [32:64], suffix=0102
      126'h17fedfffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0ffffa7fe000000000000808080200a0,  // absorb SHAKE128, [32:64], suffix=0202
      126'h17fecfffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0ffffaffe0000000000008080c0200a0,  // absorb SHAKE128, [32:64], suffix=0302
      126'h17febfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0ffffb7fe000000000000808100200a0,  // absorb SHAKE128, [32:64], suffix=0402
      126'h17fe9fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h1fcdf27fe000000000008300000c7825,  // multiply w2, s7, w3
      126'h1fcdf1ffe000000000008582000c8825,  // multiply w2, s8, w5, w2
      126'h1fcdf17fe000000000008782000c9825,  // multiply w2, s9, w7, w2
      126'h1fcdf0ffe000000000008982000ca825,  // multiply w2, s10, w9, w2
      126'h1fcdf07fe000000000008b82000c5825,  // multiply w2, s5, w11, w2
      126'h1fcdffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fcdf2ffe0000000000000c602982822,  // scale w2, w2, untwist, s6
      126'h27fe0bfc000000000000000a820512a3,  // encode_high [4768:5088], bits=10, w2
      126'h27fe0bfc000000000004000d820689a2,  // encode [2464:2880], bits=13, bound=4096, w2
      126'h0ffffbffe00000000000080020040130,  // absorb SHAKE256, [64:128], suffix=0800
      126'h17feefffe000000010000004c0000007,  // small s0, bound=4, bits=4
      126'h1fcdf07fe000000000000000017c0842,  // scale w4, s0, one
      126'h27fe0c7c0000000210000104000204e2,  // encode [1248:1376], bits=4, bound=4, w4
      126'h0ffffc7fe00000000000080c000200a0,  // absorb SHAKE128, [32:64], suffix=0003
      126'h17feefffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0ffffcffe00000000000080c040200a0,  // absorb SHAKE128, [32:64], suffix=0103
      126'h17fedfffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0ffffd7fe00000000000080c080200a0,  // absorb SHAKE128, [32:64], suffix=0203
      126'h17fecfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0ffffdffe00000000000080c0c0200a0,  // absorb SHAKE128, [32:64], suffix=0303
      126'h17febfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0ffffe7fe00000000000080c100200a0,  // absorb SHAKE128, [32:64], suffix=0403
      126'h17fe9fffe000000000000017cb000001,  // uniform s11, bits=23
      126'h1fcdf27fe000000000008300000c1865,  // multiply w6, s1, w3
      126'h1fcdf1ffe000000000008586000c2865,  // multiply w6, s2, w5, w6
      126'h1fcdf17fe000000000008786000c3865,  // multiply w6, s3, w7, w6
      126'h1fcdf0ffe000000000008986000c4865,  // multiply w6, s4, w9, w6
      126'h1fcdf07fe000000000008b86000cb865,  // multiply w6, s11, w11, w6
      126'h1fcdffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fcdf2ffe0000000000000c002986862,  // scale w6, w6, untwist, s0
      126'h27fe0efc000000000000000a860513e3,  // encode_high [5088:5408], bits=10, w6
      126'h27fe0efc000000000004000d86068b42,  // encode [2880:3296], bits=13, bound=4096, w6
      126'h0ffffeffe00000000000080024040130,  // absorb SHAKE256, [64:128], suffix=0900
      126'h17feefffe000000010000004c7000007,  // small s7, bound=4, bits=4
      126'h1fcdf07fe000000000000000017c7882,  // scale w8, s7, one
      126'h27fe0f7c000000022000010400020562,  // encode [1376:1504], bits=4, bound=4, w8
      126'h0fffff7fe000000000000810000200a0,  // absorb SHAKE128, [32:64], suffix=0004
      126'h17feefffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe000000000000810040200a0,  // absorb SHAKE128, [32:64], suffix=0104
      126'h17fedfffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe000000000000810080200a0,  // absorb SHAKE128, [32:64], suffix=0204
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe0000000000008100c0200a0,  // absorb SHAKE128, [32:64], suffix=0304
      126'h17febfffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe000000000000810100200a0,  // absorb SHAKE128, [32:64], suffix=0404
      126'h17fe9fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fcdf27fe000000000008300000c88a5,  // multiply w10, s8, w3
      126'h1fcdf1ffe00000000000858a000c98a5,  // multiply w10, s9, w5, w10
      126'h1fcdf17fe00000000000878a000ca8a5,  // multiply w10, s10, w7, w10
      126'h1fcdf0ffe00000000000898a000c58a5,  // multiply w10, s5, w9, w10
      126'h1fcdf07fe000000000008b8a000c68a5,  // multiply w10, s6, w11, w10
      126'h1fcdffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fcdf2ffe0000000000000c70298a8a2,  // scale w10, w10, untwist, s7
      126'h27fe0ffc000000000000000a8a051523,  // encode_high [5408:5728], bits=10, w10
      126'h27fe0ffc000000000004000d8a068ce2,  // encode [3296:3712], bits=13, bound=4096, w10
      126'h0fffffffe00000000000080028040130,  // absorb SHAKE256, [64:128], suffix=0a00
      126'h17feefffe000000010000004c1000007,  // small s1, bound=4, bits=4
      126'h1fcdf07fe000000000000000017c1822,  // scale w2, s1, one
      126'h27fe0ffc0000000208000104000205e2,  // encode [1504:1632], bits=4, bound=4, w2
      126'h0fffffffe000000000000814000200a0,  // absorb SHAKE128, [32:64], suffix=0005
      126'h17feefffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe000000000000814040200a0,  // absorb SHAKE128, [32:64], suffix=0105
      126'h17fedfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe000000000000814080200a0,  // absorb SHAKE128, [32:64], suffix=0205
      126'h17fecfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe0000000000008140c0200a0,  // absorb SHAKE128, [32:64], suffix=0305
      126'h17febfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe000000000000814100200a0,  // absorb SHAKE128, [32:64], suffix=0405
      126'h17fe9fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h1fcdf27fe000000000008300000c2845,  // multiply w4, s2, w3
      126'h1fcdf1ffe000000000008584000c3845,  // multiply w4, s3, w5, w4
      126'h1fcdf17fe000000000008784000c4845,  // multiply w4, s4, w7, w4
      126'h1fcdf0ffe000000000008984000cb845,  // multiply w4, s11, w9, w4
      126'h1fcdf07fe000000000008b84000c0845,  // multiply w4, s0, w11, w4
      126'h1fcdffffe00000000000000082184841,  // inverse_ntt w4, w4, inverse, layers=8
      126'h1fcdf2ffe0000000000000c102984842,  // scale w4, w4, untwist, s1
      126'h27fe0ffc000000000000000a84051663,  // encode_high [5728:6048], bits=10, w4
      126'h27fe0ffc000000000004000d84068e82,  // encode [3712:4128], bits=13, bound=4096, w4
      126'h0fffffffe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fe1ffffe000000000001000001440b0,  // absorb SHAKE256, [4128:4448], more
      126'h0fdbffffe000000000001000001445b0,  // absorb SHAKE256, [4448:4768], more
      126'h0fd5ffffe00000000000100000144ab0,  // absorb SHAKE256, [4768:5088], more
      126'h0fcfffffe00000000000100000144fb0,  // absorb SHAKE256, [5088:5408], more
      126'h0fc9ffffe000000000001000001454b0,  // absorb SHAKE256, [5408:5728], more
      126'h0fc3ffffe000000000000000001459b0,  // absorb SHAKE256, [5728:6048]
      126'h17c1fffc0000000000000000000100a0,  // squeeze [160:224]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07e1ffffe00000000288100000000002,  // store [4128:4448]
      126'h07dbffffe00000000288b00000000002,  // store [4448:4768]
      126'h07d5ffffe00000000289500000000002,  // store [4768:5088]
      126'h07cfffffe00000000289f00000000002,  // store [5088:5408]
      126'h07c9ffffe0000000028a900000000002,  // store [5408:5728]
      126'h07c3ffffe0000000028b300000000002,  // store [5728:6048]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07c1f07fe00000001f40400000000002,  // store [128:4128]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_65 SIGN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe00000000000000cf140c000,  // load [0:4144], output_length=3313
      126'h17ffffffe000000010040104c0000005,  // decode s0, [128:256], bits=4, bound=4
      126'h1ffff07fe000000000000000819c0820,  // ntt w2, s0, forward, layers=8
      126'h17ffffffe000000010040204c1000005,  // decode s1, [256:384], bits=4, bound=4
      126'h1ffff07fe000000000000000819c1830,  // ntt w3, s1, forward, layers=8
      126'h17ffffffe000000010040304c2000005,  // decode s2, [384:512], bits=4, bound=4
      126'h1ffff07fe000000000000000819c2840,  // ntt w4, s2, forward, layers=8
      126'h17ffffffe000000010040404c3000005,  // decode s3, [512:640], bits=4, bound=4
      126'h1ffff07fe000000000000000819c3850,  // ntt w5, s3, forward, layers=8
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000000000014081,  // control [4128:4144]
      126'h0fffffffe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fffffffe00000000000100000024030,  // absorb SHAKE256, [4096:4128], more
      126'h0fffffffe00000000000000000043f30,  // absorb SHAKE256, [4032:4096]
      126'h17fffffc000000000000000000011030,  // squeeze [4144:4208]
      126'h0ffff07fe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014c9000006,  // mask s9, bits=20, bound=524288
      126'h1ffff07fe000000000000000819c9860,  // ntt w6, s9, forward, layers=8
      126'h0ffff0ffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014ca000006,  // mask s10, bits=20, bound=524288
      126'h1ffff07fe000000000000000819ca870,  // ntt w7, s10, forward, layers=8
      126'h0ffff17fe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cb000006,  // mask s11, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cb880,  // ntt w8, s11, forward, layers=8
      126'h0ffff1ffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cc000006,  // mask s12, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cc890,  // ntt w9, s12, forward, layers=8
      126'h0ffff27fe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cd000006,  // mask s13, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cd8a0,  // ntt w10, s13, forward, layers=8
      126'h17ffffffe000000010040504ce000005,  // decode s14, [640:768], bits=4, bound=4
      126'h1ffff07fe000000000000000819ce8b0,  // ntt w11, s14, forward, layers=8
      126'h17ffffffe000000010040604cf000005,  // decode s15, [768:896], bits=4, bound=4
      126'h1ffff07fe000000000000000819cf8c0,  // ntt w12, s15, forward, layers=8
      126'h17ffffffe000000010040704d0000005,  // decode s16, [896:1024], bits=4, bound=4
      126'h1ffff07fe000000000000000819d08d0,  // ntt w13, s16, forward, layers=8
      126'h1ffff6ffe000000000008600000c48e5,  // multiply w14, s4, w6
      126'h1ffff67fe00000000000878e000c58e5,  // multiply w14, s5, w7, w14
      126'h1ffff5ffe00000000000888e000c68e5,  // multiply w14, s6, w8, w14
      126'h1ffff57fe00000000000898e000c78e5,  // multiply w14, s7, w9, w14
      126'h1ffff4ffe000000000008a8e000c88e5,  // multiply w14, s8, w10, w14
      126'h1fffffffe0000000000000008218e8e1,  // inverse_ntt w14, w14, inverse, layers=8
      126'h1fffffffe0000000000000000298e8e2,  // scale w14, w14, untwist
      126'h27fe047c00000000000000048e021073,  // encode_high [4208:4336], bits=4, w14
      126'h17ffffffe000000010040804d1000005,  // decode s17, [1024:1152], bits=4, bound=4
      126'h1ffff07fe000000000000000819d18f0,  // ntt w15, s17, forward, layers=8
      126'h17ffffffe000000010040904d2000005,  // decode s18, [1152:1280], bits=4, bound=4
      126'h1ffff07fe000000000000000819d2900,  // ntt w16, s18, forward, layers=8
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ffffffe000000000000017d3000001,  // uniform s19, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ffffffe000000000000017d4000001,  // uniform s20, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17ffffffe000000000000017d5000001,  // uniform s21, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17ffffffe000000000000017d6000001,  // uniform s22, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17ffffffe000000000000017d7000001,  // uniform s23, bits=23
      126'h1ffff27fe000000000008600000d3915,  // multiply w17, s19, w6
      126'h1ffff1ffe000000000008791000d4915,  // multiply w17, s20, w7, w17
      126'h1ffff17fe000000000008891000d5915,  // multiply w17, s21, w8, w17
      126'h1ffff0ffe000000000008991000d6915,  // multiply w17, s22, w9, w17
      126'h1ffff07fe000000000008a91000d7915,  // multiply w17, s23, w10, w17
      126'h1fffffffe00000000000000082191911,  // inverse_ntt w17, w17, inverse, layers=8
      126'h1fffffffe00000000000000002991912,  // scale w17, w17, untwist
      126'h27fe07fc0000000000000004910210f3,  // encode_high [4336:4464], bits=4, w17
      126'h17ffffffe000000010040a04d8000005,  // decode s24, [1280:1408], bits=4, bound=4
      126'h1ffff07fe000000000000000819d8920,  // ntt w18, s24, forward, layers=8
      126'h17ffffffe000000010040b04d9000005,  // decode s25, [1408:1536], bits=4, bound=4
      126'h1ffff07fe000000000000000819d9930,  // ntt w19, s25, forward, layers=8
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ffffffe000000000000017da000001,  // uniform s26, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ffffffe000000000000017db000001,  // uniform s27, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17ffffffe000000000000017dc000001,  // uniform s28, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17ffffffe000000000000017dd000001,  // uniform s29, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17ffffffe000000000000017de000001,  // uniform s30, bits=23
      126'h1ffff27fe000000000008600000da945,  // multiply w20, s26, w6
      126'h1ffff1ffe000000000008794000db945,  // multiply w20, s27, w7, w20
      126'h1ffff17fe000000000008894000dc945,  // multiply w20, s28, w8, w20
      126'h1ffff0ffe000000000008994000dd945,  // multiply w20, s29, w9, w20
      126'h1ffff07fe000000000008a94000de945,  // multiply w20, s30, w10, w20
      126'h1fffffffe00000000000000082194941,  // inverse_ntt w20, w20, inverse, layers=8
      126'h1fffffffe00000000000000002994942,  // scale w20, w20, untwist
      126'h27fe0b7c000000000000000494021173,  // encode_high [4464:4592], bits=4, w20
      126'h17ffffffe0000040000d0c0ddf000005,  // decode s31, [1536:1952], bits=13, bound=4096
      126'h1ffff07fe000000000000000819df950,  // ntt w21, s31, forward, layers=8
      126'h17ffffffe0000040000d0f4de0000005,  // decode s32, [1952:2368], bits=13, bound=4096
      126'h1ffff07fe000000000000000819e0960,  // ntt w22, s32, forward, layers=8
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ffffffe000000000000017e1000001,  // uniform s33, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ffffffe000000000000017e2000001,  // uniform s34, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17ffffffe000000000000017e3000001,  // uniform s35, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h1ffff27fe000000000008600000e1975,  // multiply w23, s33, w6
      126'h1ffff1ffe000000000008797000e2975,  // multiply w23, s34, w7, w23
      126'h1ffff17fe000000000008897000e3975,  // multiply w23, s35, w8, w23
      126'h1ffff0ffe000000000008997000c0975,  // multiply w23, s0, w9, w23
      126'h1ffff07fe000000000008a97000c1975,  // multiply w23, s1, w10, w23
      126'h1fffffffe00000000000000082197971,  // inverse_ntt w23, w23, inverse, layers=8
      126'h1fffffffe00000000000000002997972,  // scale w23, w23, untwist
      126'h27fe0efc0000000000000004970211f3,  // encode_high [4592:4720], bits=4, w23
      126'h17ffffffe0000040000d128dc2000005,  // decode s2, [2368:2784], bits=13, bound=4096
      126'h1ffff07fe000000000000000819c2980,  // ntt w24, s2, forward, layers=8
      126'h17ffffffe0000040000d15cdc3000005,  // decode s3, [2784:3200], bits=13, bound=4096
      126'h1ffff07fe000000000000000819c3990,  // ntt w25, s3, forward, layers=8
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ffffffe000000000000017ce000001,  // uniform s14, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ffffffe000000000000017cf000001,  // uniform s15, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17ffffffe000000000000017d0000001,  // uniform s16, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17ffcfffe000000000000017d1000001,  // uniform s17, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17ffbfffe000000000000017d2000001,  // uniform s18, bits=23
      126'h1ffff27fe000000000008600000ce9a5,  // multiply w26, s14, w6
      126'h1ffff1ffe00000000000879a000cf9a5,  // multiply w26, s15, w7, w26
      126'h1ffff17fe00000000000889a000d09a5,  // multiply w26, s16, w8, w26
      126'h1ffff0ffe00000000000899a000d19a5,  // multiply w26, s17, w9, w26
      126'h1ffff07fe000000000008a9a000d29a5,  // multiply w26, s18, w10, w26
      126'h1fffffffe0000000000000008219a9a1,  // inverse_ntt w26, w26, inverse, layers=8
      126'h1fffffffe0000000000000000299a9a2,  // scale w26, w26, untwist
      126'h27fe0ffc00000000000000049a021273,  // encode_high [4720:4848], bits=4, w26
      126'h17ffafffe0000040000d190dd8000005,  // decode s24, [3200:3616], bits=13, bound=4096
      126'h1ffff07fe000000000000000819d89b0,  // ntt w27, s24, forward, layers=8
      126'h17ffafffe0000040000d1c4dd9000005,  // decode s25, [3616:4032], bits=13, bound=4096
      126'h1ffff07fe000000000000000819d99c0,  // ntt w28, s25, forward, layers=8
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ff3fffe000000000000017df000001,  // uniform s31, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ff2fffe000000000000017e0000001,  // uniform s32, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17feafffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17fe9fffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17fe1fffe000000000000017d8000001,  // uniform s24, bits=23
      126'h1ffff27fe000000000008600000df9d5,  // multiply w29, s31, w6
      126'h1ffff1ffe00000000000879d000e09d5,  // multiply w29, s32, w7, w29
      126'h1ffff17fe00000000000889d000c29d5,  // multiply w29, s2, w8, w29
      126'h1ffff0ffe00000000000899d000c39d5,  // multiply w29, s3, w9, w29
      126'h1ffff07fe000000000008a9d000d89d5,  // multiply w29, s24, w10, w29
      126'h1fffffffe0000000000000008219d9d1,  // inverse_ntt w29, w29, inverse, layers=8
      126'h1fffffffe0000000000000000299d9d2,  // scale w29, w29, untwist
      126'h27fe0ffc00000000000000049d0212f3,  // encode_high [4848:4976], bits=4, w29
      126'h0fffffffe00000000000100000043f30,  // absorb SHAKE256, [4032:4096], more
      126'h0fcbffffe000000000001000000841f0,  // absorb SHAKE256, [4208:4336], more
      126'h0fc9ffffe000000000001000000843f0,  // absorb SHAKE256, [4336:4464], more
      126'h0fc7ffffe000000000001000000845f0,  // absorb SHAKE256, [4464:4592], more
      126'h0fc5ffffe000000000001000000847f0,  // absorb SHAKE256, [4592:4720], more
      126'h0fc3ffffe000000000001000000849f0,  // absorb SHAKE256, [4720:4848], more
      126'h0fc1ffffe00000000000000000084bf0,  // absorb SHAKE256, [4848:4976]
      126'h17c1fffc00000000000000000000d430,  // squeeze [5168:5216]
      126'h37ffffffe00000000000022380000001,  // skip distance=71, unconditional
      126'h0fffffffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014c9000006,  // mask s9, bits=20, bound=524288
      126'h1ffff07fe000000000000000819c99e0,  // ntt w30, s9, forward, layers=8
      126'h0fffffffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014ca000006,  // mask s10, bits=20, bound=524288
      126'h1ffff07fe000000000000000819ca9f0,  // ntt w31, s10, forward, layers=8
      126'h0fffffffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cb000006,  // mask s11, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cba00,  // ntt w32, s11, forward, layers=8
      126'h0fffffffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cc000006,  // mask s12, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cca10,  // ntt w33, s12, forward, layers=8
      126'h0fffffffe000000000002000000440f0,  // absorb SHAKE256, [4144:4208], counted
      126'h17ffffffe000200000000014cd000006,  // mask s13, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cda20,  // ntt w34, s13, forward, layers=8
      126'h1fcbffffe000000000009e00000c48e5,  // multiply w14, s4, w30
      126'h1fcbffffe000000000009f8e000c58e5,  // multiply w14, s5, w31, w14
      126'h1fcbffffe00000000000a08e000c68e5,  // multiply w14, s6, w32, w14
      126'h1fcbffffe00000000000a18e000c78e5,  // multiply w14, s7, w33, w14
      126'h1fcbffffe00000000000a28e000c88e5,  // multiply w14, s8, w34, w14
      126'h1fcbffffe0000000000000008218e8e1,  // inverse_ntt w14, w14, inverse, layers=8
      126'h1fcbffffe0000000000000000298e8e2,  // scale w14, w14, untwist
      126'h27fe02a800000000000000048e021073,  // encode_high [4208:4336], bits=4, w14
      126'h1fcbffffe000000000009e00000d3915,  // multiply w17, s19, w30
      126'h1fcbffffe000000000009f91000d4915,  // multiply w17, s20, w31, w17
      126'h1fcbffffe00000000000a091000d5915,  // multiply w17, s21, w32, w17
      126'h1fcbffffe00000000000a191000d6915,  // multiply w17, s22, w33, w17
      126'h1fcbffffe00000000000a291000d7915,  // multiply w17, s23, w34, w17
      126'h1fcbffffe00000000000000082191911,  // inverse_ntt w17, w17, inverse, layers=8
      126'h1fcbffffe00000000000000002991912,  // scale w17, w17, untwist
      126'h27fe02a40000000000000004910210f3,  // encode_high [4336:4464], bits=4, w17
      126'h1fcbffffe000000000009e00000da945,  // multiply w20, s26, w30
      126'h1fcbff7fe000000000009f94000db945,  // multiply w20, s27, w31, w20
      126'h1fcbfeffe00000000000a094000dc945,  // multiply w20, s28, w32, w20
      126'h1fcbfe7fe00000000000a194000dd945,  // multiply w20, s29, w33, w20
      126'h1fcbfdffe00000000000a294000de945,  // multiply w20, s30, w34, w20
      126'h1fcbffffe00000000000000082194941,  // inverse_ntt w20, w20, inverse, layers=8
      126'h1fcbffffe00000000000000002994942,  // scale w20, w20, untwist
      126'h27fe02a0000000000000000494021173,  // encode_high [4464:4592], bits=4, w20
      126'h1fcbfc7fe000000000009e00000e1975,  // multiply w23, s33, w30
      126'h1fcbfbffe000000000009f97000e2975,  // multiply w23, s34, w31, w23
      126'h1fcbfb7fe00000000000a097000e3975,  // multiply w23, s35, w32, w23
      126'h1fcbfaffe00000000000a197000c0975,  // multiply w23, s0, w33, w23
      126'h1fcbfa7fe00000000000a297000c1975,  // multiply w23, s1, w34, w23
      126'h1fcbffffe00000000000000082197971,  // inverse_ntt w23, w23, inverse, layers=8
      126'h1fcbffffe00000000000000002997972,  // scale w23, w23, untwist
      126'h27fe029c0000000000000004970211f3,  // encode_high [4592:4720], bits=4, w23
      126'h1fcbf8ffe000000000009e00000ce9a5,  // multiply w26, s14, w30
      126'h1fcbf87fe000000000009f9a000cf9a5,  // multiply w26, s15, w31, w26
      126'h1fcbf7ffe00000000000a09a000d09a5,  // multiply w26, s16, w32, w26
      126'h1fcbf77fe00000000000a19a000d19a5,  // multiply w26, s17, w33, w26
      126'h1fcbf6ffe00000000000a29a000d29a5,  // multiply w26, s18, w34, w26
      126'h1fcbffffe0000000000000008219a9a1,  // inverse_ntt w26, w26, inverse, layers=8
      126'h1fcbffffe0000000000000000299a9a2,  // scale w26, w26, untwist
      126'h27fe029800000000000000049a021273,  // encode_high [4720:4848], bits=4, w26
      126'h1fcbf57fe000000000009e00000df9d5,  // multiply w29, s31, w30
      126'h1fcbf4ffe000000000009f9d000e09d5,  // multiply w29, s32, w31, w29
      126'h1fcbf47fe00000000000a09d000c29d5,  // multiply w29, s2, w32, w29
      126'h1fcbf3ffe00000000000a19d000c39d5,  // multiply w29, s3, w33, w29
      126'h1fcbf37fe00000000000a29d000d89d5,  // multiply w29, s24, w34, w29
      126'h1fcbffffe0000000000000008219d9d1,  // inverse_ntt w29, w29, inverse, layers=8
      126'h1fcbffffe0000000000000000299d9d2,  // scale w29, w29, untwist
      126'h27fe029400000000000000049d0212f3,  // encode_high [4848:4976], bits=4, w29
      126'h0fffffffe00000000000100000043f30,  // absorb SHAKE256, [4032:4096], more
      126'h0fcbffffe000000000001000000841f0,  // absorb SHAKE256, [4208:4336], more
      126'h0fc9ffffe000000000001000000843f0,  // absorb SHAKE256, [4336:4464], more
      126'h0fc7ffffe000000000001000000845f0,  // absorb SHAKE256, [4464:4592], more
      126'h0fc5ffffe000000000001000000847f0,  // absorb SHAKE256, [4592:4720], more
      126'h0fc3ffffe000000000001000000849f0,  // absorb SHAKE256, [4720:4848], more
      126'h0fc1ffffe00000000000000000084bf0,  // absorb SHAKE256, [4848:4976]
      126'h17c1fffc00000000000000000000d430,  // squeeze [5168:5216]
      126'h0ffff07fe000000000000000000350f0,  // absorb SHAKE256, [5168:5216]
      126'h17ffffffe00c400000000000d9000008,  // ball s25, weight=49
      126'h1ffff07fe000000000000000819d9a30,  // ntt w35, s25, forward, layers=8
      126'h1fffffffe000000000008c00000a3a45,  // multiply w36, w35, w12
      126'h1fffffffe000000000000000821a4a41,  // inverse_ntt w36, w36, inverse, layers=8
      126'h1fffffffe00000000000000002ba4a42,  // scale w36, w36, minus_untwist
      126'h27fe0fffe000000290ff8ec08e000004,  // check bound=261691, w14, w36
      126'h1fffffffe000000000008d00000a3865,  // multiply w6, w35, w13
      126'h1fffffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fffffffe00000000000000002b86862,  // scale w6, w6, minus_untwist
      126'h27fe0fffe000000218ff8ec091000004,  // check bound=261691, w17, w6
      126'h1fffffffe000000000008f00000a3875,  // multiply w7, w35, w15
      126'h1fffffffe00000000000000082187871,  // inverse_ntt w7, w7, inverse, layers=8
      126'h1fffffffe00000000000000002b87872,  // scale w7, w7, minus_untwist
      126'h27fe0fffe00000021cff8ec094000004,  // check bound=261691, w20, w7
      126'h1fffffffe000000000009000000a3885,  // multiply w8, w35, w16
      126'h1fffffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fffffffe00000000000000002b88882,  // scale w8, w8, minus_untwist
      126'h27fe0fffe000000220ff8ec097000004,  // check bound=261691, w23, w8
      126'h1fffffffe000000000009200000a3895,  // multiply w9, w35, w18
      126'h1fffffffe00000000000000082189891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fffffffe00000000000000002b89892,  // scale w9, w9, minus_untwist
      126'h27fe0fffe000000224ff8ec09a000004,  // check bound=261691, w26, w9
      126'h1fffffffe000000000009300000a38a5,  // multiply w10, w35, w19
      126'h1fffffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe00000000000000002b8a8a2,  // scale w10, w10, minus_untwist
      126'h27fe0fffe000000228ff8ec09d000004,  // check bound=261691, w29, w10
      126'h37ffffffe00000000000001a00000001,  // skip distance=52
      126'h1fffffffe000000000008200000a39e5,  // multiply w30, w35, w2
      126'h1fffffffe0000000000000008219e9e1,  // inverse_ntt w30, w30, inverse, layers=8
      126'h1ffff37fe0000000000000c90299e9e2,  // scale w30, w30, untwist, s9
      126'h27fe0fffe000000279ffcec000000004,  // check bound=524091, w30
      126'h1fffffffe000000000008300000a39f5,  // multiply w31, w35, w3
      126'h1fffffffe0000000000000008219f9f1,  // inverse_ntt w31, w31, inverse, layers=8
      126'h1ffff2ffe0000000000000ca0299f9f2,  // scale w31, w31, untwist, s10
      126'h27fe0fffe00000027dffcec000000004,  // check bound=524091, w31
      126'h1fffffffe000000000008400000a3a05,  // multiply w32, w35, w4
      126'h1fffffffe000000000000000821a0a01,  // inverse_ntt w32, w32, inverse, layers=8
      126'h1ffff27fe0000000000000cb029a0a02,  // scale w32, w32, untwist, s11
      126'h27fe0fffe000000281ffcec000000004,  // check bound=524091, w32
      126'h1fffffffe000000000008500000a3a15,  // multiply w33, w35, w5
      126'h1fffffffe000000000000000821a1a11,  // inverse_ntt w33, w33, inverse, layers=8
      126'h1ffff1ffe0000000000000cc029a1a12,  // scale w33, w33, untwist, s12
      126'h27fe0fffe000000285ffcec000000004,  // check bound=524091, w33
      126'h1fffffffe000000000008b00000a3a25,  // multiply w34, w35, w11
      126'h1fffffffe000000000000000821a2a21,  // inverse_ntt w34, w34, inverse, layers=8
      126'h1ffff17fe0000000000000cd029a2a22,  // scale w34, w34, untwist, s13
      126'h27fe0fffe000000289ffcec000000004,  // check bound=524091, w34
      126'h37ffffffe00000000000000f80000001,  // skip distance=31
      126'h27fec0fc000000027a000014000a1462,  // encode [5216:5856], bits=20, bound=524288, w30
      126'h1fc1ffffe000000000009500000a39e5,  // multiply w30, w35, w21
      126'h1fc1ffffe0000000000000008219e9e1,  // inverse_ntt w30, w30, inverse, layers=8
      126'h1fc1ffffe0000000000000a40299e9e2,  // scale w30, w30, untwist, w36
      126'h27fe00fc0dc0000278ffc0018e009375,  // make_hints [4976:5008], bound=261888, w14, w30, limit=55, bits=1
      126'h27fec0fc000000027e000014000a16e2,  // encode [5856:6496], bits=20, bound=524288, w31
      126'h1fdbffffe000000000009600000a3a45,  // multiply w36, w35, w22
      126'h1fdbffffe000000000000000821a4a41,  // inverse_ntt w36, w36, inverse, layers=8
      126'h1fdbffffe000000000000086029a4a42,  // scale w36, w36, untwist, w6
      126'h27fe00fc0dc0000290ffc00191009395,  // make_hints [5008:5040], bound=261888, w17, w36, limit=55, bits=1
      126'h27fec0fc0000000282000014000a1962,  // encode [6496:7136], bits=20, bound=524288, w32
      126'h1fc7ffffe000000000009800000a39e5,  // multiply w30, w35, w24
      126'h1fc7ffffe0000000000000008219e9e1,  // inverse_ntt w30, w30, inverse, layers=8
      126'h1fc7ffffe0000000000000870299e9e2,  // scale w30, w30, untwist, w7
      126'h27fe00fc0dc0000278ffc001940093b5,  // make_hints [5040:5072], bound=261888, w20, w30, limit=55, bits=1
      126'h27fec0fc0000000286000014000a1be2,  // encode [7136:7776], bits=20, bound=524288, w33
      126'h1fc9ffffe000000000009900000a39f5,  // multiply w31, w35, w25
      126'h1fc9ffffe0000000000000008219f9f1,  // inverse_ntt w31, w31, inverse, layers=8
      126'h1fc9ffffe0000000000000880299f9f2,  // scale w31, w31, untwist, w8
      126'h27fe00fc0dc000027cffc001970093d5,  // make_hints [5072:5104], bound=261888, w23, w31, limit=55, bits=1
      126'h27fec0fc000000028a000014000a1e62,  // encode [7776:8416], bits=20, bound=524288, w34
      126'h1fe5ffffe000000000009b00000a3865,  // multiply w6, w35, w27
      126'h1fe5ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fe5ffffe00000000000008902986862,  // scale w6, w6, untwist, w9
      126'h27fe00fc0dc0000218ffc0019a0093f5,  // make_hints [5104:5136], bound=261888, w26, w6, limit=55, bits=1
      126'h1fcdffffe000000000009c00000a3a45,  // multiply w36, w35, w28
      126'h1fcdffffe000000000000000821a4a41,  // inverse_ntt w36, w36, inverse, layers=8
      126'h1fcdffffe00000000000008a029a4a42,  // scale w36, w36, untwist, w10
      126'h27fe00fc0dc0000290ffc0019d009415,  // make_hints [5136:5168], bound=261888, w29, w36, limit=55, bits=1
      126'h37ffffffe00000000000000080000001,  // skip distance=1
      126'h27fff0fc0dc0c4dc00000000000120e6,  // pack_hints [8416:8480], [4976:5168], limit=55
      126'h37ffffffe00000000000004c00000002,  // retry distance=152
      126'h07c1f0ffe000000019ea180000000002,  // store [5168:8480]
      126'h07c3ffffe00800000000000000000004,  // verdict again
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_65 VERIFY: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe00000000000010001924000,  // load [0:9360], output_length=1, tail
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h17ffffffe000200000140fb4c5000005,  // decode s5, [2000:2640], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c5822,  // scale w2, s5, one
      126'h27fe0fffe000000209ffcec000000004,  // check bound=524091, w2
      126'h1ffff07fe000000000000000819c5830,  // ntt w3, s5, forward, layers=8
      126'h17ffffffe0002000001414b4c6000005,  // decode s6, [2640:3280], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c6842,  // scale w4, s6, one
      126'h27fe0fffe000000211ffcec000000004,  // check bound=524091, w4
      126'h1ffff07fe000000000000000819c6850,  // ntt w5, s6, forward, layers=8
      126'h17ffffffe0002000001419b4c7000005,  // decode s7, [3280:3920], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c7862,  // scale w6, s7, one
      126'h27fe0fffe000000219ffcec000000004,  // check bound=524091, w6
      126'h1ffff07fe000000000000000819c7870,  // ntt w7, s7, forward, layers=8
      126'h17ffffffe000200000141eb4c8000005,  // decode s8, [3920:4560], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c8882,  // scale w8, s8, one
      126'h27fe0fffe000000221ffcec000000004,  // check bound=524091, w8
      126'h1ffff07fe000000000000000819c8890,  // ntt w9, s8, forward, layers=8
      126'h17ffffffe0002000001423b4c9000005,  // decode s9, [4560:5200], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c98a2,  // scale w10, s9, one
      126'h27fe0fffe000000229ffcec000000004,  // check bound=524091, w10
      126'h1ffff07fe000000000000000819c98b0,  // ntt w11, s9, forward, layers=8
      126'h0fffffffe00000000000000000031eb0,  // absorb SHAKE256, [1952:2000]
      126'h17ffffffe00c400000000000ca000008,  // ball s10, weight=49
      126'h1fc9f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc9ffffe00000000000000002d82822,  // scale w2, w2, minus_2_to_d
      126'h0fffffffe000000000000000007a0030,  // absorb SHAKE256, [0:1952]
      126'h17fffffc0000000000000000000107d0,  // squeeze [2000:2064]
      126'h0ffff07fe00000000000100000041f70,  // absorb SHAKE256, [2000:2064], more
      126'h0ffffffc000000000000400001005270,  // absorb SHAKE256, [5264:9360], tail
      126'h17fffffc000000000000000000010810,  // squeeze [2064:2128]
      126'h27fff07c0dc045140000000000030857,  // unpack_hints [2128:2320], [5200:5264], limit=55
      126'h17ffffffe0000000000a004acb000003,  // unpack s11, [32:352], bits=10
      126'h1fc9f07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc7ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h1fc7f6ffe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc7f67fe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc7f5ffe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc7f57fe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc7f4ffe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe00fc000022140000000486020913,  // encode_high [2320:2448], bits=4, w6, [2128:2160]
      126'h17ff3fffe0000000000a02cac5000003,  // unpack s5, [352:672], bits=10
      126'h1fc7f07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc5ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ff3fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17fedfffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc5f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc5f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc5f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc5f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc5f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc5ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc5ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe03fc0000221c000000048a020993,  // encode_high [2448:2576], bits=4, w10, [2160:2192]
      126'h17ff1fffe0000000000a054acb000003,  // unpack s11, [672:992], bits=10
      126'h1fcdf07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc3ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17feefffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17fedfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fc3f27fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f1ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f17fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f0ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f07fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe06fc000022240000000486020a13,  // encode_high [2576:2704], bits=4, w6, [2192:2224]
      126'h17ff1fffe0000000000a07cac5000003,  // unpack s5, [992:1312], bits=10
      126'h1fcbf07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc3ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff1fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff0fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc3f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc3f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc3f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc3f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc3f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc3ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc3ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe09fc0000222c000000048a020a93,  // encode_high [2704:2832], bits=4, w10, [2224:2256]
      126'h17ff1fffe0000000000a0a4acb000003,  // unpack s11, [1312:1632], bits=10
      126'h1fd1f07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc3ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17feefffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17fedfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fc3f27fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f1ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f17fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f0ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f07fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0cfc000022340000000486020b13,  // encode_high [2832:2960], bits=4, w6, [2256:2288]
      126'h17ff1fffe0000000000a0ccac5000003,  // unpack s5, [1632:1952], bits=10
      126'h1fcff07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc3ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ff1fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ff0fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc3f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc3f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc3f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc3f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc3f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc3ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc3ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe0ffc0000223c000000048a020b93,  // encode_high [2960:3088], bits=4, w10, [2288:2320]
      126'h0fffffffe00000000000100000042070,  // absorb SHAKE256, [2064:2128], more
      126'h0fcbffffe00000000000100000082470,  // absorb SHAKE256, [2320:2448], more
      126'h0fc9ffffe00000000000100000082670,  // absorb SHAKE256, [2448:2576], more
      126'h0fc7ffffe00000000000100000082870,  // absorb SHAKE256, [2576:2704], more
      126'h0fc5ffffe00000000000100000082a70,  // absorb SHAKE256, [2704:2832], more
      126'h0fc3ffffe00000000000100000082c70,  // absorb SHAKE256, [2832:2960], more
      126'h0fc1ffffe00000000000000000082e70,  // absorb SHAKE256, [2960:3088]
      126'h17c1fffc00000000000000000000cc10,  // squeeze [3088:3136]
      126'h07cdf07fe00006608063d40000000001,  // compare REJECTED, [1952:2000], [3088:3136]
      126'h07cdffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_65 VERIFY_MU: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe00000000000000001534000,  // load [0:5328], output_length=1
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h17ffffffe000200000140fb4c5000005,  // decode s5, [2000:2640], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c5822,  // scale w2, s5, one
      126'h27fe0fffe000000209ffcec000000004,  // check bound=524091, w2
      126'h1ffff07fe000000000000000819c5830,  // ntt w3, s5, forward, layers=8
      126'h17ffffffe0002000001414b4c6000005,  // decode s6, [2640:3280], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c6842,  // scale w4, s6, one
      126'h27fe0fffe000000211ffcec000000004,  // check bound=524091, w4
      126'h1ffff07fe000000000000000819c6850,  // ntt w5, s6, forward, layers=8
      126'h17ffffffe0002000001419b4c7000005,  // decode s7, [3280:3920], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c7862,  // scale w6, s7, one
      126'h27fe0fffe000000219ffcec000000004,  // check bound=524091, w6
      126'h1ffff07fe000000000000000819c7870,  // ntt w7, s7, forward, layers=8
      126'h17ffffffe000200000141eb4c8000005,  // decode s8, [3920:4560], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c8882,  // scale w8, s8, one
      126'h27fe0fffe000000221ffcec000000004,  // check bound=524091, w8
      126'h1ffff07fe000000000000000819c8890,  // ntt w9, s8, forward, layers=8
      126'h17ffffffe0002000001423b4c9000005,  // decode s9, [4560:5200], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c98a2,  // scale w10, s9, one
      126'h27fe0fffe000000229ffcec000000004,  // check bound=524091, w10
      126'h1ffff07fe000000000000000819c98b0,  // ntt w11, s9, forward, layers=8
      126'h0fffffffe00000000000000000031eb0,  // absorb SHAKE256, [1952:2000]
      126'h17ffffffe00c400000000000ca000008,  // ball s10, weight=49
      126'h1fc9f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc9ffffe00000000000000002d82822,  // scale w2, w2, minus_2_to_d
      126'h27fff2fc0dc045140000000000030857,  // unpack_hints [2128:2320], [5200:5264], limit=55
      126'h17ffffffe0000000000a004acb000003,  // unpack s11, [32:352], bits=10
      126'h1fc9f07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc7ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h1fc7f5ffe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc7f57fe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc7f4ffe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc7f47fe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc7f3ffe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe037c000022140000000486020913,  // encode_high [2320:2448], bits=4, w6, [2128:2160]
      126'h17ff3fffe0000000000a02cac5000003,  // unpack s5, [352:672], bits=10
      126'h1fc7f07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc5ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ff3fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17fedfffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc5f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc5f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc5f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc5f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc5f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc5ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc5ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe067c0000221c000000048a020993,  // encode_high [2448:2576], bits=4, w10, [2160:2192]
      126'h17ff1fffe0000000000a054acb000003,  // unpack s11, [672:992], bits=10
      126'h1fcdf07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc3ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17feefffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17fedfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fc3f27fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f1ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f17fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f0ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f07fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe08fc000022240000000486020a13,  // encode_high [2576:2704], bits=4, w6, [2192:2224]
      126'h17ff1fffe0000000000a07cac5000003,  // unpack s5, [992:1312], bits=10
      126'h1fcbf07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc3ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff1fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff0fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc3f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc3f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc3f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc3f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc3f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc3ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc3ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe0bfc0000222c000000048a020a93,  // encode_high [2704:2832], bits=4, w10, [2224:2256]
      126'h17ff1fffe0000000000a0a4acb000003,  // unpack s11, [1312:1632], bits=10
      126'h1fd1f07fe000000000000000819cb840,  // ntt w4, s11, forward, layers=8
      126'h1fc3ffffe00000000000820000084865,  // multiply w6, w4, w2
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17feefffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17fedfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fc3f27fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f1ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f17fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f0ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f07fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0efc000022340000000486020b13,  // encode_high [2832:2960], bits=4, w6, [2256:2288]
      126'h17ff1fffe0000000000a0ccac5000003,  // unpack s5, [1632:1952], bits=10
      126'h1fcff07fe000000000000000819c5880,  // ntt w8, s5, forward, layers=8
      126'h1fc3ffffe000000000008200000888a5,  // multiply w10, w8, w2
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ff1fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ff0fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc3f27fe00000000000838a000c68a5,  // multiply w10, s6, w3, w10
      126'h1fc3f1ffe00000000000858a000c78a5,  // multiply w10, s7, w5, w10
      126'h1fc3f17fe00000000000878a000c88a5,  // multiply w10, s8, w7, w10
      126'h1fc3f0ffe00000000000898a000c98a5,  // multiply w10, s9, w9, w10
      126'h1fc3f07fe000000000008b8a000ca8a5,  // multiply w10, s10, w11, w10
      126'h1fc3ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc3ffffe0000000000000000298a8a2,  // scale w10, w10, untwist
      126'h27fe0ffc0000223c000000048a020b93,  // encode_high [2960:3088], bits=4, w10, [2288:2320]
      126'h0fffffffe00000000000100000045270,  // absorb SHAKE256, [5264:5328], more
      126'h0fcbffffe00000000000100000082470,  // absorb SHAKE256, [2320:2448], more
      126'h0fc9ffffe00000000000100000082670,  // absorb SHAKE256, [2448:2576], more
      126'h0fc7ffffe00000000000100000082870,  // absorb SHAKE256, [2576:2704], more
      126'h0fc5ffffe00000000000100000082a70,  // absorb SHAKE256, [2704:2832], more
      126'h0fc3ffffe00000000000100000082c70,  // absorb SHAKE256, [2832:2960], more
      126'h0fc1ffffe00000000000000000082e70,  // absorb SHAKE256, [2960:3088]
      126'h17c1fffc00000000000000000000cc10,  // squeeze [3088:3136]
      126'h07cdf07fe00006608063d40000000001,  // compare REJECTED, [1952:2000], [3088:3136]
      126'h07cdffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_87 KEYGEN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000000100030,  // set STEP, value=8192
      126'h37ffffffe00000000000000000020040,  // set STEPS, value=1024
      126'h37ffffffe00000000000000001ffffa0,  // set RECIPROCAL, value=262143
      126'h07ffffffe00000000000001d41008000,  // load [0:32], output_length=7489
      126'h0fffffffe00000000000081c20020030,  // absorb SHAKE256, [0:32], suffix=0807
      126'h17fffffc000000000000000000020020,  // squeeze [32:160]
      126'h0ffff07fe00000000000080000040130,  // absorb SHAKE256, [64:128], suffix=0000
      126'h17ffffffe000000008000004c0000007,  // small s0, bound=2, bits=4
      126'h1ffff07fe000000000000000017c0822,  // scale w2, s0, one
      126'h27fe00fc0000000208000083000180e2,  // encode [224:320], bits=3, bound=2, w2
      126'h1ffff07fe000000000000000819c0830,  // ntt w3, s0, forward, layers=8
      126'h0ffff0ffe00000000000080004040130,  // absorb SHAKE256, [64:128], suffix=0100
      126'h17ffffffe000000008000004c1000007,  // small s1, bound=2, bits=4
      126'h1ffff07fe000000000000000017c1842,  // scale w4, s1, one
      126'h27fe017c000000021000008300018142,  // encode [320:416], bits=3, bound=2, w4
      126'h1ffff07fe000000000000000819c1850,  // ntt w5, s1, forward, layers=8
      126'h0ffff17fe00000000000080008040130,  // absorb SHAKE256, [64:128], suffix=0200
      126'h17ffffffe000000008000004c2000007,  // small s2, bound=2, bits=4
      126'h1ffff07fe000000000000000017c2862,  // scale w6, s2, one
      126'h27fe01fc0000000218000083000181a2,  // encode [416:512], bits=3, bound=2, w6
      126'h1ffff07fe000000000000000819c2870,  // ntt w7, s2, forward, layers=8
      126'h0ffff1ffe0000000000008000c040130,  // absorb SHAKE256, [64:128], suffix=0300
      126'h17ffffffe000000008000004c3000007,  // small s3, bound=2, bits=4
      126'h1ffff07fe000000000000000017c3882,  // scale w8, s3, one
      126'h27fe027c000000022000008300018202,  // encode [512:608], bits=3, bound=2, w8
      126'h1ffff07fe000000000000000819c3890,  // ntt w9, s3, forward, layers=8
      126'h0ffff27fe00000000000080010040130,  // absorb SHAKE256, [64:128], suffix=0400
      126'h17ffffffe000000008000004c4000007,  // small s4, bound=2, bits=4
      126'h1ffff07fe000000000000000017c48a2,  // scale w10, s4, one
      126'h27fe02fc000000022800008300018262,  // encode [608:704], bits=3, bound=2, w10
      126'h1ffff07fe000000000000000819c48b0,  // ntt w11, s4, forward, layers=8
      126'h0ffff2ffe00000000000080014040130,  // absorb SHAKE256, [64:128], suffix=0500
      126'h17ffffffe000000008000004c5000007,  // small s5, bound=2, bits=4
      126'h1fc9f07fe000000000000000017c5822,  // scale w2, s5, one
      126'h27fe037c0000000208000083000182c2,  // encode [704:800], bits=3, bound=2, w2
      126'h1fc9f07fe000000000000000819c5840,  // ntt w4, s5, forward, layers=8
      126'h0ffff37fe00000000000080018040130,  // absorb SHAKE256, [64:128], suffix=0600
      126'h17ffffffe000000008000004c6000007,  // small s6, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c6862,  // scale w6, s6, one
      126'h27fe03fc000000021800008300018322,  // encode [800:896], bits=3, bound=2, w6
      126'h1fc7f07fe000000000000000819c6880,  // ntt w8, s6, forward, layers=8
      126'h0ffff3ffe0000000000008001c040130,  // absorb SHAKE256, [64:128], suffix=0700
      126'h17ffffffe000000008000004c7000007,  // small s7, bound=2, bits=4
      126'h1fc5f07fe000000000000000017c78a2,  // scale w10, s7, one
      126'h27fe047c000000022800008300018382,  // encode [896:992], bits=3, bound=2, w10
      126'h0ffff47fe000000000000800000200a0,  // absorb SHAKE128, [32:64], suffix=0000
      126'h17ffffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0ffff4ffe000000000000800040200a0,  // absorb SHAKE128, [32:64], suffix=0100
      126'h17ffffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0ffff57fe000000000000800080200a0,  // absorb SHAKE128, [32:64], suffix=0200
      126'h17ffffffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0ffff5ffe0000000000008000c0200a0,  // absorb SHAKE128, [32:64], suffix=0300
      126'h17ffffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0ffff67fe000000000000800100200a0,  // absorb SHAKE128, [32:64], suffix=0400
      126'h17fedfffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0ffff6ffe000000000000800140200a0,  // absorb SHAKE128, [32:64], suffix=0500
      126'h17febfffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0ffff77fe000000000000800180200a0,  // absorb SHAKE128, [32:64], suffix=0600
      126'h17fe9fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc5f37fe000000000008300000c8825,  // multiply w2, s8, w3
      126'h1fc5f2ffe000000000008582000c9825,  // multiply w2, s9, w5, w2
      126'h1fc5f27fe000000000008782000ca825,  // multiply w2, s10, w7, w2
      126'h1fc5f1ffe000000000008982000cb825,  // multiply w2, s11, w9, w2
      126'h1fc5f17fe000000000008b82000c0825,  // multiply w2, s0, w11, w2
      126'h1fc5f0ffe000000000008482000c1825,  // multiply w2, s1, w4, w2
      126'h1fc5f07fe000000000008882000c2825,  // multiply w2, s2, w8, w2
      126'h1fc5ffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fc5f3ffe0000000000000c702982822,  // scale w2, w2, untwist, s7
      126'h27fe07fc000000000000000a82051383,  // encode_high [4992:5312], bits=10, w2
      126'h27fe07fc000000000004000d82068682,  // encode [1664:2080], bits=13, bound=4096, w2
      126'h0ffff7ffe00000000000080020040130,  // absorb SHAKE256, [64:128], suffix=0800
      126'h17ff0fffe000000008000004c3000007,  // small s3, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c3862,  // scale w6, s3, one
      126'h27fe087c0000000218000083000183e2,  // encode [992:1088], bits=3, bound=2, w6
      126'h0ffff87fe000000000000804000200a0,  // absorb SHAKE128, [32:64], suffix=0001
      126'h17feffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0ffff8ffe000000000000804040200a0,  // absorb SHAKE128, [32:64], suffix=0101
      126'h17fedfffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0ffff97fe000000000000804080200a0,  // absorb SHAKE128, [32:64], suffix=0201
      126'h17febfffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0ffff9ffe0000000000008040c0200a0,  // absorb SHAKE128, [32:64], suffix=0301
      126'h17fe9fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0ffffa7fe000000000000804100200a0,  // absorb SHAKE128, [32:64], suffix=0401
      126'h17fe8fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0ffffaffe000000000000804140200a0,  // absorb SHAKE128, [32:64], suffix=0501
      126'h17fe7fffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0ffffb7fe000000000000804180200a0,  // absorb SHAKE128, [32:64], suffix=0601
      126'h17fe6fffe000000000000017cb000001,  // uniform s11, bits=23
      126'h1fc7f37fe000000000008300000c48a5,  // multiply w10, s4, w3
      126'h1fc7f2ffe00000000000858a000c58a5,  // multiply w10, s5, w5, w10
      126'h1fc7f27fe00000000000878a000c68a5,  // multiply w10, s6, w7, w10
      126'h1fc7f1ffe00000000000898a000c88a5,  // multiply w10, s8, w9, w10
      126'h1fc7f17fe000000000008b8a000c98a5,  // multiply w10, s9, w11, w10
      126'h1fc7f0ffe00000000000848a000ca8a5,  // multiply w10, s10, w4, w10
      126'h1fc7f07fe00000000000888a000cb8a5,  // multiply w10, s11, w8, w10
      126'h1fc7ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc7f3ffe0000000000000c30298a8a2,  // scale w10, w10, untwist, s3
      126'h27fe0bfc000000000000000a8a0514c3,  // encode_high [5312:5632], bits=10, w10
      126'h27fe0bfc000000000004000d8a068822,  // encode [2080:2496], bits=13, bound=4096, w10
      126'h0ffffbffe00000000000080024040130,  // absorb SHAKE256, [64:128], suffix=0900
      126'h17feefffe000000008000004c0000007,  // small s0, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c0822,  // scale w2, s0, one
      126'h27fe0c7c000000020800008300018442,  // encode [1088:1184], bits=3, bound=2, w2
      126'h0ffffc7fe000000000000808000200a0,  // absorb SHAKE128, [32:64], suffix=0002
      126'h17feefffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0ffffcffe000000000000808040200a0,  // absorb SHAKE128, [32:64], suffix=0102
      126'h17fedfffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0ffffd7fe000000000000808080200a0,  // absorb SHAKE128, [32:64], suffix=0202
      126'h17febfffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0ffffdffe0000000000008080c0200a0,  // absorb SHAKE128, [32:64], suffix=0302
      126'h17fe9fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0ffffe7fe000000000000808100200a0,  // absorb SHAKE128, [32:64], suffix=0402
      126'h17fe8fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0ffffeffe000000000000808140200a0,  // absorb SHAKE128, [32:64], suffix=0502
      126'h17fe7fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffff7fe000000000000808180200a0,  // absorb SHAKE128, [32:64], suffix=0602
      126'h17fe6fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h1fc7f37fe000000000008300000c1865,  // multiply w6, s1, w3
      126'h1fc7f2ffe000000000008586000c2865,  // multiply w6, s2, w5, w6
      126'h1fc7f27fe000000000008786000c7865,  // multiply w6, s7, w7, w6
      126'h1fc7f1ffe000000000008986000c4865,  // multiply w6, s4, w9, w6
      126'h1fc7f17fe000000000008b86000c5865,  // multiply w6, s5, w11, w6
      126'h1fc7f0ffe000000000008486000c6865,  // multiply w6, s6, w4, w6
      126'h1fc7f07fe000000000008886000c8865,  // multiply w6, s8, w8, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7f3ffe0000000000000c002986862,  // scale w6, w6, untwist, s0
      126'h27fe0ffc000000000000000a86051603,  // encode_high [5632:5952], bits=10, w6
      126'h27fe0ffc000000000004000d860689c2,  // encode [2496:2912], bits=13, bound=4096, w6
      126'h0fffffffe00000000000080028040130,  // absorb SHAKE256, [64:128], suffix=0a00
      126'h17feefffe000000008000004c9000007,  // small s9, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c98a2,  // scale w10, s9, one
      126'h27fe0ffc0000000228000083000184a2,  // encode [1184:1280], bits=3, bound=2, w10
      126'h0fffffffe00000000000080c000200a0,  // absorb SHAKE128, [32:64], suffix=0003
      126'h17feefffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080c040200a0,  // absorb SHAKE128, [32:64], suffix=0103
      126'h17fedfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080c080200a0,  // absorb SHAKE128, [32:64], suffix=0203
      126'h17febfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080c0c0200a0,  // absorb SHAKE128, [32:64], suffix=0303
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080c100200a0,  // absorb SHAKE128, [32:64], suffix=0403
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000080c140200a0,  // absorb SHAKE128, [32:64], suffix=0503
      126'h17fe7fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080c180200a0,  // absorb SHAKE128, [32:64], suffix=0603
      126'h17fe6fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h1fc7f37fe000000000008300000ca825,  // multiply w2, s10, w3
      126'h1fc7f2ffe000000000008582000cb825,  // multiply w2, s11, w5, w2
      126'h1fc7f27fe000000000008782000c3825,  // multiply w2, s3, w7, w2
      126'h1fc7f1ffe000000000008982000c1825,  // multiply w2, s1, w9, w2
      126'h1fc7f17fe000000000008b82000c2825,  // multiply w2, s2, w11, w2
      126'h1fc7f0ffe000000000008482000c7825,  // multiply w2, s7, w4, w2
      126'h1fc7f07fe000000000008882000c4825,  // multiply w2, s4, w8, w2
      126'h1fc7ffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fc7f3ffe0000000000000c902982822,  // scale w2, w2, untwist, s9
      126'h27fe0ffc000000000000000a82051743,  // encode_high [5952:6272], bits=10, w2
      126'h27fe0ffc000000000004000d82068b62,  // encode [2912:3328], bits=13, bound=4096, w2
      126'h0fffffffe0000000000008002c040130,  // absorb SHAKE256, [64:128], suffix=0b00
      126'h17feefffe000000008000004c5000007,  // small s5, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c5862,  // scale w6, s5, one
      126'h27fe0ffc000000021800008300018502,  // encode [1280:1376], bits=3, bound=2, w6
      126'h0fffffffe000000000000810000200a0,  // absorb SHAKE128, [32:64], suffix=0004
      126'h17feefffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe000000000000810040200a0,  // absorb SHAKE128, [32:64], suffix=0104
      126'h17fedfffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe000000000000810080200a0,  // absorb SHAKE128, [32:64], suffix=0204
      126'h17febfffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe0000000000008100c0200a0,  // absorb SHAKE128, [32:64], suffix=0304
      126'h17fe9fffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe000000000000810100200a0,  // absorb SHAKE128, [32:64], suffix=0404
      126'h17fe8fffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe000000000000810140200a0,  // absorb SHAKE128, [32:64], suffix=0504
      126'h17fe7fffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe000000000000810180200a0,  // absorb SHAKE128, [32:64], suffix=0604
      126'h17fe6fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h1fc7f37fe000000000008300000c68a5,  // multiply w10, s6, w3
      126'h1fc7f2ffe00000000000858a000c88a5,  // multiply w10, s8, w5, w10
      126'h1fc7f27fe00000000000878a000c08a5,  // multiply w10, s0, w7, w10
      126'h1fc7f1ffe00000000000898a000ca8a5,  // multiply w10, s10, w9, w10
      126'h1fc7f17fe000000000008b8a000cb8a5,  // multiply w10, s11, w11, w10
      126'h1fc7f0ffe00000000000848a000c38a5,  // multiply w10, s3, w4, w10
      126'h1fc7f07fe00000000000888a000c18a5,  // multiply w10, s1, w8, w10
      126'h1fc7ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc7f3ffe0000000000000c50298a8a2,  // scale w10, w10, untwist, s5
      126'h27fe0ffc000000000000000a8a051883,  // encode_high [6272:6592], bits=10, w10
      126'h27fe0ffc000000000004000d8a068d02,  // encode [3328:3744], bits=13, bound=4096, w10
      126'h0fffffffe00000000000080030040130,  // absorb SHAKE256, [64:128], suffix=0c00
      126'h17feefffe000000008000004c2000007,  // small s2, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c2822,  // scale w2, s2, one
      126'h27fe0ffc000000020800008300018562,  // encode [1376:1472], bits=3, bound=2, w2
      126'h0fffffffe000000000000814000200a0,  // absorb SHAKE128, [32:64], suffix=0005
      126'h17feefffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe000000000000814040200a0,  // absorb SHAKE128, [32:64], suffix=0105
      126'h17fedfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe000000000000814080200a0,  // absorb SHAKE128, [32:64], suffix=0205
      126'h17febfffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe0000000000008140c0200a0,  // absorb SHAKE128, [32:64], suffix=0305
      126'h17fe9fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe000000000000814100200a0,  // absorb SHAKE128, [32:64], suffix=0405
      126'h17fe8fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe000000000000814140200a0,  // absorb SHAKE128, [32:64], suffix=0505
      126'h17fe7fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe000000000000814180200a0,  // absorb SHAKE128, [32:64], suffix=0605
      126'h17fe6fffe000000000000017ca000001,  // uniform s10, bits=23
      126'h1fc7f37fe000000000008300000c7865,  // multiply w6, s7, w3
      126'h1fc7f2ffe000000000008586000c4865,  // multiply w6, s4, w5, w6
      126'h1fc7f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc7f1ffe000000000008986000c6865,  // multiply w6, s6, w9, w6
      126'h1fc7f17fe000000000008b86000c8865,  // multiply w6, s8, w11, w6
      126'h1fc7f0ffe000000000008486000c0865,  // multiply w6, s0, w4, w6
      126'h1fc7f07fe000000000008886000ca865,  // multiply w6, s10, w8, w6
      126'h1fc7ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc7f3ffe0000000000000c202986862,  // scale w6, w6, untwist, s2
      126'h27fe0ffc000000000000000a860519c3,  // encode_high [6592:6912], bits=10, w6
      126'h27fe0ffc000000000004000d86068ea2,  // encode [3744:4160], bits=13, bound=4096, w6
      126'h0fffffffe00000000000080034040130,  // absorb SHAKE256, [64:128], suffix=0d00
      126'h17feefffe000000008000004cb000007,  // small s11, bound=2, bits=4
      126'h1fc7f07fe000000000000000017cb8a2,  // scale w10, s11, one
      126'h27fe0ffc0000000228000083000185c2,  // encode [1472:1568], bits=3, bound=2, w10
      126'h0fffffffe000000000000818000200a0,  // absorb SHAKE128, [32:64], suffix=0006
      126'h17feefffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe000000000000818040200a0,  // absorb SHAKE128, [32:64], suffix=0106
      126'h17fedfffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe000000000000818080200a0,  // absorb SHAKE128, [32:64], suffix=0206
      126'h17febfffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe0000000000008180c0200a0,  // absorb SHAKE128, [32:64], suffix=0306
      126'h17fe9fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe000000000000818100200a0,  // absorb SHAKE128, [32:64], suffix=0406
      126'h17fe8fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe000000000000818140200a0,  // absorb SHAKE128, [32:64], suffix=0506
      126'h17fe7fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe000000000000818180200a0,  // absorb SHAKE128, [32:64], suffix=0606
      126'h17fe6fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc7f37fe000000000008300000c3825,  // multiply w2, s3, w3
      126'h1fc7f2ffe000000000008582000c1825,  // multiply w2, s1, w5, w2
      126'h1fc7f27fe000000000008782000c5825,  // multiply w2, s5, w7, w2
      126'h1fc7f1ffe000000000008982000c7825,  // multiply w2, s7, w9, w2
      126'h1fc7f17fe000000000008b82000c4825,  // multiply w2, s4, w11, w2
      126'h1fc7f0ffe000000000008482000c9825,  // multiply w2, s9, w4, w2
      126'h1fc7f07fe000000000008882000c6825,  // multiply w2, s6, w8, w2
      126'h1fc7ffffe00000000000000082182821,  // inverse_ntt w2, w2, inverse, layers=8
      126'h1fc7f3ffe0000000000000cb02982822,  // scale w2, w2, untwist, s11
      126'h27fe0ffc000000000000000a82051b03,  // encode_high [6912:7232], bits=10, w2
      126'h27fe0ffc000000000004000d82069042,  // encode [4160:4576], bits=13, bound=4096, w2
      126'h0fffffffe00000000000080038040130,  // absorb SHAKE256, [64:128], suffix=0e00
      126'h17feefffe000000008000004c8000007,  // small s8, bound=2, bits=4
      126'h1fc7f07fe000000000000000017c8862,  // scale w6, s8, one
      126'h27fe0ffc000000021800008300018622,  // encode [1568:1664], bits=3, bound=2, w6
      126'h0fffffffe00000000000081c000200a0,  // absorb SHAKE128, [32:64], suffix=0007
      126'h17feefffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081c040200a0,  // absorb SHAKE128, [32:64], suffix=0107
      126'h17fedfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000081c080200a0,  // absorb SHAKE128, [32:64], suffix=0207
      126'h17febfffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000081c0c0200a0,  // absorb SHAKE128, [32:64], suffix=0307
      126'h17fe9fffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081c100200a0,  // absorb SHAKE128, [32:64], suffix=0407
      126'h17fe8fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081c140200a0,  // absorb SHAKE128, [32:64], suffix=0507
      126'h17fe7fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081c180200a0,  // absorb SHAKE128, [32:64], suffix=0607
      126'h17fe6fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h1fc7f37fe000000000008300000c08a5,  // multiply w10, s0, w3
      126'h1fc7f2ffe00000000000858a000ca8a5,  // multiply w10, s10, w5, w10
      126'h1fc7f27fe00000000000878a000c28a5,  // multiply w10, s2, w7, w10
      126'h1fc7f1ffe00000000000898a000c38a5,  // multiply w10, s3, w9, w10
      126'h1fc7f17fe000000000008b8a000c18a5,  // multiply w10, s1, w11, w10
      126'h1fc7f0ffe00000000000848a000c58a5,  // multiply w10, s5, w4, w10
      126'h1fc7f07fe00000000000888a000c78a5,  // multiply w10, s7, w8, w10
      126'h1fc7ffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fc7f3ffe0000000000000c80298a8a2,  // scale w10, w10, untwist, s8
      126'h27fe0ffc000000000000000a8a051c43,  // encode_high [7232:7552], bits=10, w10
      126'h27fe0ffc000000000004000d8a0691e2,  // encode [4576:4992], bits=13, bound=4096, w10
      126'h0fffffffe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fedffffe00000000000100000144e30,  // absorb SHAKE256, [4992:5312], more
      126'h0fe7ffffe00000000000100000145330,  // absorb SHAKE256, [5312:5632], more
      126'h0fe1ffffe00000000000100000145830,  // absorb SHAKE256, [5632:5952], more
      126'h0fdbffffe00000000000100000145d30,  // absorb SHAKE256, [5952:6272], more
      126'h0fd5ffffe00000000000100000146230,  // absorb SHAKE256, [6272:6592], more
      126'h0fcfffffe00000000000100000146730,  // absorb SHAKE256, [6592:6912], more
      126'h0fc9ffffe00000000000100000146c30,  // absorb SHAKE256, [6912:7232], more
      126'h0fc3ffffe00000000000000000147130,  // absorb SHAKE256, [7232:7552]
      126'h17c1fffc0000000000000000000100a0,  // squeeze [160:224]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07edffffe00000000289c00000000002,  // store [4992:5312]
      126'h07e7ffffe0000000028a600000000002,  // store [5312:5632]
      126'h07e1ffffe0000000028b000000000002,  // store [5632:5952]
      126'h07dbffffe0000000028ba00000000002,  // store [5952:6272]
      126'h07d5ffffe0000000028c400000000002,  // store [6272:6592]
      126'h07cfffffe0000000028ce00000000002,  // store [6592:6912]
      126'h07c9ffffe0000000028d800000000002,  // store [6912:7232]
      126'h07c3ffffe0000000028e200000000002,  // store [7232:7552]
      126'h07ffffffe00000000040100000000002,  // store [32:64]
      126'h07c1f07fe00000002600400000000002,  // store [128:4992]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_87 SIGN: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe000000000000012214e4000,  // load [0:5008], output_length=4641
      126'h17ffffffe000000008030103c0000005,  // decode s0, [128:224], bits=3, bound=2
      126'h1ffff07fe000000000000000819c0820,  // ntt w2, s0, forward, layers=8
      126'h17ffffffe0000000080301c3c1000005,  // decode s1, [224:320], bits=3, bound=2
      126'h1ffff07fe000000000000000819c1830,  // ntt w3, s1, forward, layers=8
      126'h17ffffffe000000008030283c2000005,  // decode s2, [320:416], bits=3, bound=2
      126'h1ffff07fe000000000000000819c2840,  // ntt w4, s2, forward, layers=8
      126'h17ffffffe000000008030343c3000005,  // decode s3, [416:512], bits=3, bound=2
      126'h1ffff07fe000000000000000819c3850,  // ntt w5, s3, forward, layers=8
      126'h17ffffffe000000008030403c4000005,  // decode s4, [512:608], bits=3, bound=2
      126'h1ffff07fe000000000000000819c4860,  // ntt w6, s4, forward, layers=8
      126'h17ffffffe0000000080304c3c5000005,  // decode s5, [608:704], bits=3, bound=2
      126'h1ffff07fe000000000000000819c5870,  // ntt w7, s5, forward, layers=8
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080014020020,  // absorb SHAKE128, [0:32], suffix=0500
      126'h17ffffffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080018020020,  // absorb SHAKE128, [0:32], suffix=0600
      126'h17ffffffe000000000000017cc000001,  // uniform s12, bits=23
      126'h0fffffffe00000000000000000014e01,  // control [4992:5008]
      126'h0fffffffe000000000001000000200b0,  // absorb SHAKE256, [32:64], more
      126'h0fffffffe00000000000100000024db0,  // absorb SHAKE256, [4960:4992], more
      126'h0fffffffe00000000000000000044cb0,  // absorb SHAKE256, [4896:4960]
      126'h17fffffc000000000000000000011390,  // squeeze [5008:5072]
      126'h0ffff07fe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014cd000006,  // mask s13, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cd880,  // ntt w8, s13, forward, layers=8
      126'h0ffff0ffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014ce000006,  // mask s14, bits=20, bound=524288
      126'h1ffff07fe000000000000000819ce890,  // ntt w9, s14, forward, layers=8
      126'h0ffff17fe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014cf000006,  // mask s15, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cf8a0,  // ntt w10, s15, forward, layers=8
      126'h0ffff1ffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d0000006,  // mask s16, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d08b0,  // ntt w11, s16, forward, layers=8
      126'h0ffff27fe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d1000006,  // mask s17, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d18c0,  // ntt w12, s17, forward, layers=8
      126'h0ffff2ffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d2000006,  // mask s18, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d28d0,  // ntt w13, s18, forward, layers=8
      126'h0ffff37fe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d3000006,  // mask s19, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d38e0,  // ntt w14, s19, forward, layers=8
      126'h17ffffffe000000008030583d4000005,  // decode s20, [704:800], bits=3, bound=2
      126'h1ffff07fe000000000000000819d48f0,  // ntt w15, s20, forward, layers=8
      126'h17ffffffe000000008030643d5000005,  // decode s21, [800:896], bits=3, bound=2
      126'h1ffff07fe000000000000000819d5900,  // ntt w16, s21, forward, layers=8
      126'h17ffffffe000000008030703d6000005,  // decode s22, [896:992], bits=3, bound=2
      126'h1ffff07fe000000000000000819d6910,  // ntt w17, s22, forward, layers=8
      126'h1ffff8ffe000000000008800000c6925,  // multiply w18, s6, w8
      126'h1ffff87fe000000000008992000c7925,  // multiply w18, s7, w9, w18
      126'h1ffff7ffe000000000008a92000c8925,  // multiply w18, s8, w10, w18
      126'h1ffff77fe000000000008b92000c9925,  // multiply w18, s9, w11, w18
      126'h1ffff6ffe000000000008c92000ca925,  // multiply w18, s10, w12, w18
      126'h1ffff67fe000000000008d92000cb925,  // multiply w18, s11, w13, w18
      126'h1ffff5ffe000000000008e92000cc925,  // multiply w18, s12, w14, w18
      126'h1fffffffe00000000000000082192921,  // inverse_ntt w18, w18, inverse, layers=8
      126'h1fffffffe00000000000000002992922,  // scale w18, w18, untwist
      126'h27fe057c0000000000000004920213d3,  // encode_high [5072:5200], bits=4, w18
      126'h17ffffffe0000000080307c3d7000005,  // decode s23, [992:1088], bits=3, bound=2
      126'h1ffff07fe000000000000000819d7930,  // ntt w19, s23, forward, layers=8
      126'h17ffffffe000000008030883d8000005,  // decode s24, [1088:1184], bits=3, bound=2
      126'h1ffff07fe000000000000000819d8940,  // ntt w20, s24, forward, layers=8
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ffffffe000000000000017d9000001,  // uniform s25, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17ffffffe000000000000017da000001,  // uniform s26, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17ffffffe000000000000017db000001,  // uniform s27, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17ffffffe000000000000017dc000001,  // uniform s28, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17ffffffe000000000000017dd000001,  // uniform s29, bits=23
      126'h0fffffffe00000000000080414020020,  // absorb SHAKE128, [0:32], suffix=0501
      126'h17ffffffe000000000000017de000001,  // uniform s30, bits=23
      126'h0fffffffe00000000000080418020020,  // absorb SHAKE128, [0:32], suffix=0601
      126'h17ffffffe000000000000017df000001,  // uniform s31, bits=23
      126'h1ffff37fe000000000008800000d9955,  // multiply w21, s25, w8
      126'h1ffff2ffe000000000008995000da955,  // multiply w21, s26, w9, w21
      126'h1ffff27fe000000000008a95000db955,  // multiply w21, s27, w10, w21
      126'h1ffff1ffe000000000008b95000dc955,  // multiply w21, s28, w11, w21
      126'h1ffff17fe000000000008c95000dd955,  // multiply w21, s29, w12, w21
      126'h1ffff0ffe000000000008d95000de955,  // multiply w21, s30, w13, w21
      126'h1ffff07fe000000000008e95000df955,  // multiply w21, s31, w14, w21
      126'h1fffffffe00000000000000082195951,  // inverse_ntt w21, w21, inverse, layers=8
      126'h1fffffffe00000000000000002995952,  // scale w21, w21, untwist
      126'h27fe09fc000000000000000495021453,  // encode_high [5200:5328], bits=4, w21
      126'h17ffffffe000000008030943e0000005,  // decode s32, [1184:1280], bits=3, bound=2
      126'h1ffff07fe000000000000000819e0960,  // ntt w22, s32, forward, layers=8
      126'h17ffffffe000000008030a03e1000005,  // decode s33, [1280:1376], bits=3, bound=2
      126'h1ffff07fe000000000000000819e1970,  // ntt w23, s33, forward, layers=8
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ffffffe000000000000017e2000001,  // uniform s34, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ffffffe000000000000017e3000001,  // uniform s35, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17ffffffe000000000000017e4000001,  // uniform s36, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17ffffffe000000000000017e5000001,  // uniform s37, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17ffffffe000000000000017e6000001,  // uniform s38, bits=23
      126'h0fffffffe00000000000080814020020,  // absorb SHAKE128, [0:32], suffix=0502
      126'h17ffffffe000000000000017e7000001,  // uniform s39, bits=23
      126'h0fffffffe00000000000080818020020,  // absorb SHAKE128, [0:32], suffix=0602
      126'h17ffffffe000000000000017e8000001,  // uniform s40, bits=23
      126'h1ffff37fe000000000008800000e2985,  // multiply w24, s34, w8
      126'h1ffff2ffe000000000008998000e3985,  // multiply w24, s35, w9, w24
      126'h1ffff27fe000000000008a98000e4985,  // multiply w24, s36, w10, w24
      126'h1ffff1ffe000000000008b98000e5985,  // multiply w24, s37, w11, w24
      126'h1ffff17fe000000000008c98000e6985,  // multiply w24, s38, w12, w24
      126'h1ffff0ffe000000000008d98000e7985,  // multiply w24, s39, w13, w24
      126'h1ffff07fe000000000008e98000e8985,  // multiply w24, s40, w14, w24
      126'h1fffffffe00000000000000082198981,  // inverse_ntt w24, w24, inverse, layers=8
      126'h1fffffffe00000000000000002998982,  // scale w24, w24, untwist
      126'h27fe0e7c0000000000000004980214d3,  // encode_high [5328:5456], bits=4, w24
      126'h17ffffffe000000008030ac3e9000005,  // decode s41, [1376:1472], bits=3, bound=2
      126'h1ffff07fe000000000000000819e9990,  // ntt w25, s41, forward, layers=8
      126'h17ffffffe000000008030b83ea000005,  // decode s42, [1472:1568], bits=3, bound=2
      126'h1ffff07fe000000000000000819ea9a0,  // ntt w26, s42, forward, layers=8
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ffffffe000000000000017eb000001,  // uniform s43, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ffffffe000000000000017ec000001,  // uniform s44, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17ffffffe000000000000017ed000001,  // uniform s45, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17ffffffe000000000000017ee000001,  // uniform s46, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17ffffffe000000000000017ef000001,  // uniform s47, bits=23
      126'h0fffffffe00000000000080c14020020,  // absorb SHAKE128, [0:32], suffix=0503
      126'h17ffffffe000000000000017f0000001,  // uniform s48, bits=23
      126'h0fffffffe00000000000080c18020020,  // absorb SHAKE128, [0:32], suffix=0603
      126'h17ffffffe000000000000017f1000001,  // uniform s49, bits=23
      126'h1ffff37fe000000000008800000eb9b5,  // multiply w27, s43, w8
      126'h1ffff2ffe00000000000899b000ec9b5,  // multiply w27, s44, w9, w27
      126'h1ffff27fe000000000008a9b000ed9b5,  // multiply w27, s45, w10, w27
      126'h1ffff1ffe000000000008b9b000ee9b5,  // multiply w27, s46, w11, w27
      126'h1ffff17fe000000000008c9b000ef9b5,  // multiply w27, s47, w12, w27
      126'h1ffff0ffe000000000008d9b000f09b5,  // multiply w27, s48, w13, w27
      126'h1ffff07fe000000000008e9b000f19b5,  // multiply w27, s49, w14, w27
      126'h1fffffffe0000000000000008219b9b1,  // inverse_ntt w27, w27, inverse, layers=8
      126'h1fffffffe0000000000000000299b9b2,  // scale w27, w27, untwist
      126'h27fe0ffc00000000000000049b021553,  // encode_high [5456:5584], bits=4, w27
      126'h17ffffffe0000040000d0c4df2000005,  // decode s50, [1568:1984], bits=13, bound=4096
      126'h1ffff07fe000000000000000819f29c0,  // ntt w28, s50, forward, layers=8
      126'h17ffffffe0000040000d0f8df3000005,  // decode s51, [1984:2400], bits=13, bound=4096
      126'h1ffff07fe000000000000000819f39d0,  // ntt w29, s51, forward, layers=8
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ffffffe000000000000017f4000001,  // uniform s52, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ffffffe000000000000017f5000001,  // uniform s53, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17ffffffe000000000000017f6000001,  // uniform s54, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17ffffffe000000000000017f7000001,  // uniform s55, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17ffffffe000000000000017f8000001,  // uniform s56, bits=23
      126'h0fffffffe00000000000081014020020,  // absorb SHAKE128, [0:32], suffix=0504
      126'h17ffffffe000000000000017f9000001,  // uniform s57, bits=23
      126'h0fffffffe00000000000081018020020,  // absorb SHAKE128, [0:32], suffix=0604
      126'h17ffffffe000000000000017fa000001,  // uniform s58, bits=23
      126'h1ffff37fe000000000008800000f49e5,  // multiply w30, s52, w8
      126'h1ffff2ffe00000000000899e000f59e5,  // multiply w30, s53, w9, w30
      126'h1ffff27fe000000000008a9e000f69e5,  // multiply w30, s54, w10, w30
      126'h1ffff1ffe000000000008b9e000f79e5,  // multiply w30, s55, w11, w30
      126'h1ffff17fe000000000008c9e000f89e5,  // multiply w30, s56, w12, w30
      126'h1ffff0ffe000000000008d9e000f99e5,  // multiply w30, s57, w13, w30
      126'h1ffff07fe000000000008e9e000fa9e5,  // multiply w30, s58, w14, w30
      126'h1fffffffe0000000000000008219e9e1,  // inverse_ntt w30, w30, inverse, layers=8
      126'h1fffffffe0000000000000000299e9e2,  // scale w30, w30, untwist
      126'h27fe0ffc00000000000000049e0215d3,  // encode_high [5584:5712], bits=4, w30
      126'h17ffffffe0000040000d12cdfb000005,  // decode s59, [2400:2816], bits=13, bound=4096
      126'h1ffff07fe000000000000000819fb9f0,  // ntt w31, s59, forward, layers=8
      126'h17ffffffe0000040000d160dfc000005,  // decode s60, [2816:3232], bits=13, bound=4096
      126'h1ffff07fe000000000000000819fca00,  // ntt w32, s60, forward, layers=8
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ffffffe000000000000017fd000001,  // uniform s61, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ffffffe000000000000017fe000001,  // uniform s62, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17ffffffe000000000000017ff000001,  // uniform s63, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081414020020,  // absorb SHAKE128, [0:32], suffix=0505
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000081418020020,  // absorb SHAKE128, [0:32], suffix=0605
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h1ffff37fe000000000008800000fda15,  // multiply w33, s61, w8
      126'h1ffff2ffe0000000000089a1000fea15,  // multiply w33, s62, w9, w33
      126'h1ffff27fe000000000008aa1000ffa15,  // multiply w33, s63, w10, w33
      126'h1ffff1ffe000000000008ba1000c0a15,  // multiply w33, s0, w11, w33
      126'h1ffff17fe000000000008ca1000c1a15,  // multiply w33, s1, w12, w33
      126'h1ffff0ffe000000000008da1000c2a15,  // multiply w33, s2, w13, w33
      126'h1ffff07fe000000000008ea1000c3a15,  // multiply w33, s3, w14, w33
      126'h1fffffffe000000000000000821a1a11,  // inverse_ntt w33, w33, inverse, layers=8
      126'h1fffffffe000000000000000029a1a12,  // scale w33, w33, untwist
      126'h27fe0ffc0000000000000004a1021653,  // encode_high [5712:5840], bits=4, w33
      126'h17ffffffe0000040000d194dc4000005,  // decode s4, [3232:3648], bits=13, bound=4096
      126'h1ffff07fe000000000000000819c4a20,  // ntt w34, s4, forward, layers=8
      126'h17ffffffe0000040000d1c8dc5000005,  // decode s5, [3648:4064], bits=13, bound=4096
      126'h1ffff07fe000000000000000819c5a30,  // ntt w35, s5, forward, layers=8
      126'h0fffffffe00000000000081800020020,  // absorb SHAKE128, [0:32], suffix=0006
      126'h17ffffffe000000000000017d4000001,  // uniform s20, bits=23
      126'h0fffffffe00000000000081804020020,  // absorb SHAKE128, [0:32], suffix=0106
      126'h17ffffffe000000000000017d5000001,  // uniform s21, bits=23
      126'h0fffffffe00000000000081808020020,  // absorb SHAKE128, [0:32], suffix=0206
      126'h17ffffffe000000000000017d6000001,  // uniform s22, bits=23
      126'h0fffffffe0000000000008180c020020,  // absorb SHAKE128, [0:32], suffix=0306
      126'h17ffffffe000000000000017d7000001,  // uniform s23, bits=23
      126'h0fffffffe00000000000081810020020,  // absorb SHAKE128, [0:32], suffix=0406
      126'h17ffffffe000000000000017d8000001,  // uniform s24, bits=23
      126'h0fffffffe00000000000081814020020,  // absorb SHAKE128, [0:32], suffix=0506
      126'h17ffffffe000000000000017e0000001,  // uniform s32, bits=23
      126'h0fffffffe00000000000081818020020,  // absorb SHAKE128, [0:32], suffix=0606
      126'h17ffffffe000000000000017e1000001,  // uniform s33, bits=23
      126'h1ffff37fe000000000008800000d4a45,  // multiply w36, s20, w8
      126'h1ffff2ffe0000000000089a4000d5a45,  // multiply w36, s21, w9, w36
      126'h1ffff27fe000000000008aa4000d6a45,  // multiply w36, s22, w10, w36
      126'h1ffff1ffe000000000008ba4000d7a45,  // multiply w36, s23, w11, w36
      126'h1ffff17fe000000000008ca4000d8a45,  // multiply w36, s24, w12, w36
      126'h1ffff0ffe000000000008da4000e0a45,  // multiply w36, s32, w13, w36
      126'h1ffff07fe000000000008ea4000e1a45,  // multiply w36, s33, w14, w36
      126'h1fffffffe000000000000000821a4a41,  // inverse_ntt w36, w36, inverse, layers=8
      126'h1fffffffe000000000000000029a4a42,  // scale w36, w36, untwist
      126'h27fe0ffc0000000000000004a40216d3,  // encode_high [5840:5968], bits=4, w36
      126'h17ffffffe0000040000d1fcde9000005,  // decode s41, [4064:4480], bits=13, bound=4096
      126'h1ffff07fe000000000000000819e9a50,  // ntt w37, s41, forward, layers=8
      126'h17ffffffe0000040000d230dea000005,  // decode s42, [4480:4896], bits=13, bound=4096
      126'h1ffff07fe000000000000000819eaa60,  // ntt w38, s42, forward, layers=8
      126'h0fffffffe00000000000081c00020020,  // absorb SHAKE128, [0:32], suffix=0007
      126'h17ffffffe000000000000017f2000001,  // uniform s50, bits=23
      126'h0fffffffe00000000000081c04020020,  // absorb SHAKE128, [0:32], suffix=0107
      126'h17ffffffe000000000000017f3000001,  // uniform s51, bits=23
      126'h0fffffffe00000000000081c08020020,  // absorb SHAKE128, [0:32], suffix=0207
      126'h17ff7fffe000000000000017fb000001,  // uniform s59, bits=23
      126'h0fffffffe00000000000081c0c020020,  // absorb SHAKE128, [0:32], suffix=0307
      126'h17ff6fffe000000000000017fc000001,  // uniform s60, bits=23
      126'h0fffffffe00000000000081c10020020,  // absorb SHAKE128, [0:32], suffix=0407
      126'h17fecfffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000081c14020020,  // absorb SHAKE128, [0:32], suffix=0507
      126'h17febfffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081c18020020,  // absorb SHAKE128, [0:32], suffix=0607
      126'h17fe1fffe000000000000017e9000001,  // uniform s41, bits=23
      126'h1ffff37fe000000000008800000f2a75,  // multiply w39, s50, w8
      126'h1ffff2ffe0000000000089a7000f3a75,  // multiply w39, s51, w9, w39
      126'h1ffff27fe000000000008aa7000fba75,  // multiply w39, s59, w10, w39
      126'h1ffff1ffe000000000008ba7000fca75,  // multiply w39, s60, w11, w39
      126'h1ffff17fe000000000008ca7000c4a75,  // multiply w39, s4, w12, w39
      126'h1ffff0ffe000000000008da7000c5a75,  // multiply w39, s5, w13, w39
      126'h1ffff07fe000000000008ea7000e9a75,  // multiply w39, s41, w14, w39
      126'h1fffffffe000000000000000821a7a71,  // inverse_ntt w39, w39, inverse, layers=8
      126'h1fffffffe000000000000000029a7a72,  // scale w39, w39, untwist
      126'h27fe0ffc0000000000000004a7021753,  // encode_high [5968:6096], bits=4, w39
      126'h0fffffffe00000000000100000044cb0,  // absorb SHAKE256, [4896:4960], more
      126'h0fcfffffe00000000000100000084f70,  // absorb SHAKE256, [5072:5200], more
      126'h0fcdffffe00000000000100000085170,  // absorb SHAKE256, [5200:5328], more
      126'h0fcbffffe00000000000100000085370,  // absorb SHAKE256, [5328:5456], more
      126'h0fc9ffffe00000000000100000085570,  // absorb SHAKE256, [5456:5584], more
      126'h0fc7ffffe00000000000100000085770,  // absorb SHAKE256, [5584:5712], more
      126'h0fc5ffffe00000000000100000085970,  // absorb SHAKE256, [5712:5840], more
      126'h0fc3ffffe00000000000100000085b70,  // absorb SHAKE256, [5840:5968], more
      126'h0fc1ffffe00000000000000000085d70,  // absorb SHAKE256, [5968:6096]
      126'h17c1fffc0000000000000000000118d0,  // squeeze [6352:6416]
      126'h37ffffffe00000000000023780000001,  // skip distance=111, unconditional
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014cd000006,  // mask s13, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cda80,  // ntt w40, s13, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014ce000006,  // mask s14, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cea90,  // ntt w41, s14, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014cf000006,  // mask s15, bits=20, bound=524288
      126'h1ffff07fe000000000000000819cfaa0,  // ntt w42, s15, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d0000006,  // mask s16, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d0ab0,  // ntt w43, s16, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d1000006,  // mask s17, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d1ac0,  // ntt w44, s17, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d2000006,  // mask s18, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d2ad0,  // ntt w45, s18, forward, layers=8
      126'h0fffffffe00000000000200000044e70,  // absorb SHAKE256, [5008:5072], counted
      126'h17ffffffe000200000000014d3000006,  // mask s19, bits=20, bound=524288
      126'h1ffff07fe000000000000000819d3ae0,  // ntt w46, s19, forward, layers=8
      126'h1fcfffffe00000000000a800000c6925,  // multiply w18, s6, w40
      126'h1fcfffffe00000000000a992000c7925,  // multiply w18, s7, w41, w18
      126'h1fcfffffe00000000000aa92000c8925,  // multiply w18, s8, w42, w18
      126'h1fcfffffe00000000000ab92000c9925,  // multiply w18, s9, w43, w18
      126'h1fcfffffe00000000000ac92000ca925,  // multiply w18, s10, w44, w18
      126'h1fcfffffe00000000000ad92000cb925,  // multiply w18, s11, w45, w18
      126'h1fcfffffe00000000000ae92000cc925,  // multiply w18, s12, w46, w18
      126'h1fcfffffe00000000000000082192921,  // inverse_ntt w18, w18, inverse, layers=8
      126'h1fcfffffe00000000000000002992922,  // scale w18, w18, untwist
      126'h27fe03b80000000000000004920213d3,  // encode_high [5072:5200], bits=4, w18
      126'h1fcfffffe00000000000a800000d9955,  // multiply w21, s25, w40
      126'h1fcfffffe00000000000a995000da955,  // multiply w21, s26, w41, w21
      126'h1fcfffffe00000000000aa95000db955,  // multiply w21, s27, w42, w21
      126'h1fcfffffe00000000000ab95000dc955,  // multiply w21, s28, w43, w21
      126'h1fcfffffe00000000000ac95000dd955,  // multiply w21, s29, w44, w21
      126'h1fcfffffe00000000000ad95000de955,  // multiply w21, s30, w45, w21
      126'h1fcfffffe00000000000ae95000df955,  // multiply w21, s31, w46, w21
      126'h1fcfffffe00000000000000082195951,  // inverse_ntt w21, w21, inverse, layers=8
      126'h1fcfffffe00000000000000002995952,  // scale w21, w21, untwist
      126'h27fe03b4000000000000000495021453,  // encode_high [5200:5328], bits=4, w21
      126'h1fcfffffe00000000000a800000e2985,  // multiply w24, s34, w40
      126'h1fcfffffe00000000000a998000e3985,  // multiply w24, s35, w41, w24
      126'h1fcfffffe00000000000aa98000e4985,  // multiply w24, s36, w42, w24
      126'h1fcfffffe00000000000ab98000e5985,  // multiply w24, s37, w43, w24
      126'h1fcfffffe00000000000ac98000e6985,  // multiply w24, s38, w44, w24
      126'h1fcfffffe00000000000ad98000e7985,  // multiply w24, s39, w45, w24
      126'h1fcfffffe00000000000ae98000e8985,  // multiply w24, s40, w46, w24
      126'h1fcfffffe00000000000000082198981,  // inverse_ntt w24, w24, inverse, layers=8
      126'h1fcfffffe00000000000000002998982,  // scale w24, w24, untwist
      126'h27fe03b00000000000000004980214d3,  // encode_high [5328:5456], bits=4, w24
      126'h1fcfffffe00000000000a800000eb9b5,  // multiply w27, s43, w40
      126'h1fcfffffe00000000000a99b000ec9b5,  // multiply w27, s44, w41, w27
      126'h1fcfffffe00000000000aa9b000ed9b5,  // multiply w27, s45, w42, w27
      126'h1fcfffffe00000000000ab9b000ee9b5,  // multiply w27, s46, w43, w27
      126'h1fcfffffe00000000000ac9b000ef9b5,  // multiply w27, s47, w44, w27
      126'h1fcfffffe00000000000ad9b000f09b5,  // multiply w27, s48, w45, w27
      126'h1fcfffffe00000000000ae9b000f19b5,  // multiply w27, s49, w46, w27
      126'h1fcfffffe0000000000000008219b9b1,  // inverse_ntt w27, w27, inverse, layers=8
      126'h1fcfffffe0000000000000000299b9b2,  // scale w27, w27, untwist
      126'h27fe03ac00000000000000049b021553,  // encode_high [5456:5584], bits=4, w27
      126'h1fcfffffe00000000000a800000f49e5,  // multiply w30, s52, w40
      126'h1fcfffffe00000000000a99e000f59e5,  // multiply w30, s53, w41, w30
      126'h1fcfffffe00000000000aa9e000f69e5,  // multiply w30, s54, w42, w30
      126'h1fcfffffe00000000000ab9e000f79e5,  // multiply w30, s55, w43, w30
      126'h1fcfffffe00000000000ac9e000f89e5,  // multiply w30, s56, w44, w30
      126'h1fcfffffe00000000000ad9e000f99e5,  // multiply w30, s57, w45, w30
      126'h1fcfffffe00000000000ae9e000fa9e5,  // multiply w30, s58, w46, w30
      126'h1fcfffffe0000000000000008219e9e1,  // inverse_ntt w30, w30, inverse, layers=8
      126'h1fcfffffe0000000000000000299e9e2,  // scale w30, w30, untwist
      126'h27fe03a800000000000000049e0215d3,  // encode_high [5584:5712], bits=4, w30
      126'h1fcfffffe00000000000a800000fda15,  // multiply w33, s61, w40
      126'h1fcfffffe00000000000a9a1000fea15,  // multiply w33, s62, w41, w33
      126'h1fcfff7fe00000000000aaa1000ffa15,  // multiply w33, s63, w42, w33
      126'h1fcffeffe00000000000aba1000c0a15,  // multiply w33, s0, w43, w33
      126'h1fcffe7fe00000000000aca1000c1a15,  // multiply w33, s1, w44, w33
      126'h1fcffdffe00000000000ada1000c2a15,  // multiply w33, s2, w45, w33
      126'h1fcffd7fe00000000000aea1000c3a15,  // multiply w33, s3, w46, w33
      126'h1fcfffffe000000000000000821a1a11,  // inverse_ntt w33, w33, inverse, layers=8
      126'h1fcfffffe000000000000000029a1a12,  // scale w33, w33, untwist
      126'h27fe03a40000000000000004a1021653,  // encode_high [5712:5840], bits=4, w33
      126'h1fcffbffe00000000000a800000d4a45,  // multiply w36, s20, w40
      126'h1fcffb7fe00000000000a9a4000d5a45,  // multiply w36, s21, w41, w36
      126'h1fcffaffe00000000000aaa4000d6a45,  // multiply w36, s22, w42, w36
      126'h1fcffa7fe00000000000aba4000d7a45,  // multiply w36, s23, w43, w36
      126'h1fcff9ffe00000000000aca4000d8a45,  // multiply w36, s24, w44, w36
      126'h1fcff97fe00000000000ada4000e0a45,  // multiply w36, s32, w45, w36
      126'h1fcff8ffe00000000000aea4000e1a45,  // multiply w36, s33, w46, w36
      126'h1fcfffffe000000000000000821a4a41,  // inverse_ntt w36, w36, inverse, layers=8
      126'h1fcfffffe000000000000000029a4a42,  // scale w36, w36, untwist
      126'h27fe03a00000000000000004a40216d3,  // encode_high [5840:5968], bits=4, w36
      126'h1fcff77fe00000000000a800000f2a75,  // multiply w39, s50, w40
      126'h1fcff6ffe00000000000a9a7000f3a75,  // multiply w39, s51, w41, w39
      126'h1fcff67fe00000000000aaa7000fba75,  // multiply w39, s59, w42, w39
      126'h1fcff5ffe00000000000aba7000fca75,  // multiply w39, s60, w43, w39
      126'h1fcff57fe00000000000aca7000c4a75,  // multiply w39, s4, w44, w39
      126'h1fcff4ffe00000000000ada7000c5a75,  // multiply w39, s5, w45, w39
      126'h1fcff47fe00000000000aea7000e9a75,  // multiply w39, s41, w46, w39
      126'h1fcfffffe000000000000000821a7a71,  // inverse_ntt w39, w39, inverse, layers=8
      126'h1fcfffffe000000000000000029a7a72,  // scale w39, w39, untwist
      126'h27fe039c0000000000000004a7021753,  // encode_high [5968:6096], bits=4, w39
      126'h0fffffffe00000000000100000044cb0,  // absorb SHAKE256, [4896:4960], more
      126'h0fcfffffe00000000000100000084f70,  // absorb SHAKE256, [5072:5200], more
      126'h0fcdffffe00000000000100000085170,  // absorb SHAKE256, [5200:5328], more
      126'h0fcbffffe00000000000100000085370,  // absorb SHAKE256, [5328:5456], more
      126'h0fc9ffffe00000000000100000085570,  // absorb SHAKE256, [5456:5584], more
      126'h0fc7ffffe00000000000100000085770,  // absorb SHAKE256, [5584:5712], more
      126'h0fc5ffffe00000000000100000085970,  // absorb SHAKE256, [5712:5840], more
      126'h0fc3ffffe00000000000100000085b70,  // absorb SHAKE256, [5840:5968], more
      126'h0fc1ffffe00000000000000000085d70,  // absorb SHAKE256, [5968:6096]
      126'h17c1fffc0000000000000000000118d0,  // squeeze [6352:6416]
      126'h0ffff07fe00000000000000000046370,  // absorb SHAKE256, [6352:6416]
      126'h17ffffffe00f000000000000ea000008,  // ball s42, weight=60
      126'h1ffff07fe000000000000000819eaaf0,  // ntt w47, s42, forward, layers=8
      126'h1fffffffe000000000009000000afb05,  // multiply w48, w47, w16
      126'h1fffffffe000000000000000821b0b01,  // inverse_ntt w48, w48, inverse, layers=8
      126'h1fffffffe00000000000000002bb0b02,  // scale w48, w48, minus_untwist
      126'h27fe0fffe0000002c0ffa1c092000004,  // check bound=261767, w18, w48
      126'h1fffffffe000000000009100000af885,  // multiply w8, w47, w17
      126'h1fffffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fffffffe00000000000000002b88882,  // scale w8, w8, minus_untwist
      126'h27fe0fffe000000220ffa1c095000004,  // check bound=261767, w21, w8
      126'h1fffffffe000000000009300000af895,  // multiply w9, w47, w19
      126'h1fffffffe00000000000000082189891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1fffffffe00000000000000002b89892,  // scale w9, w9, minus_untwist
      126'h27fe0fffe000000224ffa1c098000004,  // check bound=261767, w24, w9
      126'h1fffffffe000000000009400000af8a5,  // multiply w10, w47, w20
      126'h1fffffffe0000000000000008218a8a1,  // inverse_ntt w10, w10, inverse, layers=8
      126'h1fffffffe00000000000000002b8a8a2,  // scale w10, w10, minus_untwist
      126'h27fe0fffe000000228ffa1c09b000004,  // check bound=261767, w27, w10
      126'h1fffffffe000000000009600000af8b5,  // multiply w11, w47, w22
      126'h1fffffffe0000000000000008218b8b1,  // inverse_ntt w11, w11, inverse, layers=8
      126'h1fffffffe00000000000000002b8b8b2,  // scale w11, w11, minus_untwist
      126'h27fe0fffe00000022cffa1c09e000004,  // check bound=261767, w30, w11
      126'h1fffffffe000000000009700000af8c5,  // multiply w12, w47, w23
      126'h1fffffffe0000000000000008218c8c1,  // inverse_ntt w12, w12, inverse, layers=8
      126'h1fffffffe00000000000000002b8c8c2,  // scale w12, w12, minus_untwist
      126'h27fe0fffe000000230ffa1c0a1000004,  // check bound=261767, w33, w12
      126'h1fffffffe000000000009900000af8d5,  // multiply w13, w47, w25
      126'h1fffffffe0000000000000008218d8d1,  // inverse_ntt w13, w13, inverse, layers=8
      126'h1fffffffe00000000000000002b8d8d2,  // scale w13, w13, minus_untwist
      126'h27fe0fffe000000234ffa1c0a4000004,  // check bound=261767, w36, w13
      126'h1fffffffe000000000009a00000af8e5,  // multiply w14, w47, w26
      126'h1fffffffe0000000000000008218e8e1,  // inverse_ntt w14, w14, inverse, layers=8
      126'h1fffffffe00000000000000002b8e8e2,  // scale w14, w14, minus_untwist
      126'h27fe0fffe000000238ffa1c0a7000004,  // check bound=261767, w39, w14
      126'h37ffffffe00000000000002300000001,  // skip distance=70
      126'h1fffffffe000000000008200000afa85,  // multiply w40, w47, w2
      126'h1fffffffe000000000000000821a8a81,  // inverse_ntt w40, w40, inverse, layers=8
      126'h1ffff47fe0000000000000cd029a8a82,  // scale w40, w40, untwist, s13
      126'h27fe0fffe0000002a1ffe1c000000004,  // check bound=524167, w40
      126'h1fffffffe000000000008300000afa95,  // multiply w41, w47, w3
      126'h1fffffffe000000000000000821a9a91,  // inverse_ntt w41, w41, inverse, layers=8
      126'h1ffff3ffe0000000000000ce029a9a92,  // scale w41, w41, untwist, s14
      126'h27fe0fffe0000002a5ffe1c000000004,  // check bound=524167, w41
      126'h1fffffffe000000000008400000afaa5,  // multiply w42, w47, w4
      126'h1fffffffe000000000000000821aaaa1,  // inverse_ntt w42, w42, inverse, layers=8
      126'h1ffff37fe0000000000000cf029aaaa2,  // scale w42, w42, untwist, s15
      126'h27fe0fffe0000002a9ffe1c000000004,  // check bound=524167, w42
      126'h1fffffffe000000000008500000afab5,  // multiply w43, w47, w5
      126'h1fffffffe000000000000000821abab1,  // inverse_ntt w43, w43, inverse, layers=8
      126'h1ffff2ffe0000000000000d0029abab2,  // scale w43, w43, untwist, s16
      126'h27fe0fffe0000002adffe1c000000004,  // check bound=524167, w43
      126'h1fffffffe000000000008600000afac5,  // multiply w44, w47, w6
      126'h1fffffffe000000000000000821acac1,  // inverse_ntt w44, w44, inverse, layers=8
      126'h1ffff27fe0000000000000d1029acac2,  // scale w44, w44, untwist, s17
      126'h27fe0fffe0000002b1ffe1c000000004,  // check bound=524167, w44
      126'h1fffffffe000000000008700000afad5,  // multiply w45, w47, w7
      126'h1fffffffe000000000000000821adad1,  // inverse_ntt w45, w45, inverse, layers=8
      126'h1ffff1ffe0000000000000d2029adad2,  // scale w45, w45, untwist, s18
      126'h27fe0fffe0000002b5ffe1c000000004,  // check bound=524167, w45
      126'h1fffffffe000000000008f00000afae5,  // multiply w46, w47, w15
      126'h1fffffffe000000000000000821aeae1,  // inverse_ntt w46, w46, inverse, layers=8
      126'h1ffff17fe0000000000000d3029aeae2,  // scale w46, w46, untwist, s19
      126'h27fe0fffe0000002b9ffe1c000000004,  // check bound=524167, w46
      126'h37ffffffe00000000000001480000001,  // skip distance=41
      126'h27ff20fc00000002a2000014000a1912,  // encode [6416:7056], bits=20, bound=524288, w40
      126'h1fc1ffffe000000000009c00000afa85,  // multiply w40, w47, w28
      126'h1fc1ffffe000000000000000821a8a81,  // inverse_ntt w40, w40, inverse, layers=8
      126'h1fc1ffffe0000000000000b0029a8a82,  // scale w40, w40, untwist, w48
      126'h27fe00fc12c00002a0ffc001920097d5,  // make_hints [6096:6128], bound=261888, w18, w40, limit=75, bits=1
      126'h27ff20fc00000002a6000014000a1b92,  // encode [7056:7696], bits=20, bound=524288, w41
      126'h1fe3ffffe000000000009d00000afb05,  // multiply w48, w47, w29
      126'h1fe3ffffe000000000000000821b0b01,  // inverse_ntt w48, w48, inverse, layers=8
      126'h1fe3ffffe000000000000088029b0b02,  // scale w48, w48, untwist, w8
      126'h27fe00fc12c00002c0ffc001950097f5,  // make_hints [6128:6160], bound=261888, w21, w48, limit=75, bits=1
      126'h27ff20fc00000002aa000014000a1e12,  // encode [7696:8336], bits=20, bound=524288, w42
      126'h1fc7ffffe000000000009f00000afa85,  // multiply w40, w47, w31
      126'h1fc7ffffe000000000000000821a8a81,  // inverse_ntt w40, w40, inverse, layers=8
      126'h1fc7ffffe000000000000089029a8a82,  // scale w40, w40, untwist, w9
      126'h27fe00fc12c00002a0ffc00198009815,  // make_hints [6160:6192], bound=261888, w24, w40, limit=75, bits=1
      126'h27ff20fc00000002ae000014000a2092,  // encode [8336:8976], bits=20, bound=524288, w43
      126'h1fc9ffffe00000000000a000000afa95,  // multiply w41, w47, w32
      126'h1fc9ffffe000000000000000821a9a91,  // inverse_ntt w41, w41, inverse, layers=8
      126'h1fc9ffffe00000000000008a029a9a92,  // scale w41, w41, untwist, w10
      126'h27fe00fc12c00002a4ffc0019b009835,  // make_hints [6192:6224], bound=261888, w27, w41, limit=75, bits=1
      126'h27ff20fc00000002b2000014000a2312,  // encode [8976:9616], bits=20, bound=524288, w44
      126'h1fedffffe00000000000a200000af885,  // multiply w8, w47, w34
      126'h1fedffffe00000000000000082188881,  // inverse_ntt w8, w8, inverse, layers=8
      126'h1fedffffe00000000000008b02988882,  // scale w8, w8, untwist, w11
      126'h27fe00fc12c0000220ffc0019e009855,  // make_hints [6224:6256], bound=261888, w30, w8, limit=75, bits=1
      126'h27ff20fc00000002b6000014000a2592,  // encode [9616:10256], bits=20, bound=524288, w45
      126'h1fcfffffe00000000000a300000afb05,  // multiply w48, w47, w35
      126'h1fcfffffe000000000000000821b0b01,  // inverse_ntt w48, w48, inverse, layers=8
      126'h1fcfffffe00000000000008c029b0b02,  // scale w48, w48, untwist, w12
      126'h27fe00fc12c00002c0ffc001a1009875,  // make_hints [6256:6288], bound=261888, w33, w48, limit=75, bits=1
      126'h27ff20fc00000002ba000014000a2812,  // encode [10256:10896], bits=20, bound=524288, w46
      126'h1fd1ffffe00000000000a500000afaa5,  // multiply w42, w47, w37
      126'h1fd1ffffe000000000000000821aaaa1,  // inverse_ntt w42, w42, inverse, layers=8
      126'h1fd1ffffe00000000000008d029aaaa2,  // scale w42, w42, untwist, w13
      126'h27fe00fc12c00002a8ffc001a4009895,  // make_hints [6288:6320], bound=261888, w36, w42, limit=75, bits=1
      126'h1ff5ffffe00000000000a600000af895,  // multiply w9, w47, w38
      126'h1ff5ffffe00000000000000082189891,  // inverse_ntt w9, w9, inverse, layers=8
      126'h1ff5ffffe00000000000008e02989892,  // scale w9, w9, untwist, w14
      126'h27fe00fc12c0000224ffc001a70098b5,  // make_hints [6320:6352], bound=261888, w39, w9, limit=75, bits=1
      126'h37ffffffe00000000000000080000001,  // skip distance=1
      126'h27fff0fc12c105f4000000000001aa96,  // pack_hints [10896:10992], [6096:6352], limit=75
      126'h37ffffffe00000000000006d00000002,  // retry distance=218
      126'h07c1f0ffe0000000244c680000000002,  // store [6352:10992]
      126'h07c3ffffe00800000000000000000004,  // verdict again
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_87 VERIFY: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe00000000000010001b10000,  // load [0:11328], output_length=1, tail
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080014020020,  // absorb SHAKE128, [0:32], suffix=0500
      126'h17ffffffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080018020020,  // absorb SHAKE128, [0:32], suffix=0600
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h17ffffffe0002000001414d4c7000005,  // decode s7, [2656:3296], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c7822,  // scale w2, s7, one
      126'h27fe0fffe000000209ffe1c000000004,  // check bound=524167, w2
      126'h1ffff07fe000000000000000819c7830,  // ntt w3, s7, forward, layers=8
      126'h17ffffffe0002000001419d4c8000005,  // decode s8, [3296:3936], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c8842,  // scale w4, s8, one
      126'h27fe0fffe000000211ffe1c000000004,  // check bound=524167, w4
      126'h1ffff07fe000000000000000819c8850,  // ntt w5, s8, forward, layers=8
      126'h17ffffffe000200000141ed4c9000005,  // decode s9, [3936:4576], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c9862,  // scale w6, s9, one
      126'h27fe0fffe000000219ffe1c000000004,  // check bound=524167, w6
      126'h1ffff07fe000000000000000819c9870,  // ntt w7, s9, forward, layers=8
      126'h17ffffffe0002000001423d4ca000005,  // decode s10, [4576:5216], bits=20, bound=524288
      126'h1ffff07fe000000000000000017ca882,  // scale w8, s10, one
      126'h27fe0fffe000000221ffe1c000000004,  // check bound=524167, w8
      126'h1ffff07fe000000000000000819ca890,  // ntt w9, s10, forward, layers=8
      126'h17ffffffe0002000001428d4cb000005,  // decode s11, [5216:5856], bits=20, bound=524288
      126'h1ffff07fe000000000000000017cb8a2,  // scale w10, s11, one
      126'h27fe0fffe000000229ffe1c000000004,  // check bound=524167, w10
      126'h1ffff07fe000000000000000819cb8b0,  // ntt w11, s11, forward, layers=8
      126'h17fe8fffe000200000142dd4c7000005,  // decode s7, [5856:6496], bits=20, bound=524288
      126'h1fc9f07fe000000000000000017c7822,  // scale w2, s7, one
      126'h27fe0fffe000000209ffe1c000000004,  // check bound=524167, w2
      126'h1fc9f07fe000000000000000819c7840,  // ntt w4, s7, forward, layers=8
      126'h17fe8fffe0002000001432d4c8000005,  // decode s8, [6496:7136], bits=20, bound=524288
      126'h1fc7f07fe000000000000000017c8862,  // scale w6, s8, one
      126'h27fe0fffe000000219ffe1c000000004,  // check bound=524167, w6
      126'h1fc7f07fe000000000000000819c8880,  // ntt w8, s8, forward, layers=8
      126'h0fffffffe000000000000000000428b0,  // absorb SHAKE256, [2592:2656]
      126'h17fe8fffe00f000000000000c9000008,  // ball s9, weight=60
      126'h1fc5f07fe000000000000000819c98a0,  // ntt w10, s9, forward, layers=8
      126'h1fc5ffffe00000000000000002d8a8a2,  // scale w10, w10, minus_2_to_d
      126'h0fffffffe00000000000000000a20030,  // absorb SHAKE256, [0:2592]
      126'h17fffffc000000000000000000010a60,  // squeeze [2656:2720]
      126'h0ffff07fe000000000001000000429b0,  // absorb SHAKE256, [2656:2720], more
      126'h0ffffffc000000000000400001007130,  // absorb SHAKE256, [7232:11328], tail
      126'h17fffffc000000000000000000010aa0,  // squeeze [2720:2784]
      126'h27fff07c12c066f80000000000040ae7,  // unpack_hints [2784:3040], [7136:7232], limit=75
      126'h17fe8fffe0000000000a004aca000003,  // unpack s10, [32:352], bits=10
      126'h1fc5f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc3ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h1fc3f8ffe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f87fe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f7ffe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f77fe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f6ffe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3f67fe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc3f5ffe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe00fc000022b80000000486020be3,  // encode_high [3040:3168], bits=4, w6, [2784:2816]
      126'h17ff1fffe0000000000a02cacb000003,  // unpack s11, [352:672], bits=10
      126'h1fc7f07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080414020020,  // absorb SHAKE128, [0:32], suffix=0501
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080418020020,  // absorb SHAKE128, [0:32], suffix=0601
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe04fc000022c00000000486020c63,  // encode_high [3168:3296], bits=4, w6, [2816:2848]
      126'h17ff0fffe0000000000a054ac3000003,  // unpack s3, [672:992], bits=10
      126'h1fc9f07fe000000000000000819c3820,  // ntt w2, s3, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff1fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17fecfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17feafffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080814020020,  // absorb SHAKE128, [0:32], suffix=0502
      126'h17fe9fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080818020020,  // absorb SHAKE128, [0:32], suffix=0602
      126'h17fe8fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h1fc1f37fe000000000008386000c4865,  // multiply w6, s4, w3, w6
      126'h1fc1f2ffe000000000008586000c5865,  // multiply w6, s5, w5, w6
      126'h1fc1f27fe000000000008786000c6865,  // multiply w6, s6, w7, w6
      126'h1fc1f1ffe000000000008986000cb865,  // multiply w6, s11, w9, w6
      126'h1fc1f17fe000000000008b86000c7865,  // multiply w6, s7, w11, w6
      126'h1fc1f0ffe000000000008486000c8865,  // multiply w6, s8, w4, w6
      126'h1fc1f07fe000000000008886000c9865,  // multiply w6, s9, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe08fc000022c80000000486020ce3,  // encode_high [3296:3424], bits=4, w6, [2848:2880]
      126'h17ff0fffe0000000000a07caca000003,  // unpack s10, [992:1312], bits=10
      126'h1fcbf07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17fecfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17feafffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080c14020020,  // absorb SHAKE128, [0:32], suffix=0503
      126'h17fe9fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080c18020020,  // absorb SHAKE128, [0:32], suffix=0603
      126'h17fe8fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc1f37fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc1f2ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc1f27fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc1f1ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc1f17fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc1f0ffe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc1f07fe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0cfc000022d00000000486020d63,  // encode_high [3424:3552], bits=4, w6, [2880:2912]
      126'h17ff0fffe0000000000a0a4acb000003,  // unpack s11, [1312:1632], bits=10
      126'h1fcdf07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ff0fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17feffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081014020020,  // absorb SHAKE128, [0:32], suffix=0504
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081018020020,  // absorb SHAKE128, [0:32], suffix=0604
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022d80000000486020de3,  // encode_high [3552:3680], bits=4, w6, [2912:2944]
      126'h17ff0fffe0000000000a0ccac3000003,  // unpack s3, [1632:1952], bits=10
      126'h1fcff07fe000000000000000819c3820,  // ntt w2, s3, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ff1fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17feffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17fecfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17feafffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081414020020,  // absorb SHAKE128, [0:32], suffix=0505
      126'h17fe9fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081418020020,  // absorb SHAKE128, [0:32], suffix=0605
      126'h17fe8fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h1fc1f37fe000000000008386000c4865,  // multiply w6, s4, w3, w6
      126'h1fc1f2ffe000000000008586000c5865,  // multiply w6, s5, w5, w6
      126'h1fc1f27fe000000000008786000c6865,  // multiply w6, s6, w7, w6
      126'h1fc1f1ffe000000000008986000cb865,  // multiply w6, s11, w9, w6
      126'h1fc1f17fe000000000008b86000c7865,  // multiply w6, s7, w11, w6
      126'h1fc1f0ffe000000000008486000c8865,  // multiply w6, s8, w4, w6
      126'h1fc1f07fe000000000008886000c9865,  // multiply w6, s9, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022e00000000486020e63,  // encode_high [3680:3808], bits=4, w6, [2944:2976]
      126'h17ff0fffe0000000000a0f4aca000003,  // unpack s10, [1952:2272], bits=10
      126'h1fd1f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081800020020,  // absorb SHAKE128, [0:32], suffix=0006
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081804020020,  // absorb SHAKE128, [0:32], suffix=0106
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081808020020,  // absorb SHAKE128, [0:32], suffix=0206
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008180c020020,  // absorb SHAKE128, [0:32], suffix=0306
      126'h17fecfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081810020020,  // absorb SHAKE128, [0:32], suffix=0406
      126'h17feafffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000081814020020,  // absorb SHAKE128, [0:32], suffix=0506
      126'h17fe9fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081818020020,  // absorb SHAKE128, [0:32], suffix=0606
      126'h17fe8fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc1f37fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc1f2ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc1f27fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc1f1ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc1f17fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc1f0ffe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc1f07fe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022e80000000486020ee3,  // encode_high [3808:3936], bits=4, w6, [2976:3008]
      126'h17ff0fffe0000000000a11cacb000003,  // unpack s11, [2272:2592], bits=10
      126'h1fd3f07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081c00020020,  // absorb SHAKE128, [0:32], suffix=0007
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081c04020020,  // absorb SHAKE128, [0:32], suffix=0107
      126'h17ff0fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081c08020020,  // absorb SHAKE128, [0:32], suffix=0207
      126'h17feffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000081c0c020020,  // absorb SHAKE128, [0:32], suffix=0307
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000081c10020020,  // absorb SHAKE128, [0:32], suffix=0407
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081c14020020,  // absorb SHAKE128, [0:32], suffix=0507
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081c18020020,  // absorb SHAKE128, [0:32], suffix=0607
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022f00000000486020f63,  // encode_high [3936:4064], bits=4, w6, [3008:3040]
      126'h0fffffffe00000000000100000042ab0,  // absorb SHAKE256, [2720:2784], more
      126'h0fcfffffe00000000000100000082fb0,  // absorb SHAKE256, [3040:3168], more
      126'h0fcdffffe000000000001000000831b0,  // absorb SHAKE256, [3168:3296], more
      126'h0fcbffffe000000000001000000833b0,  // absorb SHAKE256, [3296:3424], more
      126'h0fc9ffffe000000000001000000835b0,  // absorb SHAKE256, [3424:3552], more
      126'h0fc7ffffe000000000001000000837b0,  // absorb SHAKE256, [3552:3680], more
      126'h0fc5ffffe000000000001000000839b0,  // absorb SHAKE256, [3680:3808], more
      126'h0fc3ffffe00000000000100000083bb0,  // absorb SHAKE256, [3808:3936], more
      126'h0fc1ffffe00000000000000000083db0,  // absorb SHAKE256, [3936:4064]
      126'h17c1fffc000000000000000000010fe0,  // squeeze [4064:4128]
      126'h07d1f07fe000087f0085140000000001,  // compare REJECTED, [2592:2656], [4064:4128]
      126'h07d1ffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe0000000000000003ff00080,  // ML_DSA_87 VERIFY_MU: set MODULUS, value=8380417
      126'h37ffffffe00000000000000040100090,  // set INVERSE, value=8396801
      126'h37ffffffe00000000000000003ff0030,  // set STEP, value=523776
      126'h37ffffffe00000000000000000000840,  // set STEPS, value=16
      126'h37ffffffe00000000000000000080220,  // set RECIPROCAL, value=4100
      126'h07ffffffe00000000000000001720000,  // load [0:7296], output_length=1
      126'h0fffffffe00000000000080000020020,  // absorb SHAKE128, [0:32], suffix=0000
      126'h17ffffffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080004020020,  // absorb SHAKE128, [0:32], suffix=0100
      126'h17ffffffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080008020020,  // absorb SHAKE128, [0:32], suffix=0200
      126'h17ffffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008000c020020,  // absorb SHAKE128, [0:32], suffix=0300
      126'h17ffffffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080010020020,  // absorb SHAKE128, [0:32], suffix=0400
      126'h17ffffffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080014020020,  // absorb SHAKE128, [0:32], suffix=0500
      126'h17ffffffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080018020020,  // absorb SHAKE128, [0:32], suffix=0600
      126'h17ffffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h17ffffffe0002000001414d4c7000005,  // decode s7, [2656:3296], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c7822,  // scale w2, s7, one
      126'h27fe0fffe000000209ffe1c000000004,  // check bound=524167, w2
      126'h1ffff07fe000000000000000819c7830,  // ntt w3, s7, forward, layers=8
      126'h17ffffffe0002000001419d4c8000005,  // decode s8, [3296:3936], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c8842,  // scale w4, s8, one
      126'h27fe0fffe000000211ffe1c000000004,  // check bound=524167, w4
      126'h1ffff07fe000000000000000819c8850,  // ntt w5, s8, forward, layers=8
      126'h17ffffffe000200000141ed4c9000005,  // decode s9, [3936:4576], bits=20, bound=524288
      126'h1ffff07fe000000000000000017c9862,  // scale w6, s9, one
      126'h27fe0fffe000000219ffe1c000000004,  // check bound=524167, w6
      126'h1ffff07fe000000000000000819c9870,  // ntt w7, s9, forward, layers=8
      126'h17ffffffe0002000001423d4ca000005,  // decode s10, [4576:5216], bits=20, bound=524288
      126'h1ffff07fe000000000000000017ca882,  // scale w8, s10, one
      126'h27fe0fffe000000221ffe1c000000004,  // check bound=524167, w8
      126'h1ffff07fe000000000000000819ca890,  // ntt w9, s10, forward, layers=8
      126'h17ffffffe0002000001428d4cb000005,  // decode s11, [5216:5856], bits=20, bound=524288
      126'h1ffff07fe000000000000000017cb8a2,  // scale w10, s11, one
      126'h27fe0fffe000000229ffe1c000000004,  // check bound=524167, w10
      126'h1ffff07fe000000000000000819cb8b0,  // ntt w11, s11, forward, layers=8
      126'h17fe8fffe000200000142dd4c7000005,  // decode s7, [5856:6496], bits=20, bound=524288
      126'h1fc9f07fe000000000000000017c7822,  // scale w2, s7, one
      126'h27fe0fffe000000209ffe1c000000004,  // check bound=524167, w2
      126'h1fc9f07fe000000000000000819c7840,  // ntt w4, s7, forward, layers=8
      126'h17fe8fffe0002000001432d4c8000005,  // decode s8, [6496:7136], bits=20, bound=524288
      126'h1fc7f07fe000000000000000017c8862,  // scale w6, s8, one
      126'h27fe0fffe000000219ffe1c000000004,  // check bound=524167, w6
      126'h1fc7f07fe000000000000000819c8880,  // ntt w8, s8, forward, layers=8
      126'h0fffffffe000000000000000000428b0,  // absorb SHAKE256, [2592:2656]
      126'h17fe8fffe00f000000000000c9000008,  // ball s9, weight=60
      126'h1fc5f07fe000000000000000819c98a0,  // ntt w10, s9, forward, layers=8
      126'h1fc5ffffe00000000000000002d8a8a2,  // scale w10, w10, minus_2_to_d
      126'h27fff3fc12c066f80000000000040ae7,  // unpack_hints [2784:3040], [7136:7232], limit=75
      126'h17fe8fffe0000000000a004aca000003,  // unpack s10, [32:352], bits=10
      126'h1fc5f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc3ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h1fc3f7ffe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc3f77fe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc3f6ffe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc3f67fe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc3f5ffe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc3f57fe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc3f4ffe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc3ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc3ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe047c000022b80000000486020be3,  // encode_high [3040:3168], bits=4, w6, [2784:2816]
      126'h17ff1fffe0000000000a02cacb000003,  // unpack s11, [352:672], bits=10
      126'h1fc7f07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080400020020,  // absorb SHAKE128, [0:32], suffix=0001
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080404020020,  // absorb SHAKE128, [0:32], suffix=0101
      126'h17feffffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080408020020,  // absorb SHAKE128, [0:32], suffix=0201
      126'h17feefffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe0000000000008040c020020,  // absorb SHAKE128, [0:32], suffix=0301
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000080410020020,  // absorb SHAKE128, [0:32], suffix=0401
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080414020020,  // absorb SHAKE128, [0:32], suffix=0501
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080418020020,  // absorb SHAKE128, [0:32], suffix=0601
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe087c000022c00000000486020c63,  // encode_high [3168:3296], bits=4, w6, [2816:2848]
      126'h17ff0fffe0000000000a054ac3000003,  // unpack s3, [672:992], bits=10
      126'h1fc9f07fe000000000000000819c3820,  // ntt w2, s3, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080800020020,  // absorb SHAKE128, [0:32], suffix=0002
      126'h17ff1fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080804020020,  // absorb SHAKE128, [0:32], suffix=0102
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080808020020,  // absorb SHAKE128, [0:32], suffix=0202
      126'h17feffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe0000000000008080c020020,  // absorb SHAKE128, [0:32], suffix=0302
      126'h17fecfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000080810020020,  // absorb SHAKE128, [0:32], suffix=0402
      126'h17feafffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000080814020020,  // absorb SHAKE128, [0:32], suffix=0502
      126'h17fe9fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000080818020020,  // absorb SHAKE128, [0:32], suffix=0602
      126'h17fe8fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h1fc1f37fe000000000008386000c4865,  // multiply w6, s4, w3, w6
      126'h1fc1f2ffe000000000008586000c5865,  // multiply w6, s5, w5, w6
      126'h1fc1f27fe000000000008786000c6865,  // multiply w6, s6, w7, w6
      126'h1fc1f1ffe000000000008986000cb865,  // multiply w6, s11, w9, w6
      126'h1fc1f17fe000000000008b86000c7865,  // multiply w6, s7, w11, w6
      126'h1fc1f0ffe000000000008486000c8865,  // multiply w6, s8, w4, w6
      126'h1fc1f07fe000000000008886000c9865,  // multiply w6, s9, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0bfc000022c80000000486020ce3,  // encode_high [3296:3424], bits=4, w6, [2848:2880]
      126'h17ff0fffe0000000000a07caca000003,  // unpack s10, [992:1312], bits=10
      126'h1fcbf07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000080c00020020,  // absorb SHAKE128, [0:32], suffix=0003
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000080c04020020,  // absorb SHAKE128, [0:32], suffix=0103
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000080c08020020,  // absorb SHAKE128, [0:32], suffix=0203
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe00000000000080c0c020020,  // absorb SHAKE128, [0:32], suffix=0303
      126'h17fecfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000080c10020020,  // absorb SHAKE128, [0:32], suffix=0403
      126'h17feafffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000080c14020020,  // absorb SHAKE128, [0:32], suffix=0503
      126'h17fe9fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000080c18020020,  // absorb SHAKE128, [0:32], suffix=0603
      126'h17fe8fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc1f37fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc1f2ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc1f27fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc1f1ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc1f17fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc1f0ffe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc1f07fe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022d00000000486020d63,  // encode_high [3424:3552], bits=4, w6, [2880:2912]
      126'h17ff0fffe0000000000a0a4acb000003,  // unpack s11, [1312:1632], bits=10
      126'h1fcdf07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081000020020,  // absorb SHAKE128, [0:32], suffix=0004
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081004020020,  // absorb SHAKE128, [0:32], suffix=0104
      126'h17ff0fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081008020020,  // absorb SHAKE128, [0:32], suffix=0204
      126'h17feffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe0000000000008100c020020,  // absorb SHAKE128, [0:32], suffix=0304
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000081010020020,  // absorb SHAKE128, [0:32], suffix=0404
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081014020020,  // absorb SHAKE128, [0:32], suffix=0504
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081018020020,  // absorb SHAKE128, [0:32], suffix=0604
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022d80000000486020de3,  // encode_high [3552:3680], bits=4, w6, [2912:2944]
      126'h17ff0fffe0000000000a0ccac3000003,  // unpack s3, [1632:1952], bits=10
      126'h1fcff07fe000000000000000819c3820,  // ntt w2, s3, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081400020020,  // absorb SHAKE128, [0:32], suffix=0005
      126'h17ff1fffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000081404020020,  // absorb SHAKE128, [0:32], suffix=0105
      126'h17ff0fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081408020020,  // absorb SHAKE128, [0:32], suffix=0205
      126'h17feffffe000000000000017c6000001,  // uniform s6, bits=23
      126'h0fffffffe0000000000008140c020020,  // absorb SHAKE128, [0:32], suffix=0305
      126'h17fecfffe000000000000017cb000001,  // uniform s11, bits=23
      126'h0fffffffe00000000000081410020020,  // absorb SHAKE128, [0:32], suffix=0405
      126'h17feafffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081414020020,  // absorb SHAKE128, [0:32], suffix=0505
      126'h17fe9fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081418020020,  // absorb SHAKE128, [0:32], suffix=0605
      126'h17fe8fffe000000000000017c9000001,  // uniform s9, bits=23
      126'h1fc1f37fe000000000008386000c4865,  // multiply w6, s4, w3, w6
      126'h1fc1f2ffe000000000008586000c5865,  // multiply w6, s5, w5, w6
      126'h1fc1f27fe000000000008786000c6865,  // multiply w6, s6, w7, w6
      126'h1fc1f1ffe000000000008986000cb865,  // multiply w6, s11, w9, w6
      126'h1fc1f17fe000000000008b86000c7865,  // multiply w6, s7, w11, w6
      126'h1fc1f0ffe000000000008486000c8865,  // multiply w6, s8, w4, w6
      126'h1fc1f07fe000000000008886000c9865,  // multiply w6, s9, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022e00000000486020e63,  // encode_high [3680:3808], bits=4, w6, [2944:2976]
      126'h17ff0fffe0000000000a0f4aca000003,  // unpack s10, [1952:2272], bits=10
      126'h1fd1f07fe000000000000000819ca820,  // ntt w2, s10, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081800020020,  // absorb SHAKE128, [0:32], suffix=0006
      126'h17ff1fffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081804020020,  // absorb SHAKE128, [0:32], suffix=0106
      126'h17ff0fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081808020020,  // absorb SHAKE128, [0:32], suffix=0206
      126'h17feffffe000000000000017c2000001,  // uniform s2, bits=23
      126'h0fffffffe0000000000008180c020020,  // absorb SHAKE128, [0:32], suffix=0306
      126'h17fecfffe000000000000017c3000001,  // uniform s3, bits=23
      126'h0fffffffe00000000000081810020020,  // absorb SHAKE128, [0:32], suffix=0406
      126'h17feafffe000000000000017c4000001,  // uniform s4, bits=23
      126'h0fffffffe00000000000081814020020,  // absorb SHAKE128, [0:32], suffix=0506
      126'h17fe9fffe000000000000017c5000001,  // uniform s5, bits=23
      126'h0fffffffe00000000000081818020020,  // absorb SHAKE128, [0:32], suffix=0606
      126'h17fe8fffe000000000000017c6000001,  // uniform s6, bits=23
      126'h1fc1f37fe000000000008386000c0865,  // multiply w6, s0, w3, w6
      126'h1fc1f2ffe000000000008586000c1865,  // multiply w6, s1, w5, w6
      126'h1fc1f27fe000000000008786000c2865,  // multiply w6, s2, w7, w6
      126'h1fc1f1ffe000000000008986000c3865,  // multiply w6, s3, w9, w6
      126'h1fc1f17fe000000000008b86000c4865,  // multiply w6, s4, w11, w6
      126'h1fc1f0ffe000000000008486000c5865,  // multiply w6, s5, w4, w6
      126'h1fc1f07fe000000000008886000c6865,  // multiply w6, s6, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022e80000000486020ee3,  // encode_high [3808:3936], bits=4, w6, [2976:3008]
      126'h17ff0fffe0000000000a11cacb000003,  // unpack s11, [2272:2592], bits=10
      126'h1fd3f07fe000000000000000819cb820,  // ntt w2, s11, forward, layers=8
      126'h1fc1ffffe000000000008a0000082865,  // multiply w6, w2, w10
      126'h0fffffffe00000000000081c00020020,  // absorb SHAKE128, [0:32], suffix=0007
      126'h17ff1fffe000000000000017c7000001,  // uniform s7, bits=23
      126'h0fffffffe00000000000081c04020020,  // absorb SHAKE128, [0:32], suffix=0107
      126'h17ff0fffe000000000000017c8000001,  // uniform s8, bits=23
      126'h0fffffffe00000000000081c08020020,  // absorb SHAKE128, [0:32], suffix=0207
      126'h17feffffe000000000000017c9000001,  // uniform s9, bits=23
      126'h0fffffffe00000000000081c0c020020,  // absorb SHAKE128, [0:32], suffix=0307
      126'h17fecfffe000000000000017ca000001,  // uniform s10, bits=23
      126'h0fffffffe00000000000081c10020020,  // absorb SHAKE128, [0:32], suffix=0407
      126'h17feafffe000000000000017c0000001,  // uniform s0, bits=23
      126'h0fffffffe00000000000081c14020020,  // absorb SHAKE128, [0:32], suffix=0507
      126'h17fe9fffe000000000000017c1000001,  // uniform s1, bits=23
      126'h0fffffffe00000000000081c18020020,  // absorb SHAKE128, [0:32], suffix=0607
      126'h17fe8fffe000000000000017c2000001,  // uniform s2, bits=23
      126'h1fc1f37fe000000000008386000c7865,  // multiply w6, s7, w3, w6
      126'h1fc1f2ffe000000000008586000c8865,  // multiply w6, s8, w5, w6
      126'h1fc1f27fe000000000008786000c9865,  // multiply w6, s9, w7, w6
      126'h1fc1f1ffe000000000008986000ca865,  // multiply w6, s10, w9, w6
      126'h1fc1f17fe000000000008b86000c0865,  // multiply w6, s0, w11, w6
      126'h1fc1f0ffe000000000008486000c1865,  // multiply w6, s1, w4, w6
      126'h1fc1f07fe000000000008886000c2865,  // multiply w6, s2, w8, w6
      126'h1fc1ffffe00000000000000082186861,  // inverse_ntt w6, w6, inverse, layers=8
      126'h1fc1ffffe00000000000000002986862,  // scale w6, w6, untwist
      126'h27fe0ffc000022f00000000486020f63,  // encode_high [3936:4064], bits=4, w6, [3008:3040]
      126'h0fffffffe00000000000100000047130,  // absorb SHAKE256, [7232:7296], more
      126'h0fcfffffe00000000000100000082fb0,  // absorb SHAKE256, [3040:3168], more
      126'h0fcdffffe000000000001000000831b0,  // absorb SHAKE256, [3168:3296], more
      126'h0fcbffffe000000000001000000833b0,  // absorb SHAKE256, [3296:3424], more
      126'h0fc9ffffe000000000001000000835b0,  // absorb SHAKE256, [3424:3552], more
      126'h0fc7ffffe000000000001000000837b0,  // absorb SHAKE256, [3552:3680], more
      126'h0fc5ffffe000000000001000000839b0,  // absorb SHAKE256, [3680:3808], more
      126'h0fc3ffffe00000000000100000083bb0,  // absorb SHAKE256, [3808:3936], more
      126'h0fc1ffffe00000000000000000083db0,  // absorb SHAKE256, [3936:4064]
      126'h17c1fffc000000000000000000010fe0,  // squeeze [4064:4128]
      126'h07d1f07fe000087f0085140000000001,  // compare REJECTED, [2592:2656], [4064:4128]
      126'h07d1ffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S WOTS_LEAF: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000011010000,  // load [0:64], output_length=17
      126'h2ffffffc00000000004030080108c040,  // chain_starts [64:624], [16:48], [48:64]
      126'h2ffffffc00000000000000080108c041,  // chains [64:624], [16:48], ALL
      126'h2ffffffc0000000408c0400801004272,  // join [624:640], [16:48], [64:624], kind=1
      126'h003fffffe00000000021380000000002,  // store [624:640]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S WOTS_SIGN: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000231014000,  // load [0:80], output_length=561
      126'h2ffffffc00000000004030080108c050,  // chain_starts [80:640], [16:48], [48:64]
      126'h2ffffffc00000001004040080108c051,  // chains [80:640], [16:48], BELOW_DIGIT, [64:80]
      126'h003fffffe00000000460280000000002,  // store [80:640]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S TREE: set VALUE_BYTES, value=16
      126'h07ffffffe0000000000000007102c000,  // load [0:176], output_length=113
      126'h2ffffffc0000002002003008010100b4,  // nodes [176:240], [16:48], [48:176], level=1
      126'h2ffffffc000000400100b008010080f4,  // nodes [240:272], [16:48], [176:240], level=2
      126'h2ffffffc000000600080f00801004114,  // nodes [272:288], [16:48], [240:272], level=3
      126'h00bfffffe00000000080580000000002,  // store [176:240]
      126'h007fffffe00000000040780000000002,  // store [240:272]
      126'h003fffffe00000000020880000000002,  // store [272:288]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S FORS_TREE: set VALUE_BYTES, value=16
      126'h07ffffffe000000000000007f1010000,  // load [0:64], output_length=2033
      126'h2ffffffc000000000040300801100043,  // secrets [64:1088], [16:48], [48:64]
      126'h2ffffffc000000001000400801100044,  // nodes [64:1088], [16:48], [64:1088]
      126'h2ffffffc000000201000400801080444,  // nodes [1088:1600], [16:48], [64:1088], level=1
      126'h2ffffffc000000400804400801040644,  // nodes [1600:1856], [16:48], [1088:1600], level=2
      126'h2ffffffc000000600406400801020744,  // nodes [1856:1984], [16:48], [1600:1856], level=3
      126'h2ffffffc0000008002074008010107c4,  // nodes [1984:2048], [16:48], [1856:1984], level=4
      126'h2ffffffc000000a00107c00801008804,  // nodes [2048:2080], [16:48], [1984:2048], level=5
      126'h2ffffffc000000c00088000801004824,  // nodes [2080:2096], [16:48], [2048:2080], level=6
      126'h01bfffffe00000000800200000000002,  // store [64:1088]
      126'h017fffffe00000000402200000000002,  // store [1088:1600]
      126'h013fffffe00000000203200000000002,  // store [1600:1856]
      126'h00ffffffe00000000103a00000000002,  // store [1856:1984]
      126'h00bfffffe00000000083e00000000002,  // store [1984:2048]
      126'h007fffffe00000000044000000000002,  // store [2048:2080]
      126'h003fffffe00000000024100000000002,  // store [2080:2096]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S FORS_ROOT: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000011010000,  // load [0:64], output_length=17
      126'h2ffffffc000000000040300801100043,  // secrets [64:1088], [16:48], [48:64]
      126'h2ffffffc000000001000400801100044,  // nodes [64:1088], [16:48], [64:1088]
      126'h2ffffffc000000201000400801080444,  // nodes [1088:1600], [16:48], [64:1088], level=1
      126'h2ffffffc000000400804400801040644,  // nodes [1600:1856], [16:48], [1088:1600], level=2
      126'h2ffffffc000000600406400801020744,  // nodes [1856:1984], [16:48], [1600:1856], level=3
      126'h2ffffffc0000008002074008010107c4,  // nodes [1984:2048], [16:48], [1856:1984], level=4
      126'h2ffffffc000000a00107c00801008804,  // nodes [2048:2080], [16:48], [1984:2048], level=5
      126'h2ffffffc000000c00088000801004824,  // nodes [2080:2096], [16:48], [2048:2080], level=6
      126'h003fffffe00000000024100000000002,  // store [2080:2096]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S FORS_KEY: set VALUE_BYTES, value=16
      126'h07ffffffe0000000000000001134c000,  // load [0:3376], output_length=17
      126'h2ffffffc00001a002d81d07001038d35,  // climb [3376:3600], [16:464], [464:3376], stride=13
      126'h2ffffffc00001a202d41e07001038d35,  // climb [3376:3600], [16:464], [480:3376], level=1, stride=13
      126'h2ffffffc00001a402d01f07001038d35,  // climb [3376:3600], [16:464], [496:3376], level=2, stride=13
      126'h2ffffffc00001a602cc2007001038d35,  // climb [3376:3600], [16:464], [512:3376], level=3, stride=13
      126'h2ffffffc00001a802c82107001038d35,  // climb [3376:3600], [16:464], [528:3376], level=4, stride=13
      126'h2ffffffc00001aa02c42207001038d35,  // climb [3376:3600], [16:464], [544:3376], level=5, stride=13
      126'h2ffffffc00001ac02c02307001038d35,  // climb [3376:3600], [16:464], [560:3376], level=6, stride=13
      126'h2ffffffc00001ae02bc2407001038d35,  // climb [3376:3600], [16:464], [576:3376], level=7, stride=13
      126'h2ffffffc00001b002b82507001038d35,  // climb [3376:3600], [16:464], [592:3376], level=8, stride=13
      126'h2ffffffc00001b202b42607001038d35,  // climb [3376:3600], [16:464], [608:3376], level=9, stride=13
      126'h2ffffffc00001b402b02707001038d35,  // climb [3376:3600], [16:464], [624:3376], level=10, stride=13
      126'h2ffffffc00001b602ac2807001038d35,  // climb [3376:3600], [16:464], [640:3376], level=11, stride=13
      126'h2ffffffc00001b802a82907001038d35,  // climb [3376:3600], [16:464], [656:3376], level=12, stride=13
      126'h2ffffffc00000010038d300801004e12,  // join [3600:3616], [16:48], [3376:3600], kind=4
      126'h003fffffe00000000027080000000002,  // store [3600:3616]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128S XMSS_ROOT: set VALUE_BYTES, value=16
      126'h07ffffffe000000000000000110c8000,  // load [0:800], output_length=17
      126'h2ffffffc00000002004310080108c051,  // chains [80:640], [16:48], FROM_DIGIT, [784:800]
      126'h2ffffffc0000000408c0500801004322,  // join [800:816], [16:48], [80:640], kind=1
      126'h2ffffffc000000200042800803004325,  // climb [800:816], [48:80], [640:656], level=1
      126'h2ffffffc000000400042900803004325,  // climb [800:816], [48:80], [656:672], level=2
      126'h2ffffffc000000600042a00803004325,  // climb [800:816], [48:80], [672:688], level=3
      126'h2ffffffc000000800042b00803004325,  // climb [800:816], [48:80], [688:704], level=4
      126'h2ffffffc000000a00042c00803004325,  // climb [800:816], [48:80], [704:720], level=5
      126'h2ffffffc000000c00042d00803004325,  // climb [800:816], [48:80], [720:736], level=6
      126'h2ffffffc000000e00042e00803004325,  // climb [800:816], [48:80], [736:752], level=7
      126'h2ffffffc000001000042f00803004325,  // climb [800:816], [48:80], [752:768], level=8
      126'h2ffffffc000001200043000803004325,  // climb [800:816], [48:80], [768:784], level=9
      126'h003fffffe00000000021900000000002,  // store [800:816]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F WOTS_LEAF: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000011010000,  // load [0:64], output_length=17
      126'h2ffffffc00000000004030080108c040,  // chain_starts [64:624], [16:48], [48:64]
      126'h2ffffffc00000000000000080108c041,  // chains [64:624], [16:48], ALL
      126'h2ffffffc0000000408c0400801004272,  // join [624:640], [16:48], [64:624], kind=1
      126'h003fffffe00000000021380000000002,  // store [624:640]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F WOTS_SIGN: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000231014000,  // load [0:80], output_length=561
      126'h2ffffffc00000000004030080108c050,  // chain_starts [80:640], [16:48], [48:64]
      126'h2ffffffc00000001004040080108c051,  // chains [80:640], [16:48], BELOW_DIGIT, [64:80]
      126'h003fffffe00000000460280000000002,  // store [80:640]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F TREE: set VALUE_BYTES, value=16
      126'h07ffffffe0000000000000007102c000,  // load [0:176], output_length=113
      126'h2ffffffc0000002002003008010100b4,  // nodes [176:240], [16:48], [48:176], level=1
      126'h2ffffffc000000400100b008010080f4,  // nodes [240:272], [16:48], [176:240], level=2
      126'h2ffffffc000000600080f00801004114,  // nodes [272:288], [16:48], [240:272], level=3
      126'h00bfffffe00000000080580000000002,  // store [176:240]
      126'h007fffffe00000000040780000000002,  // store [240:272]
      126'h003fffffe00000000020880000000002,  // store [272:288]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F FORS_TREE: set VALUE_BYTES, value=16
      126'h07ffffffe000000000000007f1010000,  // load [0:64], output_length=2033
      126'h2ffffffc000000000040300801100043,  // secrets [64:1088], [16:48], [48:64]
      126'h2ffffffc000000001000400801100044,  // nodes [64:1088], [16:48], [64:1088]
      126'h2ffffffc000000201000400801080444,  // nodes [1088:1600], [16:48], [64:1088], level=1
      126'h2ffffffc000000400804400801040644,  // nodes [1600:1856], [16:48], [1088:1600], level=2
      126'h2ffffffc000000600406400801020744,  // nodes [1856:1984], [16:48], [1600:1856], level=3
      126'h2ffffffc0000008002074008010107c4,  // nodes [1984:2048], [16:48], [1856:1984], level=4
      126'h2ffffffc000000a00107c00801008804,  // nodes [2048:2080], [16:48], [1984:2048], level=5
      126'h2ffffffc000000c00088000801004824,  // nodes [2080:2096], [16:48], [2048:2080], level=6
      126'h01bfffffe00000000800200000000002,  // store [64:1088]
      126'h017fffffe00000000402200000000002,  // store [1088:1600]
      126'h013fffffe00000000203200000000002,  // store [1600:1856]
      126'h00ffffffe00000000103a00000000002,  // store [1856:1984]
      126'h00bfffffe00000000083e00000000002,  // store [1984:2048]
      126'h007fffffe00000000044000000000002,  // store [2048:2080]
      126'h003fffffe00000000024100000000002,  // store [2080:2096]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F FORS_ROOT: set VALUE_BYTES, value=16
      126'h07ffffffe00000000000000011010000,  // load [0:64], output_length=17
      126'h2ffffffc000000000040300801100043,  // secrets [64:1088], [16:48], [48:64]
      126'h2ffffffc000000001000400801100044,  // nodes [64:1088], [16:48], [64:1088]
      126'h2ffffffc000000201000400801080444,  // nodes [1088:1600], [16:48], [64:1088], level=1
      126'h2ffffffc000000400804400801040644,  // nodes [1600:1856], [16:48], [1088:1600], level=2
      126'h2ffffffc000000600406400801020744,  // nodes [1856:1984], [16:48], [1600:1856], level=3
      126'h2ffffffc0000008002074008010107c4,  // nodes [1984:2048], [16:48], [1856:1984], level=4
      126'h2ffffffc000000a00107c00801008804,  // nodes [2048:2080], [16:48], [1984:2048], level=5
      126'h2ffffffc000000c00088000801004824,  // nodes [2080:2096], [16:48], [2048:2080], level=6
      126'h003fffffe00000000024100000000002,  // store [2080:2096]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F FORS_KEY: set VALUE_BYTES, value=16
      126'h07ffffffe000000000000000114a8000,  // load [0:4768], output_length=17
      126'h2ffffffc00000e0039c43108010852a5,  // climb [4768:5296], [16:1072], [1072:4768], stride=7
      126'h2ffffffc00000e2039844108010852a5,  // climb [4768:5296], [16:1072], [1088:4768], level=1, stride=7
      126'h2ffffffc00000e4039445108010852a5,  // climb [4768:5296], [16:1072], [1104:4768], level=2, stride=7
      126'h2ffffffc00000e6039046108010852a5,  // climb [4768:5296], [16:1072], [1120:4768], level=3, stride=7
      126'h2ffffffc00000e8038c47108010852a5,  // climb [4768:5296], [16:1072], [1136:4768], level=4, stride=7
      126'h2ffffffc00000ea038848108010852a5,  // climb [4768:5296], [16:1072], [1152:4768], level=5, stride=7
      126'h2ffffffc00000ec038449108010852a5,  // climb [4768:5296], [16:1072], [1168:4768], level=6, stride=7
      126'h2ffffffc000000100852a008010054b2,  // join [5296:5312], [16:48], [4768:5296], kind=4
      126'h003fffffe0000000002a580000000002,  // store [5296:5312]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000850,  // SLH_DSA_128F XMSS_ROOT: set VALUE_BYTES, value=16
      126'h07ffffffe000000000000000110b0000,  // load [0:704], output_length=17
      126'h2ffffffc000000020042b0080108c051,  // chains [80:640], [16:48], FROM_DIGIT, [688:704]
      126'h2ffffffc0000000408c05008010042c2,  // join [704:720], [16:48], [80:640], kind=1
      126'h2ffffffc0000002000428008030042c5,  // climb [704:720], [48:80], [640:656], level=1
      126'h2ffffffc0000004000429008030042c5,  // climb [704:720], [48:80], [656:672], level=2
      126'h2ffffffc000000600042a008030042c5,  // climb [704:720], [48:80], [672:688], level=3
      126'h003fffffe00000000021600000000002,  // store [704:720]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S WOTS_LEAF: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802198060,  // chain_starts [96:1728], [32:64], [64:96]
      126'h2ffffffc000000000000000802198061,  // chains [96:1728], [32:64], ALL
      126'h2ffffffc0000000419806008020086c2,  // join [1728:1760], [32:64], [96:1728], kind=1
      126'h003fffffe00000000043600000000002,  // store [1728:1760]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S WOTS_SIGN: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000661020000,  // load [0:128], output_length=1633
      126'h2ffffffc000000000080400802198080,  // chain_starts [128:1760], [32:64], [64:96]
      126'h2ffffffc000000010080600802198081,  // chains [128:1760], [32:64], BELOW_DIGIT, [96:128]
      126'h003fffffe00000000cc0400000000002,  // store [128:1760]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S TREE: set VALUE_BYTES, value=24
      126'h07ffffffe000000000000000e1050000,  // load [0:320], output_length=225
      126'h2ffffffc000000200400400802020144,  // nodes [320:448], [32:64], [64:320], level=1
      126'h2ffffffc0000004002014008020101c4,  // nodes [448:512], [32:64], [320:448], level=2
      126'h2ffffffc000000600101c00802008204,  // nodes [512:544], [32:64], [448:512], level=3
      126'h00bfffffe00000000100a00000000002,  // store [320:448]
      126'h007fffffe00000000080e00000000002,  // store [448:512]
      126'h003fffffe00000000041000000000002,  // store [512:544]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S FORS_TREE: set VALUE_BYTES, value=24
      126'h07ffffffe000000000000007e1018000,  // load [0:96], output_length=2017
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h017fffffe00000000800300000000002,  // store [96:1120]
      126'h013fffffe00000000402300000000002,  // store [1120:1632]
      126'h00ffffffe00000000203300000000002,  // store [1632:1888]
      126'h00bfffffe00000000103b00000000002,  // store [1888:2016]
      126'h007fffffe00000000083f00000000002,  // store [2016:2080]
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S FORS_ROOT: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S FORS_KEY: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021888000,  // load [0:8736], output_length=33
      126'h2ffffffc00003c007f8240880208a225,  // climb [8736:9280], [32:576], [576:8736], stride=30
      126'h2ffffffc00003c207f0260880208a225,  // climb [8736:9280], [32:576], [608:8736], level=1, stride=30
      126'h2ffffffc00003c407e8280880208a225,  // climb [8736:9280], [32:576], [640:8736], level=2, stride=30
      126'h2ffffffc00003c607e02a0880208a225,  // climb [8736:9280], [32:576], [672:8736], level=3, stride=30
      126'h2ffffffc00003c807d82c0880208a225,  // climb [8736:9280], [32:576], [704:8736], level=4, stride=30
      126'h2ffffffc00003ca07d02e0880208a225,  // climb [8736:9280], [32:576], [736:8736], level=5, stride=30
      126'h2ffffffc00003cc07c8300880208a225,  // climb [8736:9280], [32:576], [768:8736], level=6, stride=30
      126'h2ffffffc00003ce07c0320880208a225,  // climb [8736:9280], [32:576], [800:8736], level=7, stride=30
      126'h2ffffffc00003d007b8340880208a225,  // climb [8736:9280], [32:576], [832:8736], level=8, stride=30
      126'h2ffffffc00003d207b0360880208a225,  // climb [8736:9280], [32:576], [864:8736], level=9, stride=30
      126'h2ffffffc00003d407a8380880208a225,  // climb [8736:9280], [32:576], [896:8736], level=10, stride=30
      126'h2ffffffc00003d607a03a0880208a225,  // climb [8736:9280], [32:576], [928:8736], level=11, stride=30
      126'h2ffffffc00003d807983c0880208a225,  // climb [8736:9280], [32:576], [960:8736], level=12, stride=30
      126'h2ffffffc00003da07903e0880208a225,  // climb [8736:9280], [32:576], [992:8736], level=13, stride=30
      126'h2ffffffc00003dc0788400880208a225,  // climb [8736:9280], [32:576], [1024:8736], level=14, stride=30
      126'h2ffffffc0000001008a220080200a442,  // join [9280:9312], [32:64], [8736:9280], kind=4
      126'h003fffffe00000000052200000000002,  // store [9280:9312]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192S XMSS_ROOT: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021200000,  // load [0:2048], output_length=33
      126'h2ffffffc000000020087e00802198061,  // chains [96:1728], [32:64], FROM_DIGIT, [2016:2048]
      126'h2ffffffc000000041980600802008802,  // join [2048:2080], [32:64], [96:1728], kind=1
      126'h2ffffffc000000200086c00804008805,  // climb [2048:2080], [64:96], [1728:1760], level=1
      126'h2ffffffc000000400086e00804008805,  // climb [2048:2080], [64:96], [1760:1792], level=2
      126'h2ffffffc000000600087000804008805,  // climb [2048:2080], [64:96], [1792:1824], level=3
      126'h2ffffffc000000800087200804008805,  // climb [2048:2080], [64:96], [1824:1856], level=4
      126'h2ffffffc000000a00087400804008805,  // climb [2048:2080], [64:96], [1856:1888], level=5
      126'h2ffffffc000000c00087600804008805,  // climb [2048:2080], [64:96], [1888:1920], level=6
      126'h2ffffffc000000e00087800804008805,  // climb [2048:2080], [64:96], [1920:1952], level=7
      126'h2ffffffc000001000087a00804008805,  // climb [2048:2080], [64:96], [1952:1984], level=8
      126'h2ffffffc000001200087c00804008805,  // climb [2048:2080], [64:96], [1984:2016], level=9
      126'h003fffffe00000000044000000000002,  // store [2048:2080]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F WOTS_LEAF: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802198060,  // chain_starts [96:1728], [32:64], [64:96]
      126'h2ffffffc000000000000000802198061,  // chains [96:1728], [32:64], ALL
      126'h2ffffffc0000000419806008020086c2,  // join [1728:1760], [32:64], [96:1728], kind=1
      126'h003fffffe00000000043600000000002,  // store [1728:1760]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F WOTS_SIGN: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000661020000,  // load [0:128], output_length=1633
      126'h2ffffffc000000000080400802198080,  // chain_starts [128:1760], [32:64], [64:96]
      126'h2ffffffc000000010080600802198081,  // chains [128:1760], [32:64], BELOW_DIGIT, [96:128]
      126'h003fffffe00000000cc0400000000002,  // store [128:1760]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F TREE: set VALUE_BYTES, value=24
      126'h07ffffffe000000000000000e1050000,  // load [0:320], output_length=225
      126'h2ffffffc000000200400400802020144,  // nodes [320:448], [32:64], [64:320], level=1
      126'h2ffffffc0000004002014008020101c4,  // nodes [448:512], [32:64], [320:448], level=2
      126'h2ffffffc000000600101c00802008204,  // nodes [512:544], [32:64], [448:512], level=3
      126'h00bfffffe00000000100a00000000002,  // store [320:448]
      126'h007fffffe00000000080e00000000002,  // store [448:512]
      126'h003fffffe00000000041000000000002,  // store [512:544]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F FORS_TREE: set VALUE_BYTES, value=24
      126'h07ffffffe000000000000007e1018000,  // load [0:96], output_length=2017
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h017fffffe00000000800300000000002,  // store [96:1120]
      126'h013fffffe00000000402300000000002,  // store [1120:1632]
      126'h00ffffffe00000000203300000000002,  // store [1632:1888]
      126'h00bfffffe00000000103b00000000002,  // store [1888:2016]
      126'h007fffffe00000000083f00000000002,  // store [2016:2080]
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F FORS_ROOT: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F FORS_KEY: set VALUE_BYTES, value=24
      126'h07ffffffe00000000000000021a58000,  // load [0:10592], output_length=33
      126'h2ffffffc00002400948441080210a965,  // climb [10592:11648], [32:1088], [1088:10592], stride=18
      126'h2ffffffc00002420940461080210a965,  // climb [10592:11648], [32:1088], [1120:10592], level=1, stride=18
      126'h2ffffffc00002440938481080210a965,  // climb [10592:11648], [32:1088], [1152:10592], level=2, stride=18
      126'h2ffffffc000024609304a1080210a965,  // climb [10592:11648], [32:1088], [1184:10592], level=3, stride=18
      126'h2ffffffc000024809284c1080210a965,  // climb [10592:11648], [32:1088], [1216:10592], level=4, stride=18
      126'h2ffffffc000024a09204e1080210a965,  // climb [10592:11648], [32:1088], [1248:10592], level=5, stride=18
      126'h2ffffffc000024c0918501080210a965,  // climb [10592:11648], [32:1088], [1280:10592], level=6, stride=18
      126'h2ffffffc000024e0910521080210a965,  // climb [10592:11648], [32:1088], [1312:10592], level=7, stride=18
      126'h2ffffffc00002500908541080210a965,  // climb [10592:11648], [32:1088], [1344:10592], level=8, stride=18
      126'h2ffffffc0000001010a960080200ad82,  // join [11648:11680], [32:64], [10592:11648], kind=4
      126'h003fffffe00000000056c00000000002,  // store [11648:11680]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000000c50,  // SLH_DSA_192F XMSS_ROOT: set VALUE_BYTES, value=24
      126'h07ffffffe000000000000000211d0000,  // load [0:1856], output_length=33
      126'h2ffffffc000000020087200802198061,  // chains [96:1728], [32:64], FROM_DIGIT, [1824:1856]
      126'h2ffffffc000000041980600802008742,  // join [1856:1888], [32:64], [96:1728], kind=1
      126'h2ffffffc000000200086c00804008745,  // climb [1856:1888], [64:96], [1728:1760], level=1
      126'h2ffffffc000000400086e00804008745,  // climb [1856:1888], [64:96], [1760:1792], level=2
      126'h2ffffffc000000600087000804008745,  // climb [1856:1888], [64:96], [1792:1824], level=3
      126'h003fffffe00000000043a00000000002,  // store [1856:1888]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S WOTS_LEAF: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802218060,  // chain_starts [96:2240], [32:64], [64:96]
      126'h2ffffffc000000000000000802218061,  // chains [96:2240], [32:64], ALL
      126'h2ffffffc0000000421806008020088c2,  // join [2240:2272], [32:64], [96:2240], kind=1
      126'h003fffffe00000000044600000000002,  // store [2240:2272]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S WOTS_SIGN: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000861020000,  // load [0:128], output_length=2145
      126'h2ffffffc000000000080400802218080,  // chain_starts [128:2272], [32:64], [64:96]
      126'h2ffffffc000000010080600802218081,  // chains [128:2272], [32:64], BELOW_DIGIT, [96:128]
      126'h003fffffe000000010c0400000000002,  // store [128:2272]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S TREE: set VALUE_BYTES, value=32
      126'h07ffffffe000000000000001e1090000,  // load [0:576], output_length=481
      126'h2ffffffc000000200800400802040244,  // nodes [576:832], [32:64], [64:576], level=1
      126'h2ffffffc000000400402400802020344,  // nodes [832:960], [32:64], [576:832], level=2
      126'h2ffffffc0000006002034008020103c4,  // nodes [960:1024], [32:64], [832:960], level=3
      126'h2ffffffc000000800103c00802008404,  // nodes [1024:1056], [32:64], [960:1024], level=4
      126'h00ffffffe00000000201200000000002,  // store [576:832]
      126'h00bfffffe00000000101a00000000002,  // store [832:960]
      126'h007fffffe00000000081e00000000002,  // store [960:1024]
      126'h003fffffe00000000042000000000002,  // store [1024:1056]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S FORS_TREE: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000fe1018000,  // load [0:96], output_length=4065
      126'h2ffffffc000000000080400802200063,  // secrets [96:2144], [32:64], [64:96]
      126'h2ffffffc000000002000600802200064,  // nodes [96:2144], [32:64], [96:2144]
      126'h2ffffffc000000202000600802100864,  // nodes [2144:3168], [32:64], [96:2144], level=1
      126'h2ffffffc000000401008600802080c64,  // nodes [3168:3680], [32:64], [2144:3168], level=2
      126'h2ffffffc00000060080c600802040e64,  // nodes [3680:3936], [32:64], [3168:3680], level=3
      126'h2ffffffc00000080040e600802020f64,  // nodes [3936:4064], [32:64], [3680:3936], level=4
      126'h2ffffffc000000a0020f600802010fe4,  // nodes [4064:4128], [32:64], [3936:4064], level=5
      126'h2ffffffc000000c0010fe00802009024,  // nodes [4128:4160], [32:64], [4064:4128], level=6
      126'h01bfffffe00000001000300000000002,  // store [96:2144]
      126'h017fffffe00000000804300000000002,  // store [2144:3168]
      126'h013fffffe00000000406300000000002,  // store [3168:3680]
      126'h00ffffffe00000000207300000000002,  // store [3680:3936]
      126'h00bfffffe00000000107b00000000002,  // store [3936:4064]
      126'h007fffffe00000000087f00000000002,  // store [4064:4128]
      126'h003fffffe00000000048100000000002,  // store [4128:4160]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S FORS_ROOT: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802200063,  // secrets [96:2144], [32:64], [64:96]
      126'h2ffffffc000000002000600802200064,  // nodes [96:2144], [32:64], [96:2144]
      126'h2ffffffc000000202000600802100864,  // nodes [2144:3168], [32:64], [96:2144], level=1
      126'h2ffffffc000000401008600802080c64,  // nodes [3168:3680], [32:64], [2144:3168], level=2
      126'h2ffffffc00000060080c600802040e64,  // nodes [3680:3936], [32:64], [3168:3680], level=3
      126'h2ffffffc00000080040e600802020f64,  // nodes [3936:4064], [32:64], [3680:3936], level=4
      126'h2ffffffc000000a0020f600802010fe4,  // nodes [4064:4128], [32:64], [3936:4064], level=5
      126'h2ffffffc000000c0010fe00802009024,  // nodes [4128:4160], [32:64], [4064:4128], level=6
      126'h003fffffe00000000048100000000002,  // store [4128:4160]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S FORS_KEY: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021b08000,  // load [0:11296], output_length=33
      126'h2ffffffc00003c00a502e0b0020b2c25,  // climb [11296:12000], [32:736], [736:11296], stride=30
      126'h2ffffffc00003c20a48300b0020b2c25,  // climb [11296:12000], [32:736], [768:11296], level=1, stride=30
      126'h2ffffffc00003c40a40320b0020b2c25,  // climb [11296:12000], [32:736], [800:11296], level=2, stride=30
      126'h2ffffffc00003c60a38340b0020b2c25,  // climb [11296:12000], [32:736], [832:11296], level=3, stride=30
      126'h2ffffffc00003c80a30360b0020b2c25,  // climb [11296:12000], [32:736], [864:11296], level=4, stride=30
      126'h2ffffffc00003ca0a28380b0020b2c25,  // climb [11296:12000], [32:736], [896:11296], level=5, stride=30
      126'h2ffffffc00003cc0a203a0b0020b2c25,  // climb [11296:12000], [32:736], [928:11296], level=6, stride=30
      126'h2ffffffc00003ce0a183c0b0020b2c25,  // climb [11296:12000], [32:736], [960:11296], level=7, stride=30
      126'h2ffffffc00003d00a103e0b0020b2c25,  // climb [11296:12000], [32:736], [992:11296], level=8, stride=30
      126'h2ffffffc00003d20a08400b0020b2c25,  // climb [11296:12000], [32:736], [1024:11296], level=9, stride=30
      126'h2ffffffc00003d40a00420b0020b2c25,  // climb [11296:12000], [32:736], [1056:11296], level=10, stride=30
      126'h2ffffffc00003d609f8440b0020b2c25,  // climb [11296:12000], [32:736], [1088:11296], level=11, stride=30
      126'h2ffffffc00003d809f0460b0020b2c25,  // climb [11296:12000], [32:736], [1120:11296], level=12, stride=30
      126'h2ffffffc00003da09e8480b0020b2c25,  // climb [11296:12000], [32:736], [1152:11296], level=13, stride=30
      126'h2ffffffc00003dc09e04a0b0020b2c25,  // climb [11296:12000], [32:736], [1184:11296], level=14, stride=30
      126'h2ffffffc000000100b2c20080200aee2,  // join [12000:12032], [32:64], [11296:12000], kind=4
      126'h003fffffe00000000057700000000002,  // store [12000:12032]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256S XMSS_ROOT: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021278000,  // load [0:2528], output_length=33
      126'h2ffffffc000000020089c00802218061,  // chains [96:2240], [32:64], FROM_DIGIT, [2496:2528]
      126'h2ffffffc0000000421806008020089e2,  // join [2528:2560], [32:64], [96:2240], kind=1
      126'h2ffffffc000000200088c008040089e5,  // climb [2528:2560], [64:96], [2240:2272], level=1
      126'h2ffffffc000000400088e008040089e5,  // climb [2528:2560], [64:96], [2272:2304], level=2
      126'h2ffffffc0000006000890008040089e5,  // climb [2528:2560], [64:96], [2304:2336], level=3
      126'h2ffffffc0000008000892008040089e5,  // climb [2528:2560], [64:96], [2336:2368], level=4
      126'h2ffffffc000000a000894008040089e5,  // climb [2528:2560], [64:96], [2368:2400], level=5
      126'h2ffffffc000000c000896008040089e5,  // climb [2528:2560], [64:96], [2400:2432], level=6
      126'h2ffffffc000000e000898008040089e5,  // climb [2528:2560], [64:96], [2432:2464], level=7
      126'h2ffffffc000001000089a008040089e5,  // climb [2528:2560], [64:96], [2464:2496], level=8
      126'h003fffffe00000000044f00000000002,  // store [2528:2560]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F WOTS_LEAF: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802218060,  // chain_starts [96:2240], [32:64], [64:96]
      126'h2ffffffc000000000000000802218061,  // chains [96:2240], [32:64], ALL
      126'h2ffffffc0000000421806008020088c2,  // join [2240:2272], [32:64], [96:2240], kind=1
      126'h003fffffe00000000044600000000002,  // store [2240:2272]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F WOTS_SIGN: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000861020000,  // load [0:128], output_length=2145
      126'h2ffffffc000000000080400802218080,  // chain_starts [128:2272], [32:64], [64:96]
      126'h2ffffffc000000010080600802218081,  // chains [128:2272], [32:64], BELOW_DIGIT, [96:128]
      126'h003fffffe000000010c0400000000002,  // store [128:2272]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F TREE: set VALUE_BYTES, value=32
      126'h07ffffffe000000000000001e1090000,  // load [0:576], output_length=481
      126'h2ffffffc000000200800400802040244,  // nodes [576:832], [32:64], [64:576], level=1
      126'h2ffffffc000000400402400802020344,  // nodes [832:960], [32:64], [576:832], level=2
      126'h2ffffffc0000006002034008020103c4,  // nodes [960:1024], [32:64], [832:960], level=3
      126'h2ffffffc000000800103c00802008404,  // nodes [1024:1056], [32:64], [960:1024], level=4
      126'h00ffffffe00000000201200000000002,  // store [576:832]
      126'h00bfffffe00000000101a00000000002,  // store [832:960]
      126'h007fffffe00000000081e00000000002,  // store [960:1024]
      126'h003fffffe00000000042000000000002,  // store [1024:1056]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F FORS_TREE: set VALUE_BYTES, value=32
      126'h07ffffffe000000000000007e1018000,  // load [0:96], output_length=2017
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h017fffffe00000000800300000000002,  // store [96:1120]
      126'h013fffffe00000000402300000000002,  // store [1120:1632]
      126'h00ffffffe00000000203300000000002,  // store [1632:1888]
      126'h00bfffffe00000000103b00000000002,  // store [1888:2016]
      126'h007fffffe00000000083f00000000002,  // store [2016:2080]
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F FORS_ROOT: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021018000,  // load [0:96], output_length=33
      126'h2ffffffc000000000080400802100063,  // secrets [96:1120], [32:64], [64:96]
      126'h2ffffffc000000001000600802100064,  // nodes [96:1120], [32:64], [96:1120]
      126'h2ffffffc000000201000600802080464,  // nodes [1120:1632], [32:64], [96:1120], level=1
      126'h2ffffffc000000400804600802040664,  // nodes [1632:1888], [32:64], [1120:1632], level=2
      126'h2ffffffc000000600406600802020764,  // nodes [1888:2016], [32:64], [1632:1888], level=3
      126'h2ffffffc0000008002076008020107e4,  // nodes [2016:2080], [32:64], [1888:2016], level=4
      126'h2ffffffc000000a00107e00802008824,  // nodes [2080:2112], [32:64], [2016:2080], level=5
      126'h003fffffe00000000044100000000002,  // store [2080:2112]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F FORS_KEY: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021c10000,  // load [0:12352], output_length=33
      126'h2ffffffc00002800af0481180211b045,  // climb [12352:13472], [32:1152], [1152:12352], stride=20
      126'h2ffffffc00002820ae84a1180211b045,  // climb [12352:13472], [32:1152], [1184:12352], level=1, stride=20
      126'h2ffffffc00002840ae04c1180211b045,  // climb [12352:13472], [32:1152], [1216:12352], level=2, stride=20
      126'h2ffffffc00002860ad84e1180211b045,  // climb [12352:13472], [32:1152], [1248:12352], level=3, stride=20
      126'h2ffffffc00002880ad0501180211b045,  // climb [12352:13472], [32:1152], [1280:12352], level=4, stride=20
      126'h2ffffffc000028a0ac8521180211b045,  // climb [12352:13472], [32:1152], [1312:12352], level=5, stride=20
      126'h2ffffffc000028c0ac0541180211b045,  // climb [12352:13472], [32:1152], [1344:12352], level=6, stride=20
      126'h2ffffffc000028e0ab8561180211b045,  // climb [12352:13472], [32:1152], [1376:12352], level=7, stride=20
      126'h2ffffffc00002900ab0581180211b045,  // climb [12352:13472], [32:1152], [1408:12352], level=8, stride=20
      126'h2ffffffc00002920aa85a1180211b045,  // climb [12352:13472], [32:1152], [1440:12352], level=9, stride=20
      126'h2ffffffc0000001011b040080200b4a2,  // join [13472:13504], [32:64], [12352:13472], kind=4
      126'h003fffffe0000000005a500000000002,  // store [13472:13504]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003,  // end
      126'h37ffffffe00000000000000000001050,  // SLH_DSA_256F XMSS_ROOT: set VALUE_BYTES, value=32
      126'h07ffffffe00000000000000021258000,  // load [0:2400], output_length=33
      126'h2ffffffc000000020089400802218061,  // chains [96:2240], [32:64], FROM_DIGIT, [2368:2400]
      126'h2ffffffc000000042180600802008962,  // join [2400:2432], [32:64], [96:2240], kind=1
      126'h2ffffffc000000200088c00804008965,  // climb [2400:2432], [64:96], [2240:2272], level=1
      126'h2ffffffc000000400088e00804008965,  // climb [2400:2432], [64:96], [2272:2304], level=2
      126'h2ffffffc000000600089000804008965,  // climb [2400:2432], [64:96], [2304:2336], level=3
      126'h2ffffffc000000800089200804008965,  // climb [2400:2432], [64:96], [2336:2368], level=4
      126'h003fffffe00000000044b00000000002,  // store [2400:2432]
      126'h07ffffffe00000000000000000000004,  // verdict
      126'h37ffffffe00000000000000000000003   // end
  };

  always_ff @(posedge clk_i) begin
    if (clear_i) word_o <= '0;
    else if (read_i) word_o <= words[address_i];
  end

endmodule
// verilator lint_restore
