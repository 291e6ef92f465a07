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
    input  logic         read_i,
    input  pc_t          address_i,
    output instruction_t word_o
);

  (* rom_style = "block" *) logic [108:0] words[ProgramWords] = '{
      109'h17fffffe0000000000000001a020,  // ML_KEM_512 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000330808000,  // load [0:64], output_length=1633
      109'h07fffffe00000000020004010008,  // absorb SHA3_512, [0:32], suffix=02
      109'h0bffffc000000000000000008320,  // squeeze [1600:1664]
      109'h07ff07fe00000000020000010cd8,  // absorb SHAKE256, [1632:1664], suffix=00
      109'h0bfffffe00000000000360000002,  // binomial s0, bits=6
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002010cd8,  // absorb SHAKE256, [1632:1664], suffix=01
      109'h0bfffffe00000000000360800002,  // binomial s1, bits=6
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h13e317c000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e117c0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h07ff17fe00000000020004010cd8,  // absorb SHAKE256, [1632:1664], suffix=02
      109'h0bfffffe00000000000361000002,  // binomial s2, bits=6
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h07ff1ffe00000000040000010c90,  // absorb SHAKE128, [1600:1632], suffix=0000
      109'h0bfffffe00000000000661800001,  // uniform s3, bits=12
      109'h07ff27fe00000000040002010c90,  // absorb SHAKE128, [1600:1632], suffix=0100
      109'h0bfffffe00000000000662000001,  // uniform s4, bits=12
      109'h0fff0ffe00000041c10000061c3c,  // base_multiply w7, s3, w2, w3
      109'h0fff07fe00000042c2438006243c,  // base_multiply w7, s4, w4, w5, w7
      109'h0ffffffe00000000004300443c3a,  // scale w7, w7, r, w6
      109'h13e02fc0000000000016438301a0,  // pack [832:1216], w7, bits=12, split
      109'h07ff2ffe00000000020006010cd8,  // absorb SHAKE256, [1632:1664], suffix=03
      109'h0bfffffe00000000000362800002,  // binomial s5, bits=6
      109'h0fff07fe00000000000038062c40,  // ntt w8, s5, forward, layers=7
      109'h07ff37fe00000000040200010c90,  // absorb SHAKE128, [1600:1632], suffix=0001
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff3ffe00000000040202010c90,  // absorb SHAKE128, [1600:1632], suffix=0101
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h0fff0ffe00000041c1000006344c,  // base_multiply w9, s6, w2, w3
      109'h0fff07fe00000042c24480063c4c,  // base_multiply w9, s7, w4, w5, w9
      109'h0ffffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e047c000000000001644830260,  // pack [1216:1600], w9, bits=12, split
      109'h043ffffe000000000800000c0680,  // absorb SHA3_256, [832:1216], more
      109'h041f47fe000000000000000d0980,  // absorb SHA3_256, [1216:1632]
      109'h081ff90000000000000000004330,  // squeeze [1632:1664]
      109'h005ffffe00000180080000000002,  // store [64:832]
      109'h003ffffe000000c0680000000002,  // store [832:1216]
      109'h001f4ffe000000d0980000000002,  // store [1216:1632]
      109'h03ff07fe00000010cc0000000002,  // store [1632:1664]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_512 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000190868000,  // load [0:832], output_length=801
      109'h07fffffe00000000000000190000,  // absorb SHA3_256, [0:800]
      109'h0bfffffe00000106000660000003,  // unpack s0, [0:384], bits=12, check
      109'h0bfffffe00000106018660800003,  // unpack s1, [384:768], bits=12, check
      109'h0bffffc0000000000000000041a0,  // squeeze [832:864]
      109'h07ff07fe00000000000000020648,  // absorb SHA3_512, [800:864]
      109'h0bffffc000000000000000008330,  // squeeze [1632:1696]
      109'h07ff07fe00000000020000010d18,  // absorb SHAKE256, [1664:1696], suffix=00
      109'h0bfffffe00000000000361000002,  // binomial s2, bits=6
      109'h0fff07fe00000000000038061410,  // ntt w2, s2, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002010d18,  // absorb SHAKE256, [1664:1696], suffix=01
      109'h0bfffffe00000000000361800002,  // binomial s3, bits=6
      109'h0fff07fe00000000000038061c20,  // ntt w4, s3, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe00000000020008010d18,  // absorb SHAKE256, [1664:1696], suffix=04
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0bfffffe000000008320e2800004,  // decompress s5, [800:832], bits=1
      109'h0fff3ffe00000041c10000060434,  // base_multiply w6, s0, w2, w3
      109'h0fff37fe00000042c24300060c34,  // base_multiply w6, s1, w4, w5, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff0ffe000000000062008c3432,  // scale w6, w6, untwist, s4
      109'h0fff07fe000000000043009e2c32,  // scale w6, s5, one, w6
      109'h13e027c0000000000002430102f1,  // compress [1504:1632], w6, bits=4
      109'h07fffffe00000000040000010610,  // absorb SHAKE128, [768:800], suffix=0000
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040200010610,  // absorb SHAKE128, [768:800], suffix=0001
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h07ff37fe00000000020004010d18,  // absorb SHAKE256, [1664:1696], suffix=02
      109'h0bfffffe00000000000264000002,  // binomial s8, bits=4
      109'h0fff17fe00000041c1000006343c,  // base_multiply w7, s6, w2, w3
      109'h0fff0ffe00000042c24380063c3c,  // base_multiply w7, s7, w4, w5, w7
      109'h0ffffffe00000000000038543c39,  // inverse_ntt w7, w7, inverse, layers=7
      109'h0fff07fe000000000064008c3c3a,  // scale w7, w7, untwist, s8
      109'h13e03fc0000000000005438281b1,  // compress [864:1184], w7, bits=10
      109'h07fffffe00000000040002010610,  // absorb SHAKE128, [768:800], suffix=0100
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040202010610,  // absorb SHAKE128, [768:800], suffix=0101
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff4ffe00000000020006010d18,  // absorb SHAKE256, [1664:1696], suffix=03
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff17fe00000041c10000064c44,  // base_multiply w8, s9, w2, w3
      109'h0fff0ffe00000042c24400065444,  // base_multiply w8, s10, w4, w5, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff07fe000000000065808c4442,  // scale w8, w8, untwist, s11
      109'h13e057c000000000000544028251,  // compress [1184:1504], w8, bits=10
      109'h003f67fe000000a06c0000000002,  // store [864:1184]
      109'h001f57fe000000f0940000000002,  // store [1184:1664]
      109'h03ff67fe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_512 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe0000000000001092c000,  // load [0:2400], output_length=33
      109'h0bfffffe00000005000560000004,  // decompress s0, [0:320], bits=10
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe00000005014560800004,  // decompress s1, [320:640], bits=10
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe00000002028261000004,  // decompress s2, [640:768], bits=4
      109'h0bfffffe00000006030661800003,  // unpack s3, [768:1152], bits=12
      109'h0bfffffe00000006048662000003,  // unpack s4, [1152:1536], bits=12
      109'h0fff0ffe00000041c10000061c34,  // base_multiply w6, s3, w2, w3
      109'h0fff07fe00000042c24300062434,  // base_multiply w6, s4, w4, w5, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff17fe00000000006100ac3432,  // scale w6, w6, minus_untwist, s2
      109'h07fffffe00000000000000190c00,  // absorb SHA3_256, [1536:2336]
      109'h0bffffc0000000000000000044b0,  // squeeze [2400:2432]
      109'h03ff07fe0112c011240000000001,  // compare BAD_KEY, [2336:2368], [2400:2432]
      109'h07fffffe00000000080000011298,  // absorb SHAKE256, [2368:2400], more
      109'h07fffffe00000000000000180018,  // absorb SHAKE256, [0:768]
      109'h0bfffffe00000006060662800003,  // unpack s5, [1536:1920], bits=12
      109'h0bfffffe00000006078663000003,  // unpack s6, [1920:2304], bits=12
      109'h0bffffc2000000000000000044c0,  // squeeze [2432:2464]
      109'h13e007c2000000000000c30044d1,  // compress [2464:2496], w6, bits=1
      109'h041ffffe00000000080000011348,  // absorb SHA3_512, [2464:2496], more
      109'h07fffffe00000000000000011248,  // absorb SHA3_512, [2336:2368]
      109'h081fffc2000000000000000084e0,  // squeeze [2496:2560]
      109'h07ff07fe000000000200000113d8,  // absorb SHAKE256, [2528:2560], suffix=00
      109'h0bfffffe00000000000363800002,  // binomial s7, bits=6
      109'h0fff07fe00000000000038063c38,  // ntt w7, s7, forward, layers=7
      109'h0ffffffe000000000000003c3c43,  // scale_odd w8, w7, pair_roots
      109'h07ff0ffe000000000200020113d8,  // absorb SHAKE256, [2528:2560], suffix=01
      109'h0bfffffe00000000000364000002,  // binomial s8, bits=6
      109'h0fff07fe00000000000038064448,  // ntt w9, s8, forward, layers=7
      109'h0ffffffe000000000000003c4c53,  // scale_odd w10, w9, pair_roots
      109'h07ff17fe000000000200080113d8,  // absorb SHAKE256, [2528:2560], suffix=04
      109'h0bfffffe00000000000264800002,  // binomial s9, bits=4
      109'h081ffffe0000000089a0e5000004,  // decompress s10, [2464:2496], bits=1
      109'h0fff3ffe00000044438000062c5c,  // base_multiply w11, s5, w7, w8
      109'h0fff37fe0000004544c58006345c,  // base_multiply w11, s6, w9, w10, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff0ffe000000000064808c5c5a,  // scale w11, w11, untwist, s9
      109'h0fff07fe000000000045809e545a,  // scale w11, s10, one, w11
      109'h13e027c2000000000002458102c1,  // compress [1408:1536], w11, bits=4
      109'h07fffffe00000000040000011210,  // absorb SHAKE128, [2304:2336], suffix=0000
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040200011210,  // absorb SHAKE128, [2304:2336], suffix=0001
      109'h0bf0fffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff37fe000000000200040113d8,  // absorb SHAKE256, [2528:2560], suffix=02
      109'h0beefffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff17fe00000044438000065c14,  // base_multiply w2, s11, w7, w8
      109'h0fff0ffe0000004544c100060414,  // base_multiply w2, s0, w9, w10, w2
      109'h0ffffffe00000000000038541411,  // inverse_ntt w2, w2, inverse, layers=7
      109'h0fff07fe000000000060808c1412,  // scale w2, w2, untwist, s1
      109'h13e03fc200000000000541028181,  // compress [768:1088], w2, bits=10
      109'h07fffffe00000000040002011210,  // absorb SHAKE128, [2304:2336], suffix=0100
      109'h0bf0fffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040202011210,  // absorb SHAKE128, [2304:2336], suffix=0101
      109'h0beffffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff4ffe000000000200060113d8,  // absorb SHAKE256, [2528:2560], suffix=03
      109'h0bedfffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff17fe00000044438000061c1c,  // base_multiply w3, s3, w7, w8
      109'h0fff0ffe0000004544c18006241c,  // base_multiply w3, s4, w9, w10, w3
      109'h0ffffffe00000000000038541c19,  // inverse_ntt w3, w3, inverse, layers=7
      109'h0fff07fe000000000061008c1c1a,  // scale w3, w3, untwist, s2
      109'h13e057c200000000000541828221,  // compress [1088:1408], w3, bits=10
      109'h005ffffe040b0040508000000001,  // compare DIFFERS, [640:768], [1408:1536]
      109'h003ffffe0a0600a0008000000001,  // compare DIFFERS, [0:320], [768:1088]
      109'h001ffffe0a0880a0288000000001,  // compare DIFFERS, [320:640], [1088:1408]
      109'h03ff57fe01130011380000000003,  // select [2496:2528], [2432:2464]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_768 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000004b0808000,  // load [0:64], output_length=2401
      109'h07fffffe00000000020006010008,  // absorb SHA3_512, [0:32], suffix=03
      109'h0bffffc0000000000000000084a0,  // squeeze [2368:2432]
      109'h07ff07fe000000000200000112d8,  // absorb SHAKE256, [2400:2432], suffix=00
      109'h0bfffffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe000000000200020112d8,  // absorb SHAKE256, [2400:2432], suffix=01
      109'h0bfffffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe000000000200040112d8,  // absorb SHAKE256, [2400:2432], suffix=02
      109'h0bfffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h13e51fc000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e31fc0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h13e11fc0000000000016430301a0,  // pack [832:1216], w6, bits=12, split
      109'h07ff1ffe000000000200060112d8,  // absorb SHAKE256, [2400:2432], suffix=03
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h07ff27fe00000000040000011290,  // absorb SHAKE128, [2368:2400], suffix=0000
      109'h0bfffffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff2ffe00000000040002011290,  // absorb SHAKE128, [2368:2400], suffix=0100
      109'h0bfffffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff37fe00000000040004011290,  // absorb SHAKE128, [2368:2400], suffix=0200
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h0fff17fe00000041c1000006244c,  // base_multiply w9, s4, w2, w3
      109'h0fff0ffe00000042c24480062c4c,  // base_multiply w9, s5, w4, w5, w9
      109'h0fff07fe00000043c3448006344c,  // base_multiply w9, s6, w6, w7, w9
      109'h0ffffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e03fc000000000001644830260,  // pack [1216:1600], w9, bits=12, split
      109'h07ff3ffe000000000200080112d8,  // absorb SHAKE256, [2400:2432], suffix=04
      109'h0bfffffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c50,  // ntt w10, s7, forward, layers=7
      109'h07ff47fe00000000040200011290,  // absorb SHAKE128, [2368:2400], suffix=0001
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h07ff4ffe00000000040202011290,  // absorb SHAKE128, [2368:2400], suffix=0101
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07ff57fe00000000040204011290,  // absorb SHAKE128, [2368:2400], suffix=0201
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h0fff17fe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0fff0ffe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0fff07fe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0ffffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e05fc000000000001645830320,  // pack [1600:1984], w11, bits=12, split
      109'h07ff5ffe0000000002000a0112d8,  // absorb SHAKE256, [2400:2432], suffix=05
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff07fe00000000000038065c40,  // ntt w8, s11, forward, layers=7
      109'h07ff67fe00000000040400011290,  // absorb SHAKE128, [2368:2400], suffix=0002
      109'h0bf0fffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff6ffe00000000040402011290,  // absorb SHAKE128, [2368:2400], suffix=0102
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07ff77fe00000000040404011290,  // absorb SHAKE128, [2368:2400], suffix=0202
      109'h0becfffe00000000000661000001,  // uniform s2, bits=12
      109'h0c3f17fe00000041c1000006044c,  // base_multiply w9, s0, w2, w3
      109'h0c3f0ffe00000042c24480060c4c,  // base_multiply w9, s1, w4, w5, w9
      109'h0c3f07fe00000043c3448006144c,  // base_multiply w9, s2, w6, w7, w9
      109'h0c3ffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e07fc0000000000016448303e0,  // pack [1984:2368], w9, bits=12, split
      109'h045ffffe000000000800000c0980,  // absorb SHA3_256, [1216:1600], more
      109'h043ffffe000000000800000c0c80,  // absorb SHA3_256, [1600:1984], more
      109'h041f7ffe000000000000000d0f80,  // absorb SHA3_256, [1984:2400]
      109'h081ff980000000000000000044b0,  // squeeze [2400:2432]
      109'h007ffffe00000240080000000002,  // store [64:1216]
      109'h005ffffe000000c0980000000002,  // store [1216:1600]
      109'h003ffffe000000c0c80000000002,  // store [1600:1984]
      109'h001f87fe000000d0f80000000002,  // store [1984:2400]
      109'h03ff07fe000000112c0000000002,  // store [2400:2432]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_768 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000230898000,  // load [0:1216], output_length=1121
      109'h07fffffe00000000000000250000,  // absorb SHA3_256, [0:1184]
      109'h0bfffffe00000106000660000003,  // unpack s0, [0:384], bits=12, check
      109'h0bfffffe00000106018660800003,  // unpack s1, [384:768], bits=12, check
      109'h0bfffffe00000106030661000003,  // unpack s2, [768:1152], bits=12, check
      109'h0bffffc000000000000000004260,  // squeeze [1216:1248]
      109'h07ff07fe00000000000000020948,  // absorb SHA3_512, [1184:1248]
      109'h0bffffc000000000000000008490,  // squeeze [2336:2400]
      109'h07ff07fe00000000020000011298,  // absorb SHAKE256, [2368:2400], suffix=00
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c10,  // ntt w2, s3, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002011298,  // absorb SHAKE256, [2368:2400], suffix=01
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062420,  // ntt w4, s4, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe00000000020004011298,  // absorb SHAKE256, [2368:2400], suffix=02
      109'h0bfffffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c30,  // ntt w6, s5, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe0000000002000c011298,  // absorb SHAKE256, [2368:2400], suffix=06
      109'h0bfffffe00000000000263000002,  // binomial s6, bits=4
      109'h0bfffffe0000000084a0e3800004,  // decompress s7, [1184:1216], bits=1
      109'h0fff4ffe00000041c10000060444,  // base_multiply w8, s0, w2, w3
      109'h0fff47fe00000042c24400060c44,  // base_multiply w8, s1, w4, w5, w8
      109'h0fff3ffe00000043c34400061444,  // base_multiply w8, s2, w6, w7, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff0ffe000000000063008c4442,  // scale w8, w8, untwist, s6
      109'h0fff07fe000000000044009e3c42,  // scale w8, s7, one, w8
      109'h13e02fc000000000000244010451,  // compress [2208:2336], w8, bits=4
      109'h07fffffe00000000040000010910,  // absorb SHAKE128, [1152:1184], suffix=0000
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040200010910,  // absorb SHAKE128, [1152:1184], suffix=0001
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040400010910,  // absorb SHAKE128, [1152:1184], suffix=0002
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff47fe00000000020006011298,  // absorb SHAKE256, [2368:2400], suffix=03
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff1ffe00000041c1000006444c,  // base_multiply w9, s8, w2, w3
      109'h0fff17fe00000042c24480064c4c,  // base_multiply w9, s9, w4, w5, w9
      109'h0fff0ffe00000043c3448006544c,  // base_multiply w9, s10, w6, w7, w9
      109'h0ffffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0fff07fe000000000065808c4c4a,  // scale w9, w9, untwist, s11
      109'h13e04fc000000000000544828271,  // compress [1248:1568], w9, bits=10
      109'h07fffffe00000000040002010910,  // absorb SHAKE128, [1152:1184], suffix=0100
      109'h0bf0fffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040202010910,  // absorb SHAKE128, [1152:1184], suffix=0101
      109'h0beefffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040402010910,  // absorb SHAKE128, [1152:1184], suffix=0102
      109'h0becfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff67fe00000000020008011298,  // absorb SHAKE256, [2368:2400], suffix=04
      109'h0beafffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff1ffe00000041c10000061c54,  // base_multiply w10, s3, w2, w3
      109'h0fff17fe00000042c24500062454,  // base_multiply w10, s4, w4, w5, w10
      109'h0fff0ffe00000043c34500062c54,  // base_multiply w10, s5, w6, w7, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff07fe000000000060008c5452,  // scale w10, w10, untwist, s0
      109'h13e06fc000000000000545028311,  // compress [1568:1888], w10, bits=10
      109'h07fffffe00000000040004010910,  // absorb SHAKE128, [1152:1184], suffix=0200
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040204010910,  // absorb SHAKE128, [1152:1184], suffix=0201
      109'h0bedfffe00000000000661000001,  // uniform s2, bits=12
      109'h07fffffe00000000040404010910,  // absorb SHAKE128, [1152:1184], suffix=0202
      109'h0bebfffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff87fe0000000002000a011298,  // absorb SHAKE256, [2368:2400], suffix=05
      109'h0beafffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff1ffe00000041c10000060c5c,  // base_multiply w11, s1, w2, w3
      109'h0fff17fe00000042c2458006145c,  // base_multiply w11, s2, w4, w5, w11
      109'h0fff0ffe00000043c3458006345c,  // base_multiply w11, s6, w6, w7, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff07fe000000000063808c5c5a,  // scale w11, w11, untwist, s7
      109'h13e08fc0000000000005458283b1,  // compress [1888:2208], w11, bits=10
      109'h005f9ffe000000a09c0000000002,  // store [1248:1568]
      109'h003f9ffe000000a0c40000000002,  // store [1568:1888]
      109'h001f8ffe000000f0ec0000000002,  // store [1888:2368]
      109'h03ff9ffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_768 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000000109b4000,  // load [0:3488], output_length=33
      109'h0bfffffe00000005000560000004,  // decompress s0, [0:320], bits=10
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe00000005014560800004,  // decompress s1, [320:640], bits=10
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe00000005028561000004,  // decompress s2, [640:960], bits=10
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h0bfffffe0000000203c261800004,  // decompress s3, [960:1088], bits=4
      109'h0bfffffe00000006044662000003,  // unpack s4, [1088:1472], bits=12
      109'h0bfffffe0000000605c662800003,  // unpack s5, [1472:1856], bits=12
      109'h0bfffffe00000006074663000003,  // unpack s6, [1856:2240], bits=12
      109'h0fff17fe00000041c10000062444,  // base_multiply w8, s4, w2, w3
      109'h0fff0ffe00000042c24400062c44,  // base_multiply w8, s5, w4, w5, w8
      109'h0fff07fe00000043c34400063444,  // base_multiply w8, s6, w6, w7, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff1ffe00000000006180ac4442,  // scale w8, w8, minus_untwist, s3
      109'h07fffffe00000000000000251180,  // absorb SHA3_256, [2240:3424]
      109'h0bffffc0000000000000000046d0,  // squeeze [3488:3520]
      109'h03ff07fe011b4011ac0000000001,  // compare BAD_KEY, [3424:3456], [3488:3520]
      109'h07fffffe00000000080000011b18,  // absorb SHAKE256, [3456:3488], more
      109'h07fffffe00000000000000220018,  // absorb SHAKE256, [0:1088]
      109'h0bfffffe0000000608c663800003,  // unpack s7, [2240:2624], bits=12
      109'h0bfffffe000000060a4664000003,  // unpack s8, [2624:3008], bits=12
      109'h0bfffffe000000060bc664800003,  // unpack s9, [3008:3392], bits=12
      109'h0bffffc2000000000000000046e0,  // squeeze [3520:3552]
      109'h13e007c2000000000000c40046f1,  // compress [3552:3584], w8, bits=1
      109'h041ffffe00000000080000011bc8,  // absorb SHA3_512, [3552:3584], more
      109'h07fffffe00000000000000011ac8,  // absorb SHA3_512, [3424:3456]
      109'h081fffc200000000000000008700,  // squeeze [3584:3648]
      109'h07ff07fe00000000020000011c58,  // absorb SHAKE256, [3616:3648], suffix=00
      109'h0bfffffe00000000000265000002,  // binomial s10, bits=4
      109'h0fff07fe00000000000038065448,  // ntt w9, s10, forward, layers=7
      109'h0ffffffe000000000000003c4c53,  // scale_odd w10, w9, pair_roots
      109'h07ff0ffe00000000020002011c58,  // absorb SHAKE256, [3616:3648], suffix=01
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff07fe00000000000038065c58,  // ntt w11, s11, forward, layers=7
      109'h0ffffffe000000000000003c5c13,  // scale_odd w2, w11, pair_roots
      109'h07ff17fe00000000020004011c58,  // absorb SHAKE256, [3616:3648], suffix=02
      109'h0beefffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060418,  // ntt w3, s0, forward, layers=7
      109'h0ffffffe000000000000003c1c23,  // scale_odd w4, w3, pair_roots
      109'h07ff1ffe0000000002000c011c58,  // absorb SHAKE256, [3616:3648], suffix=06
      109'h0beefffe00000000000260800002,  // binomial s1, bits=4
      109'h080cfffe000000008de0e1000004,  // decompress s2, [3552:3584], bits=1
      109'h0fff4ffe00000045448000063c2c,  // base_multiply w5, s7, w9, w10
      109'h0fff47fe0000004145c28006442c,  // base_multiply w5, s8, w11, w2, w5
      109'h0fff3ffe0000004241c280064c2c,  // base_multiply w5, s9, w3, w4, w5
      109'h0ffffffe00000000000038542c29,  // inverse_ntt w5, w5, inverse, layers=7
      109'h0fff0ffe000000000060808c2c2a,  // scale w5, w5, untwist, s1
      109'h0fff07fe000000000042809e142a,  // scale w5, s2, one, w5
      109'h13e02fc200000000000242810401,  // compress [2048:2176], w5, bits=4
      109'h07fffffe00000000040000011a90,  // absorb SHAKE128, [3392:3424], suffix=0000
      109'h0bf0fffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040200011a90,  // absorb SHAKE128, [3392:3424], suffix=0001
      109'h0beffffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040400011a90,  // absorb SHAKE128, [3392:3424], suffix=0002
      109'h0beefffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff47fe00000000020006011c58,  // absorb SHAKE256, [3616:3648], suffix=03
      109'h0becfffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff1ffe00000045448000062434,  // base_multiply w6, s4, w9, w10
      109'h0fff17fe0000004145c300062c34,  // base_multiply w6, s5, w11, w2, w6
      109'h0fff0ffe0000004241c300063434,  // base_multiply w6, s6, w3, w4, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff07fe000000000061808c3432,  // scale w6, w6, untwist, s3
      109'h13e04fc200000000000543028221,  // compress [1088:1408], w6, bits=10
      109'h07fffffe00000000040002011a90,  // absorb SHAKE128, [3392:3424], suffix=0100
      109'h0bf0fffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040202011a90,  // absorb SHAKE128, [3392:3424], suffix=0101
      109'h0beefffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040402011a90,  // absorb SHAKE128, [3392:3424], suffix=0102
      109'h0becfffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff67fe00000000020008011c58,  // absorb SHAKE256, [3616:3648], suffix=04
      109'h0beafffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff1ffe0000004544800006543c,  // base_multiply w7, s10, w9, w10
      109'h0fff17fe0000004145c380065c3c,  // base_multiply w7, s11, w11, w2, w7
      109'h0fff0ffe0000004241c38006043c,  // base_multiply w7, s0, w3, w4, w7
      109'h0ffffffe00000000000038543c39,  // inverse_ntt w7, w7, inverse, layers=7
      109'h0fff07fe000000000063808c3c3a,  // scale w7, w7, untwist, s7
      109'h13e06fc2000000000005438282c1,  // compress [1408:1728], w7, bits=10
      109'h07fffffe00000000040004011a90,  // absorb SHAKE128, [3392:3424], suffix=0200
      109'h0beefffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040204011a90,  // absorb SHAKE128, [3392:3424], suffix=0201
      109'h0bedfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040404011a90,  // absorb SHAKE128, [3392:3424], suffix=0202
      109'h0bebfffe00000000000660800001,  // uniform s1, bits=12
      109'h07ff87fe0000000002000a011c58,  // absorb SHAKE256, [3616:3648], suffix=05
      109'h0beafffe00000000000261000002,  // binomial s2, bits=4
      109'h0c7f1ffe00000045448000064444,  // base_multiply w8, s8, w9, w10
      109'h0c7f17fe0000004145c400064c44,  // base_multiply w8, s9, w11, w2, w8
      109'h0c7f0ffe0000004241c400060c44,  // base_multiply w8, s1, w3, w4, w8
      109'h0c7ffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0c7f07fe000000000061008c4442,  // scale w8, w8, untwist, s2
      109'h13e08fc200000000000544028361,  // compress [1728:2048], w8, bits=10
      109'h007ffffe04100040788000000001,  // compare DIFFERS, [960:1088], [2048:2176]
      109'h005ffffe0a0880a0008000000001,  // compare DIFFERS, [0:320], [1088:1408]
      109'h003ffffe0a0b00a0288000000001,  // compare DIFFERS, [320:640], [1408:1728]
      109'h001ffffe0a0d80a0508000000001,  // compare DIFFERS, [640:960], [1728:2048]
      109'h03ff8ffe011b8011c00000000003,  // select [3584:3616], [3520:3552]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_1024 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000630808000,  // load [0:64], output_length=3169
      109'h07fffffe00000000020008010008,  // absorb SHA3_512, [0:32], suffix=04
      109'h0bffffc000000000000000008620,  // squeeze [3136:3200]
      109'h07ff07fe000000000200000118d8,  // absorb SHAKE256, [3168:3200], suffix=00
      109'h0bfffffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe000000000200020118d8,  // absorb SHAKE256, [3168:3200], suffix=01
      109'h0bfffffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe000000000200040118d8,  // absorb SHAKE256, [3168:3200], suffix=02
      109'h0bfffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe000000000200060118d8,  // absorb SHAKE256, [3168:3200], suffix=03
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h13e727c000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e527c0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h13e327c0000000000016430301a0,  // pack [832:1216], w6, bits=12, split
      109'h13e127c000000000001644030260,  // pack [1216:1600], w8, bits=12, split
      109'h07ff27fe000000000200080118d8,  // absorb SHAKE256, [3168:3200], suffix=04
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062450,  // ntt w10, s4, forward, layers=7
      109'h07ff2ffe00000000040000011890,  // absorb SHAKE128, [3136:3168], suffix=0000
      109'h0bfffffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff37fe00000000040002011890,  // absorb SHAKE128, [3136:3168], suffix=0100
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff3ffe00000000040004011890,  // absorb SHAKE128, [3136:3168], suffix=0200
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h07ff47fe00000000040006011890,  // absorb SHAKE128, [3136:3168], suffix=0300
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h0fff1ffe00000041c10000062c5c,  // base_multiply w11, s5, w2, w3
      109'h0fff17fe00000042c2458006345c,  // base_multiply w11, s6, w4, w5, w11
      109'h0fff0ffe00000043c34580063c5c,  // base_multiply w11, s7, w6, w7, w11
      109'h0fff07fe00000044c4458006445c,  // base_multiply w11, s8, w8, w9, w11
      109'h0ffffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e04fc000000000001645830320,  // pack [1600:1984], w11, bits=12, split
      109'h07ff4ffe0000000002000a0118d8,  // absorb SHAKE256, [3168:3200], suffix=05
      109'h0bfffffe00000000000264800002,  // binomial s9, bits=4
      109'h0fff07fe00000000000038064c50,  // ntt w10, s9, forward, layers=7
      109'h07ff57fe00000000040200011890,  // absorb SHAKE128, [3136:3168], suffix=0001
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff5ffe00000000040202011890,  // absorb SHAKE128, [3136:3168], suffix=0101
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07ff67fe00000000040204011890,  // absorb SHAKE128, [3136:3168], suffix=0201
      109'h0beefffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff6ffe00000000040206011890,  // absorb SHAKE128, [3136:3168], suffix=0301
      109'h0becfffe00000000000660800001,  // uniform s1, bits=12
      109'h0c1f1ffe00000041c1000006545c,  // base_multiply w11, s10, w2, w3
      109'h0c1f17fe00000042c24580065c5c,  // base_multiply w11, s11, w4, w5, w11
      109'h0c1f0ffe00000043c3458006045c,  // base_multiply w11, s0, w6, w7, w11
      109'h0c1f07fe00000044c44580060c5c,  // base_multiply w11, s1, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e077c0000000000016458303e0,  // pack [1984:2368], w11, bits=12, split
      109'h07ff77fe0000000002000c0118d8,  // absorb SHAKE256, [3168:3200], suffix=06
      109'h0beffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061450,  // ntt w10, s2, forward, layers=7
      109'h07ff7ffe00000000040400011890,  // absorb SHAKE128, [3136:3168], suffix=0002
      109'h0beefffe00000000000661800001,  // uniform s3, bits=12
      109'h07ff87fe00000000040402011890,  // absorb SHAKE128, [3136:3168], suffix=0102
      109'h0becfffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff8ffe00000000040404011890,  // absorb SHAKE128, [3136:3168], suffix=0202
      109'h0bebfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff97fe00000000040406011890,  // absorb SHAKE128, [3136:3168], suffix=0302
      109'h0beafffe00000000000663000001,  // uniform s6, bits=12
      109'h0c1f1ffe00000041c10000061c5c,  // base_multiply w11, s3, w2, w3
      109'h0c1f17fe00000042c2458006245c,  // base_multiply w11, s4, w4, w5, w11
      109'h0c1f0ffe00000043c34580062c5c,  // base_multiply w11, s5, w6, w7, w11
      109'h0c1f07fe00000044c4458006345c,  // base_multiply w11, s6, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e09fc0000000000016458304a0,  // pack [2368:2752], w11, bits=12, split
      109'h07ff9ffe0000000002000e0118d8,  // absorb SHAKE256, [3168:3200], suffix=07
      109'h0beefffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c50,  // ntt w10, s7, forward, layers=7
      109'h07ffa7fe00000000040600011890,  // absorb SHAKE128, [3136:3168], suffix=0003
      109'h0beefffe00000000000664000001,  // uniform s8, bits=12
      109'h07ffaffe00000000040602011890,  // absorb SHAKE128, [3136:3168], suffix=0103
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07ffb7fe00000000040604011890,  // absorb SHAKE128, [3136:3168], suffix=0203
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07ffbffe00000000040606011890,  // absorb SHAKE128, [3136:3168], suffix=0303
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h0c1f1ffe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0c1f17fe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0c1f0ffe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0c1f07fe00000044c44580065c5c,  // base_multiply w11, s11, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e0c7c000000000001645830560,  // pack [2752:3136], w11, bits=12, split
      109'h047ffffe000000000800000c0c80,  // absorb SHA3_256, [1600:1984], more
      109'h045ffffe000000000800000c0f80,  // absorb SHA3_256, [1984:2368], more
      109'h043ffffe000000000800000c1280,  // absorb SHA3_256, [2368:2752], more
      109'h041fc7fe000000000000000d1580,  // absorb SHA3_256, [2752:3168]
      109'h081ffa0000000000000000004630,  // squeeze [3168:3200]
      109'h009ffffe00000300080000000002,  // store [64:1600]
      109'h007ffffe000000c0c80000000002,  // store [1600:1984]
      109'h005ffffe000000c0f80000000002,  // store [1984:2368]
      109'h003ffffe000000c1280000000002,  // store [2368:2752]
      109'h001fcffe000000d1580000000002,  // store [2752:3168]
      109'h03ff07fe000000118c0000000002,  // store [3168:3200]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_1024 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000003208c8000,  // load [0:1600], output_length=1601
      109'h07fffffe00000000000000310000,  // absorb SHA3_256, [0:1568]
      109'h0bfffffe00000106000660000003,  // unpack s0, [0:384], bits=12, check
      109'h0bfffffe00000106018660800003,  // unpack s1, [384:768], bits=12, check
      109'h0bfffffe00000106030661000003,  // unpack s2, [768:1152], bits=12, check
      109'h0bfffffe00000106048661800003,  // unpack s3, [1152:1536], bits=12, check
      109'h0bffffc000000000000000004320,  // squeeze [1600:1632]
      109'h07ff07fe00000000000000020c48,  // absorb SHA3_512, [1568:1632]
      109'h0bffffc000000000000000008640,  // squeeze [3200:3264]
      109'h07ff07fe00000000020000011958,  // absorb SHAKE256, [3232:3264], suffix=00
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062410,  // ntt w2, s4, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002011958,  // absorb SHAKE256, [3232:3264], suffix=01
      109'h0bfffffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c20,  // ntt w4, s5, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe00000000020004011958,  // absorb SHAKE256, [3232:3264], suffix=02
      109'h0bfffffe00000000000263000002,  // binomial s6, bits=4
      109'h0fff07fe00000000000038063430,  // ntt w6, s6, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe00000000020006011958,  // absorb SHAKE256, [3232:3264], suffix=03
      109'h0bfffffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c40,  // ntt w8, s7, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h07ff27fe00000000020010011958,  // absorb SHAKE256, [3232:3264], suffix=08
      109'h0bfffffe00000000000264000002,  // binomial s8, bits=4
      109'h0bfffffe000000008620e4800004,  // decompress s9, [1568:1600], bits=1
      109'h0fff5ffe00000041c10000060454,  // base_multiply w10, s0, w2, w3
      109'h0fff57fe00000042c24500060c54,  // base_multiply w10, s1, w4, w5, w10
      109'h0fff4ffe00000043c34500061454,  // base_multiply w10, s2, w6, w7, w10
      109'h0fff47fe00000044c44500061c54,  // base_multiply w10, s3, w8, w9, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff0ffe000000000064008c5452,  // scale w10, w10, untwist, s8
      109'h0fff07fe000000000045009e4c52,  // scale w10, s9, one, w10
      109'h13e037c0000000000002c50145f1,  // compress [3040:3200], w10, bits=5
      109'h07fffffe00000000040000010c10,  // absorb SHAKE128, [1536:1568], suffix=0000
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040200010c10,  // absorb SHAKE128, [1536:1568], suffix=0001
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040400010c10,  // absorb SHAKE128, [1536:1568], suffix=0002
      109'h0beefffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040600010c10,  // absorb SHAKE128, [1536:1568], suffix=0003
      109'h0becfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff57fe00000000020008011958,  // absorb SHAKE256, [3232:3264], suffix=04
      109'h0beafffe00000000000263000002,  // binomial s6, bits=4
      109'h0fff27fe00000041c1000006545c,  // base_multiply w11, s10, w2, w3
      109'h0fff1ffe00000042c24580065c5c,  // base_multiply w11, s11, w4, w5, w11
      109'h0fff17fe00000043c3458006245c,  // base_multiply w11, s4, w6, w7, w11
      109'h0fff0ffe00000044c44580062c5c,  // base_multiply w11, s5, w8, w9, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff07fe000000000063008c5c5a,  // scale w11, w11, untwist, s6
      109'h13e05fc0000000000005c582c331,  // compress [1632:1984], w11, bits=11
      109'h07fffffe00000000040002010c10,  // absorb SHAKE128, [1536:1568], suffix=0100
      109'h0beefffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040202010c10,  // absorb SHAKE128, [1536:1568], suffix=0101
      109'h0becfffe00000000000660000001,  // uniform s0, bits=12
      109'h07fffffe00000000040402010c10,  // absorb SHAKE128, [1536:1568], suffix=0102
      109'h0bebfffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040602010c10,  // absorb SHAKE128, [1536:1568], suffix=0103
      109'h0beafffe00000000000661000001,  // uniform s2, bits=12
      109'h07ff7ffe0000000002000a011958,  // absorb SHAKE256, [3232:3264], suffix=05
      109'h0be9fffe00000000000261800002,  // binomial s3, bits=4
      109'h0c3f27fe00000041c10000063c54,  // base_multiply w10, s7, w2, w3
      109'h0c3f1ffe00000042c24500060454,  // base_multiply w10, s0, w4, w5, w10
      109'h0c3f17fe00000043c34500060c54,  // base_multiply w10, s1, w6, w7, w10
      109'h0c3f0ffe00000044c44500061454,  // base_multiply w10, s2, w8, w9, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000061808c5452,  // scale w10, w10, untwist, s3
      109'h13e087c0000000000005c502c3e1,  // compress [1984:2336], w10, bits=11
      109'h07fffffe00000000040004010c10,  // absorb SHAKE128, [1536:1568], suffix=0200
      109'h0bedfffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040204010c10,  // absorb SHAKE128, [1536:1568], suffix=0201
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040404010c10,  // absorb SHAKE128, [1536:1568], suffix=0202
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040604010c10,  // absorb SHAKE128, [1536:1568], suffix=0203
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h07ffa7fe0000000002000c011958,  // absorb SHAKE256, [3232:3264], suffix=06
      109'h0be9fffe00000000000262000002,  // binomial s4, bits=4
      109'h0c3f27fe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0c3f1ffe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0c3f17fe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0c3f0ffe00000044c44580065c5c,  // base_multiply w11, s11, w8, w9, w11
      109'h0c3ffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0c3f07fe000000000062008c5c5a,  // scale w11, w11, untwist, s4
      109'h13e0afc0000000000005c582c491,  // compress [2336:2688], w11, bits=11
      109'h07fffffe00000000040006010c10,  // absorb SHAKE128, [1536:1568], suffix=0300
      109'h0beefffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040206010c10,  // absorb SHAKE128, [1536:1568], suffix=0301
      109'h0becfffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040406010c10,  // absorb SHAKE128, [1536:1568], suffix=0302
      109'h0bebfffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040606010c10,  // absorb SHAKE128, [1536:1568], suffix=0303
      109'h0beafffe00000000000660000001,  // uniform s0, bits=12
      109'h07ffcffe0000000002000e011958,  // absorb SHAKE256, [3232:3264], suffix=07
      109'h0be9fffe00000000000260800002,  // binomial s1, bits=4
      109'h0c3f27fe00000041c10000062c54,  // base_multiply w10, s5, w2, w3
      109'h0c3f1ffe00000042c24500063454,  // base_multiply w10, s6, w4, w5, w10
      109'h0c3f17fe00000043c34500063c54,  // base_multiply w10, s7, w6, w7, w10
      109'h0c3f0ffe00000044c44500060454,  // base_multiply w10, s0, w8, w9, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000060808c5452,  // scale w10, w10, untwist, s1
      109'h13e0d7c0000000000005c502c541,  // compress [2688:3040], w10, bits=11
      109'h007fe7fe000000b0cc0000000002,  // store [1632:1984]
      109'h005fe7fe000000b0f80000000002,  // store [1984:2336]
      109'h003fe7fe000000b1240000000002,  // store [2336:2688]
      109'h001fd7fe00000111500000000002,  // store [2688:3232]
      109'h03ffe7fe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // ML_KEM_1024 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000010a50000,  // load [0:4736], output_length=33
      109'h0bfffffe000000058005e0000004,  // decompress s0, [0:352], bits=11
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe000000058165e0800004,  // decompress s1, [352:704], bits=11
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe0000000582c5e1000004,  // decompress s2, [704:1056], bits=11
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h0bfffffe000000058425e1800004,  // decompress s3, [1056:1408], bits=11
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h0bfffffe000000028582e2000004,  // decompress s4, [1408:1568], bits=5
      109'h0bfffffe00000006062662800003,  // unpack s5, [1568:1952], bits=12
      109'h0bfffffe0000000607a663000003,  // unpack s6, [1952:2336], bits=12
      109'h0bfffffe00000006092663800003,  // unpack s7, [2336:2720], bits=12
      109'h0bfffffe000000060aa664000003,  // unpack s8, [2720:3104], bits=12
      109'h0fff1ffe00000041c10000062c54,  // base_multiply w10, s5, w2, w3
      109'h0fff17fe00000042c24500063454,  // base_multiply w10, s6, w4, w5, w10
      109'h0fff0ffe00000043c34500063c54,  // base_multiply w10, s7, w6, w7, w10
      109'h0fff07fe00000044c44500064454,  // base_multiply w10, s8, w8, w9, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff27fe00000000006200ac5452,  // scale w10, w10, minus_untwist, s4
      109'h07fffffe00000000000000311840,  // absorb SHA3_256, [3104:4672]
      109'h0bffffc000000000000000004940,  // squeeze [4736:4768]
      109'h03ff07fe01250012480000000001,  // compare BAD_KEY, [4672:4704], [4736:4768]
      109'h07fffffe000000000800000124d8,  // absorb SHAKE256, [4704:4736], more
      109'h07fffffe00000000000000310018,  // absorb SHAKE256, [0:1568]
      109'h0bfffffe000000060c2664800003,  // unpack s9, [3104:3488], bits=12
      109'h0bfffffe000000060da665000003,  // unpack s10, [3488:3872], bits=12
      109'h0bfffffe000000060f2665800003,  // unpack s11, [3872:4256], bits=12
      109'h0bedfffe0000000610a660000003,  // unpack s0, [4256:4640], bits=12
      109'h0bffffc200000000000000004950,  // squeeze [4768:4800]
      109'h13e007c2000000000000c5004961,  // compress [4800:4832], w10, bits=1
      109'h041ffffe00000000080000012588,  // absorb SHA3_512, [4800:4832], more
      109'h07fffffe00000000000000012488,  // absorb SHA3_512, [4672:4704]
      109'h081fffc200000000000000008970,  // squeeze [4832:4896]
      109'h07ff07fe00000000020000012618,  // absorb SHAKE256, [4864:4896], suffix=00
      109'h0bebfffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c58,  // ntt w11, s1, forward, layers=7
      109'h0ffffffe000000000000003c5c13,  // scale_odd w2, w11, pair_roots
      109'h07ff0ffe00000000020002012618,  // absorb SHAKE256, [4864:4896], suffix=01
      109'h0bebfffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061418,  // ntt w3, s2, forward, layers=7
      109'h0ffffffe000000000000003c1c23,  // scale_odd w4, w3, pair_roots
      109'h07ff17fe00000000020004012618,  // absorb SHAKE256, [4864:4896], suffix=02
      109'h0bebfffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c28,  // ntt w5, s3, forward, layers=7
      109'h0ffffffe000000000000003c2c33,  // scale_odd w6, w5, pair_roots
      109'h07ff1ffe00000000020006012618,  // absorb SHAKE256, [4864:4896], suffix=03
      109'h0bebfffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c38,  // ntt w7, s5, forward, layers=7
      109'h0ffffffe000000000000003c3c43,  // scale_odd w8, w7, pair_roots
      109'h07ff27fe00000000020010012618,  // absorb SHAKE256, [4864:4896], suffix=08
      109'h0becfffe00000000000263000002,  // binomial s6, bits=4
      109'h080bfffe0000000092c0e3800004,  // decompress s7, [4800:4832], bits=1
      109'h0fff5ffe00000041458000064c4c,  // base_multiply w9, s9, w11, w2
      109'h0fff57fe0000004241c48006544c,  // base_multiply w9, s10, w3, w4, w9
      109'h0fff4ffe0000004342c480065c4c,  // base_multiply w9, s11, w5, w6, w9
      109'h0fff47fe0000004443c48006044c,  // base_multiply w9, s0, w7, w8, w9
      109'h0ffffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0fff0ffe000000000063008c4c4a,  // scale w9, w9, untwist, s6
      109'h0fff07fe000000000044809e3c4a,  // scale w9, s7, one, w9
      109'h13e03242000000000002c48145d1,  // compress [2976:3136], w9, bits=5
      109'h07fffffe00000000040000012450,  // absorb SHAKE128, [4640:4672], suffix=0000
      109'h0bf1fffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040200012450,  // absorb SHAKE128, [4640:4672], suffix=0001
      109'h0beffffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040400012450,  // absorb SHAKE128, [4640:4672], suffix=0002
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040600012450,  // absorb SHAKE128, [4640:4672], suffix=0003
      109'h0becfffe00000000000661000001,  // uniform s2, bits=12
      109'h07ff57fe00000000020008012618,  // absorb SHAKE256, [4864:4896], suffix=04
      109'h0beafffe00000000000261800002,  // binomial s3, bits=4
      109'h0c3f27fe00000041458000064454,  // base_multiply w10, s8, w11, w2
      109'h0c3f1ffe0000004241c500062454,  // base_multiply w10, s4, w3, w4, w10
      109'h0c3f17fe0000004342c500060c54,  // base_multiply w10, s1, w5, w6, w10
      109'h0c3f0ffe0000004443c500061454,  // base_multiply w10, s2, w7, w8, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000061808c5452,  // scale w10, w10, untwist, s3
      109'h13e05fc2000000000005c502c311,  // compress [1568:1920], w10, bits=11
      109'h07fffffe00000000040002012450,  // absorb SHAKE128, [4640:4672], suffix=0100
      109'h0beefffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040202012450,  // absorb SHAKE128, [4640:4672], suffix=0101
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040402012450,  // absorb SHAKE128, [4640:4672], suffix=0102
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040602012450,  // absorb SHAKE128, [4640:4672], suffix=0103
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h07ff7ffe0000000002000a012618,  // absorb SHAKE256, [4864:4896], suffix=05
      109'h0be9fffe00000000000260000002,  // binomial s0, bits=4
      109'h0c3f27fe00000041458000062c4c,  // base_multiply w9, s5, w11, w2
      109'h0c3f1ffe0000004241c480064c4c,  // base_multiply w9, s9, w3, w4, w9
      109'h0c3f17fe0000004342c48006544c,  // base_multiply w9, s10, w5, w6, w9
      109'h0c3f0ffe0000004443c480065c4c,  // base_multiply w9, s11, w7, w8, w9
      109'h0c3ffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0c3f07fe000000000060008c4c4a,  // scale w9, w9, untwist, s0
      109'h13e087c2000000000005c482c3c1,  // compress [1920:2272], w9, bits=11
      109'h07fffffe00000000040004012450,  // absorb SHAKE128, [4640:4672], suffix=0200
      109'h0bedfffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040204012450,  // absorb SHAKE128, [4640:4672], suffix=0201
      109'h0becfffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040404012450,  // absorb SHAKE128, [4640:4672], suffix=0202
      109'h0bebfffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040604012450,  // absorb SHAKE128, [4640:4672], suffix=0203
      109'h0beafffe00000000000662000001,  // uniform s4, bits=12
      109'h07ffa7fe0000000002000c012618,  // absorb SHAKE256, [4864:4896], suffix=06
      109'h0be9fffe00000000000260800002,  // binomial s1, bits=4
      109'h0c3f27fe00000041458000063454,  // base_multiply w10, s6, w11, w2
      109'h0c3f1ffe0000004241c500063c54,  // base_multiply w10, s7, w3, w4, w10
      109'h0c3f17fe0000004342c500064454,  // base_multiply w10, s8, w5, w6, w10
      109'h0c3f0ffe0000004443c500062454,  // base_multiply w10, s4, w7, w8, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000060808c5452,  // scale w10, w10, untwist, s1
      109'h13e0afc2000000000005c502c471,  // compress [2272:2624], w10, bits=11
      109'h07fffffe00000000040006012450,  // absorb SHAKE128, [4640:4672], suffix=0300
      109'h0beefffe00000000000661000001,  // uniform s2, bits=12
      109'h07fffffe00000000040206012450,  // absorb SHAKE128, [4640:4672], suffix=0301
      109'h0becfffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040406012450,  // absorb SHAKE128, [4640:4672], suffix=0302
      109'h0bebfffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040606012450,  // absorb SHAKE128, [4640:4672], suffix=0303
      109'h0beafffe00000000000664800001,  // uniform s9, bits=12
      109'h07ffcffe0000000002000e012618,  // absorb SHAKE256, [4864:4896], suffix=07
      109'h0be9fffe00000000000265000002,  // binomial s10, bits=4
      109'h0c3f27fe0000004145800006144c,  // base_multiply w9, s2, w11, w2
      109'h0c3f1ffe0000004241c480061c4c,  // base_multiply w9, s3, w3, w4, w9
      109'h0c3f17fe0000004342c480062c4c,  // base_multiply w9, s5, w5, w6, w9
      109'h0c3f0ffe0000004443c480064c4c,  // base_multiply w9, s9, w7, w8, w9
      109'h0c3ffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0c3f07fe000000000065008c4c4a,  // scale w9, w9, untwist, s10
      109'h13e0d7c2000000000005c482c521,  // compress [2624:2976], w9, bits=11
      109'h009ffffe05174050b08000000001,  // compare DIFFERS, [1408:1568], [2976:3136]
      109'h007ffffe0b0c40b0008000000001,  // compare DIFFERS, [0:352], [1568:1920]
      109'h005ffffe0b0f00b02c8000000001,  // compare DIFFERS, [352:704], [1920:2272]
      109'h003ffffe0b11c0b0588000000001,  // compare DIFFERS, [704:1056], [2272:2624]
      109'h001ffffe0b1480b0848000000001,  // compare DIFFERS, [1056:1408], [2624:2976]
      109'h03ffd7fe012540125c0000000003,  // select [4832:4864], [4768:4800]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_512 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000330808000,  // load [0:64], output_length=1633
      109'h07fffffe00000000000000010008,  // absorb SHA3_512, [0:32]
      109'h0bffffc000000000000000008320,  // squeeze [1600:1664]
      109'h07ff07fe00000000020000010cd8,  // absorb SHAKE256, [1632:1664], suffix=00
      109'h0bfffffe00000000000360000002,  // binomial s0, bits=6
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002010cd8,  // absorb SHAKE256, [1632:1664], suffix=01
      109'h0bfffffe00000000000360800002,  // binomial s1, bits=6
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h13e317c000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e117c0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h07ff17fe00000000020004010cd8,  // absorb SHAKE256, [1632:1664], suffix=02
      109'h0bfffffe00000000000361000002,  // binomial s2, bits=6
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h07ff1ffe00000000040000010c90,  // absorb SHAKE128, [1600:1632], suffix=0000
      109'h0bfffffe00000000000661800001,  // uniform s3, bits=12
      109'h07ff27fe00000000040002010c90,  // absorb SHAKE128, [1600:1632], suffix=0100
      109'h0bfffffe00000000000662000001,  // uniform s4, bits=12
      109'h0fff0ffe00000041c10000061c3c,  // base_multiply w7, s3, w2, w3
      109'h0fff07fe00000042c2438006243c,  // base_multiply w7, s4, w4, w5, w7
      109'h0ffffffe00000000004300443c3a,  // scale w7, w7, r, w6
      109'h13e02fc0000000000016438301a0,  // pack [832:1216], w7, bits=12, split
      109'h07ff2ffe00000000020006010cd8,  // absorb SHAKE256, [1632:1664], suffix=03
      109'h0bfffffe00000000000362800002,  // binomial s5, bits=6
      109'h0fff07fe00000000000038062c40,  // ntt w8, s5, forward, layers=7
      109'h07ff37fe00000000040200010c90,  // absorb SHAKE128, [1600:1632], suffix=0001
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff3ffe00000000040202010c90,  // absorb SHAKE128, [1600:1632], suffix=0101
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h0fff0ffe00000041c1000006344c,  // base_multiply w9, s6, w2, w3
      109'h0fff07fe00000042c24480063c4c,  // base_multiply w9, s7, w4, w5, w9
      109'h0ffffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e047c000000000001644830260,  // pack [1216:1600], w9, bits=12, split
      109'h043ffffe000000000800000c0680,  // absorb SHA3_256, [832:1216], more
      109'h041f47fe000000000000000d0980,  // absorb SHA3_256, [1216:1632]
      109'h081ff90000000000000000004330,  // squeeze [1632:1664]
      109'h005ffffe00000180080000000002,  // store [64:832]
      109'h003ffffe000000c0680000000002,  // store [832:1216]
      109'h001f4ffe000000d0980000000002,  // store [1216:1632]
      109'h03ff07fe00000010cc0000000002,  // store [1632:1664]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_512 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000190868000,  // load [0:832], output_length=801
      109'h07fffffe00000000000000190000,  // absorb SHA3_256, [0:800]
      109'h0bfffffe00000006000660000003,  // unpack s0, [0:384], bits=12
      109'h0bfffffe00000006018660800003,  // unpack s1, [384:768], bits=12
      109'h0bffffc0000000000000000041b0,  // squeeze [864:896]
      109'h07fffffe00000000000000010640,  // absorb SHA3_256, [800:832]
      109'h0bffffc0000000000000000041a0,  // squeeze [832:864]
      109'h07ff07fe00000000000000020688,  // absorb SHA3_512, [832:896]
      109'h0bffffc000000000000000008340,  // squeeze [1664:1728]
      109'h07ff07fe00000000020000010d58,  // absorb SHAKE256, [1696:1728], suffix=00
      109'h0bfffffe00000000000361000002,  // binomial s2, bits=6
      109'h0fff07fe00000000000038061410,  // ntt w2, s2, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002010d58,  // absorb SHAKE256, [1696:1728], suffix=01
      109'h0bfffffe00000000000361800002,  // binomial s3, bits=6
      109'h0fff07fe00000000000038061c20,  // ntt w4, s3, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe00000000020008010d58,  // absorb SHAKE256, [1696:1728], suffix=04
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0bfffffe000000008340e2800004,  // decompress s5, [832:864], bits=1
      109'h0fff47fe00000041c10000060434,  // base_multiply w6, s0, w2, w3
      109'h0fff3ffe00000042c24300060c34,  // base_multiply w6, s1, w4, w5, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff0ffe000000000062008c3432,  // scale w6, w6, untwist, s4
      109'h0fff07fe000000000043009e2c32,  // scale w6, s5, one, w6
      109'h13e027c000000000000243010301,  // compress [1536:1664], w6, bits=4
      109'h07fffffe00000000040000010610,  // absorb SHAKE128, [768:800], suffix=0000
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040200010610,  // absorb SHAKE128, [768:800], suffix=0001
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h07ff37fe00000000020004010d58,  // absorb SHAKE256, [1696:1728], suffix=02
      109'h0bfffffe00000000000264000002,  // binomial s8, bits=4
      109'h0fff17fe00000041c1000006343c,  // base_multiply w7, s6, w2, w3
      109'h0fff0ffe00000042c24380063c3c,  // base_multiply w7, s7, w4, w5, w7
      109'h0ffffffe00000000000038543c39,  // inverse_ntt w7, w7, inverse, layers=7
      109'h0fff07fe000000000064008c3c3a,  // scale w7, w7, untwist, s8
      109'h13e03fc0000000000005438281c1,  // compress [896:1216], w7, bits=10
      109'h07fffffe00000000040002010610,  // absorb SHAKE128, [768:800], suffix=0100
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040202010610,  // absorb SHAKE128, [768:800], suffix=0101
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff4ffe00000000020006010d58,  // absorb SHAKE256, [1696:1728], suffix=03
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff17fe00000041c10000064c44,  // base_multiply w8, s9, w2, w3
      109'h0fff0ffe00000042c24400065444,  // base_multiply w8, s10, w4, w5, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff07fe000000000065808c4442,  // scale w8, w8, untwist, s11
      109'h13e057c000000000000544028261,  // compress [1216:1536], w8, bits=10
      109'h043ffffe000000000800000a0700,  // absorb SHA3_256, [896:1216], more
      109'h041ffffe000000000800000a0980,  // absorb SHA3_256, [1216:1536], more
      109'h045ffffe00000000000000040c00,  // absorb SHA3_256, [1536:1664]
      109'h081ff8c000000000000000004350,  // squeeze [1696:1728]
      109'h07ff07fe00000000000000020d18,  // absorb SHAKE256, [1664:1728]
      109'h081fffc000000000000000004360,  // squeeze [1728:1760]
      109'h003ffffe000000a0700000000002,  // store [896:1216]
      109'h001ffffe000000a0980000000002,  // store [1216:1536]
      109'h005ffffe00000040c00000000002,  // store [1536:1664]
      109'h03ff07fe00000010d80000000002,  // store [1728:1760]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_512 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe0000000000001092c000,  // load [0:2400], output_length=33
      109'h0bfffffe00000005000560000004,  // decompress s0, [0:320], bits=10
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe00000005014560800004,  // decompress s1, [320:640], bits=10
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe00000002028261000004,  // decompress s2, [640:768], bits=4
      109'h0bfffffe00000006030661800003,  // unpack s3, [768:1152], bits=12
      109'h0bfffffe00000006048662000003,  // unpack s4, [1152:1536], bits=12
      109'h0fff0ffe00000041c10000061c34,  // base_multiply w6, s3, w2, w3
      109'h0fff07fe00000042c24300062434,  // base_multiply w6, s4, w4, w5, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff17fe00000000006100ac3432,  // scale w6, w6, minus_untwist, s2
      109'h07fffffe00000000000000180000,  // absorb SHA3_256, [0:768]
      109'h0bffffc0000000000000000044b0,  // squeeze [2400:2432]
      109'h07ff07fe00000000000000021298,  // absorb SHAKE256, [2368:2432]
      109'h0bffffc0000000000000000044c0,  // squeeze [2432:2464]
      109'h0bfffffe00000006060662800003,  // unpack s5, [1536:1920], bits=12
      109'h0bfffffe00000006078663000003,  // unpack s6, [1920:2304], bits=12
      109'h13e017c0000000000000c30044d1,  // compress [2464:2496], w6, bits=1
      109'h041ffffe00000000080000011348,  // absorb SHA3_512, [2464:2496], more
      109'h07fffffe00000000000000011248,  // absorb SHA3_512, [2336:2368]
      109'h081fffc0000000000000000084e0,  // squeeze [2496:2560]
      109'h07ff07fe00000000080000011398,  // absorb SHAKE256, [2496:2528], more
      109'h07ff27fe000000000000000112d8,  // absorb SHAKE256, [2400:2432]
      109'h081fffc000000000000000004500,  // squeeze [2560:2592]
      109'h07ff0ffe000000000200000113d8,  // absorb SHAKE256, [2528:2560], suffix=00
      109'h0bfffffe00000000000363800002,  // binomial s7, bits=6
      109'h0fff07fe00000000000038063c38,  // ntt w7, s7, forward, layers=7
      109'h0ffffffe000000000000003c3c43,  // scale_odd w8, w7, pair_roots
      109'h07ff17fe000000000200020113d8,  // absorb SHAKE256, [2528:2560], suffix=01
      109'h0bfffffe00000000000364000002,  // binomial s8, bits=6
      109'h0fff07fe00000000000038064448,  // ntt w9, s8, forward, layers=7
      109'h0ffffffe000000000000003c4c53,  // scale_odd w10, w9, pair_roots
      109'h07ff1ffe000000000200080113d8,  // absorb SHAKE256, [2528:2560], suffix=04
      109'h0bfffffe00000000000264800002,  // binomial s9, bits=4
      109'h081ffffe0000000089a0e5000004,  // decompress s10, [2464:2496], bits=1
      109'h0fff3ffe00000044438000062c5c,  // base_multiply w11, s5, w7, w8
      109'h0fff37fe0000004544c58006345c,  // base_multiply w11, s6, w9, w10, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff0ffe000000000064808c5c5a,  // scale w11, w11, untwist, s9
      109'h0fff07fe000000000045809e545a,  // scale w11, s10, one, w11
      109'h13e027c0000000000002458102c1,  // compress [1408:1536], w11, bits=4
      109'h07fffffe00000000040000011210,  // absorb SHAKE128, [2304:2336], suffix=0000
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040200011210,  // absorb SHAKE128, [2304:2336], suffix=0001
      109'h0bf0fffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff3ffe000000000200040113d8,  // absorb SHAKE256, [2528:2560], suffix=02
      109'h0beefffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff17fe00000044438000065c14,  // base_multiply w2, s11, w7, w8
      109'h0fff0ffe0000004544c100060414,  // base_multiply w2, s0, w9, w10, w2
      109'h0ffffffe00000000000038541411,  // inverse_ntt w2, w2, inverse, layers=7
      109'h0fff07fe000000000060808c1412,  // scale w2, w2, untwist, s1
      109'h13e03fc000000000000541028181,  // compress [768:1088], w2, bits=10
      109'h07fffffe00000000040002011210,  // absorb SHAKE128, [2304:2336], suffix=0100
      109'h0bf0fffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040202011210,  // absorb SHAKE128, [2304:2336], suffix=0101
      109'h0beffffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff57fe000000000200060113d8,  // absorb SHAKE256, [2528:2560], suffix=03
      109'h0bedfffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff17fe00000044438000061c1c,  // base_multiply w3, s3, w7, w8
      109'h0fff0ffe0000004544c18006241c,  // base_multiply w3, s4, w9, w10, w3
      109'h0ffffffe00000000000038541c19,  // inverse_ntt w3, w3, inverse, layers=7
      109'h0fff07fe000000000061008c1c1a,  // scale w3, w3, untwist, s2
      109'h13e057c000000000000541828221,  // compress [1088:1408], w3, bits=10
      109'h005ffffe040b0040508000000001,  // compare DIFFERS, [640:768], [1408:1536]
      109'h003ffffe0a0600a0008000000001,  // compare DIFFERS, [0:320], [768:1088]
      109'h001ffffe0a0880a0288000000001,  // compare DIFFERS, [320:640], [1088:1408]
      109'h03ff57fe01130011400000000003,  // select [2560:2592], [2432:2464]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_768 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000004b0808000,  // load [0:64], output_length=2401
      109'h07fffffe00000000000000010008,  // absorb SHA3_512, [0:32]
      109'h0bffffc0000000000000000084a0,  // squeeze [2368:2432]
      109'h07ff07fe000000000200000112d8,  // absorb SHAKE256, [2400:2432], suffix=00
      109'h0bfffffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe000000000200020112d8,  // absorb SHAKE256, [2400:2432], suffix=01
      109'h0bfffffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe000000000200040112d8,  // absorb SHAKE256, [2400:2432], suffix=02
      109'h0bfffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h13e51fc000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e31fc0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h13e11fc0000000000016430301a0,  // pack [832:1216], w6, bits=12, split
      109'h07ff1ffe000000000200060112d8,  // absorb SHAKE256, [2400:2432], suffix=03
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h07ff27fe00000000040000011290,  // absorb SHAKE128, [2368:2400], suffix=0000
      109'h0bfffffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff2ffe00000000040002011290,  // absorb SHAKE128, [2368:2400], suffix=0100
      109'h0bfffffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff37fe00000000040004011290,  // absorb SHAKE128, [2368:2400], suffix=0200
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h0fff17fe00000041c1000006244c,  // base_multiply w9, s4, w2, w3
      109'h0fff0ffe00000042c24480062c4c,  // base_multiply w9, s5, w4, w5, w9
      109'h0fff07fe00000043c3448006344c,  // base_multiply w9, s6, w6, w7, w9
      109'h0ffffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e03fc000000000001644830260,  // pack [1216:1600], w9, bits=12, split
      109'h07ff3ffe000000000200080112d8,  // absorb SHAKE256, [2400:2432], suffix=04
      109'h0bfffffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c50,  // ntt w10, s7, forward, layers=7
      109'h07ff47fe00000000040200011290,  // absorb SHAKE128, [2368:2400], suffix=0001
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h07ff4ffe00000000040202011290,  // absorb SHAKE128, [2368:2400], suffix=0101
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07ff57fe00000000040204011290,  // absorb SHAKE128, [2368:2400], suffix=0201
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h0fff17fe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0fff0ffe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0fff07fe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0ffffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e05fc000000000001645830320,  // pack [1600:1984], w11, bits=12, split
      109'h07ff5ffe0000000002000a0112d8,  // absorb SHAKE256, [2400:2432], suffix=05
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff07fe00000000000038065c40,  // ntt w8, s11, forward, layers=7
      109'h07ff67fe00000000040400011290,  // absorb SHAKE128, [2368:2400], suffix=0002
      109'h0bf0fffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff6ffe00000000040402011290,  // absorb SHAKE128, [2368:2400], suffix=0102
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07ff77fe00000000040404011290,  // absorb SHAKE128, [2368:2400], suffix=0202
      109'h0becfffe00000000000661000001,  // uniform s2, bits=12
      109'h0c3f17fe00000041c1000006044c,  // base_multiply w9, s0, w2, w3
      109'h0c3f0ffe00000042c24480060c4c,  // base_multiply w9, s1, w4, w5, w9
      109'h0c3f07fe00000043c3448006144c,  // base_multiply w9, s2, w6, w7, w9
      109'h0c3ffffe00000000004400444c4a,  // scale w9, w9, r, w8
      109'h13e07fc0000000000016448303e0,  // pack [1984:2368], w9, bits=12, split
      109'h045ffffe000000000800000c0980,  // absorb SHA3_256, [1216:1600], more
      109'h043ffffe000000000800000c0c80,  // absorb SHA3_256, [1600:1984], more
      109'h041f7ffe000000000000000d0f80,  // absorb SHA3_256, [1984:2400]
      109'h081ff980000000000000000044b0,  // squeeze [2400:2432]
      109'h007ffffe00000240080000000002,  // store [64:1216]
      109'h005ffffe000000c0980000000002,  // store [1216:1600]
      109'h003ffffe000000c0c80000000002,  // store [1600:1984]
      109'h001f87fe000000d0f80000000002,  // store [1984:2400]
      109'h03ff07fe000000112c0000000002,  // store [2400:2432]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_768 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000230898000,  // load [0:1216], output_length=1121
      109'h07fffffe00000000000000250000,  // absorb SHA3_256, [0:1184]
      109'h0bfffffe00000006000660000003,  // unpack s0, [0:384], bits=12
      109'h0bfffffe00000006018660800003,  // unpack s1, [384:768], bits=12
      109'h0bfffffe00000006030661000003,  // unpack s2, [768:1152], bits=12
      109'h0bffffc000000000000000004270,  // squeeze [1248:1280]
      109'h07fffffe00000000000000010940,  // absorb SHA3_256, [1184:1216]
      109'h0bffffc000000000000000004260,  // squeeze [1216:1248]
      109'h07ff07fe00000000000000020988,  // absorb SHA3_512, [1216:1280]
      109'h0bffffc0000000000000000084a0,  // squeeze [2368:2432]
      109'h07ff07fe000000000200000112d8,  // absorb SHAKE256, [2400:2432], suffix=00
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c10,  // ntt w2, s3, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe000000000200020112d8,  // absorb SHAKE256, [2400:2432], suffix=01
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062420,  // ntt w4, s4, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe000000000200040112d8,  // absorb SHAKE256, [2400:2432], suffix=02
      109'h0bfffffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c30,  // ntt w6, s5, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe0000000002000c0112d8,  // absorb SHAKE256, [2400:2432], suffix=06
      109'h0bfffffe00000000000263000002,  // binomial s6, bits=4
      109'h0bfffffe0000000084c0e3800004,  // decompress s7, [1216:1248], bits=1
      109'h0fff57fe00000041c10000060444,  // base_multiply w8, s0, w2, w3
      109'h0fff4ffe00000042c24400060c44,  // base_multiply w8, s1, w4, w5, w8
      109'h0fff47fe00000043c34400061444,  // base_multiply w8, s2, w6, w7, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff0ffe000000000063008c4442,  // scale w8, w8, untwist, s6
      109'h0fff07fe000000000044009e3c42,  // scale w8, s7, one, w8
      109'h13e02fc000000000000244010461,  // compress [2240:2368], w8, bits=4
      109'h07fffffe00000000040000010910,  // absorb SHAKE128, [1152:1184], suffix=0000
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040200010910,  // absorb SHAKE128, [1152:1184], suffix=0001
      109'h0bfffffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040400010910,  // absorb SHAKE128, [1152:1184], suffix=0002
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff47fe000000000200060112d8,  // absorb SHAKE256, [2400:2432], suffix=03
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff1ffe00000041c1000006444c,  // base_multiply w9, s8, w2, w3
      109'h0fff17fe00000042c24480064c4c,  // base_multiply w9, s9, w4, w5, w9
      109'h0fff0ffe00000043c3448006544c,  // base_multiply w9, s10, w6, w7, w9
      109'h0ffffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0fff07fe000000000065808c4c4a,  // scale w9, w9, untwist, s11
      109'h13e04fc000000000000544828281,  // compress [1280:1600], w9, bits=10
      109'h07fffffe00000000040002010910,  // absorb SHAKE128, [1152:1184], suffix=0100
      109'h0bf0fffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040202010910,  // absorb SHAKE128, [1152:1184], suffix=0101
      109'h0beefffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040402010910,  // absorb SHAKE128, [1152:1184], suffix=0102
      109'h0becfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff67fe000000000200080112d8,  // absorb SHAKE256, [2400:2432], suffix=04
      109'h0beafffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff1ffe00000041c10000061c54,  // base_multiply w10, s3, w2, w3
      109'h0fff17fe00000042c24500062454,  // base_multiply w10, s4, w4, w5, w10
      109'h0fff0ffe00000043c34500062c54,  // base_multiply w10, s5, w6, w7, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff07fe000000000060008c5452,  // scale w10, w10, untwist, s0
      109'h13e06fc000000000000545028321,  // compress [1600:1920], w10, bits=10
      109'h07fffffe00000000040004010910,  // absorb SHAKE128, [1152:1184], suffix=0200
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040204010910,  // absorb SHAKE128, [1152:1184], suffix=0201
      109'h0bedfffe00000000000661000001,  // uniform s2, bits=12
      109'h07fffffe00000000040404010910,  // absorb SHAKE128, [1152:1184], suffix=0202
      109'h0bebfffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff87fe0000000002000a0112d8,  // absorb SHAKE256, [2400:2432], suffix=05
      109'h0beafffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff1ffe00000041c10000060c5c,  // base_multiply w11, s1, w2, w3
      109'h0fff17fe00000042c2458006145c,  // base_multiply w11, s2, w4, w5, w11
      109'h0fff0ffe00000043c3458006345c,  // base_multiply w11, s6, w6, w7, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff07fe000000000063808c5c5a,  // scale w11, w11, untwist, s7
      109'h13e08fc0000000000005458283c1,  // compress [1920:2240], w11, bits=10
      109'h045ffffe000000000800000a0a00,  // absorb SHA3_256, [1280:1600], more
      109'h043ffffe000000000800000a0c80,  // absorb SHA3_256, [1600:1920], more
      109'h041ffffe000000000800000a0f00,  // absorb SHA3_256, [1920:2240], more
      109'h047ffffe00000000000000041180,  // absorb SHA3_256, [2240:2368]
      109'h081ff900000000000000000044b0,  // squeeze [2400:2432]
      109'h07ff07fe00000000000000021298,  // absorb SHAKE256, [2368:2432]
      109'h081fffc0000000000000000044c0,  // squeeze [2432:2464]
      109'h005ffffe000000a0a00000000002,  // store [1280:1600]
      109'h003ffffe000000a0c80000000002,  // store [1600:1920]
      109'h001ffffe000000a0f00000000002,  // store [1920:2240]
      109'h007ffffe00000041180000000002,  // store [2240:2368]
      109'h03ff07fe00000011300000000002,  // store [2432:2464]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_768 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000000109b4000,  // load [0:3488], output_length=33
      109'h0bfffffe00000005000560000004,  // decompress s0, [0:320], bits=10
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe00000005014560800004,  // decompress s1, [320:640], bits=10
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe00000005028561000004,  // decompress s2, [640:960], bits=10
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h0bfffffe0000000203c261800004,  // decompress s3, [960:1088], bits=4
      109'h0bfffffe00000006044662000003,  // unpack s4, [1088:1472], bits=12
      109'h0bfffffe0000000605c662800003,  // unpack s5, [1472:1856], bits=12
      109'h0bfffffe00000006074663000003,  // unpack s6, [1856:2240], bits=12
      109'h0fff17fe00000041c10000062444,  // base_multiply w8, s4, w2, w3
      109'h0fff0ffe00000042c24400062c44,  // base_multiply w8, s5, w4, w5, w8
      109'h0fff07fe00000043c34400063444,  // base_multiply w8, s6, w6, w7, w8
      109'h0ffffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0fff1ffe00000000006180ac4442,  // scale w8, w8, minus_untwist, s3
      109'h07fffffe00000000000000220000,  // absorb SHA3_256, [0:1088]
      109'h0bffffc0000000000000000046d0,  // squeeze [3488:3520]
      109'h07ff07fe00000000000000021b18,  // absorb SHAKE256, [3456:3520]
      109'h0bffffc0000000000000000046e0,  // squeeze [3520:3552]
      109'h0bfffffe0000000608c663800003,  // unpack s7, [2240:2624], bits=12
      109'h0bfffffe000000060a4664000003,  // unpack s8, [2624:3008], bits=12
      109'h0bfffffe000000060bc664800003,  // unpack s9, [3008:3392], bits=12
      109'h13e01fc0000000000000c40046f1,  // compress [3552:3584], w8, bits=1
      109'h041ffffe00000000080000011bc8,  // absorb SHA3_512, [3552:3584], more
      109'h07fffffe00000000000000011ac8,  // absorb SHA3_512, [3424:3456]
      109'h081fffc000000000000000008700,  // squeeze [3584:3648]
      109'h07ff07fe00000000080000011c18,  // absorb SHAKE256, [3584:3616], more
      109'h07ff2ffe00000000000000011b58,  // absorb SHAKE256, [3488:3520]
      109'h081fffc000000000000000004720,  // squeeze [3648:3680]
      109'h07ff0ffe00000000020000011c58,  // absorb SHAKE256, [3616:3648], suffix=00
      109'h0bfffffe00000000000265000002,  // binomial s10, bits=4
      109'h0fff07fe00000000000038065448,  // ntt w9, s10, forward, layers=7
      109'h0ffffffe000000000000003c4c53,  // scale_odd w10, w9, pair_roots
      109'h07ff17fe00000000020002011c58,  // absorb SHAKE256, [3616:3648], suffix=01
      109'h0bfffffe00000000000265800002,  // binomial s11, bits=4
      109'h0fff07fe00000000000038065c58,  // ntt w11, s11, forward, layers=7
      109'h0ffffffe000000000000003c5c13,  // scale_odd w2, w11, pair_roots
      109'h07ff1ffe00000000020004011c58,  // absorb SHAKE256, [3616:3648], suffix=02
      109'h0beefffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060418,  // ntt w3, s0, forward, layers=7
      109'h0ffffffe000000000000003c1c23,  // scale_odd w4, w3, pair_roots
      109'h07ff27fe0000000002000c011c58,  // absorb SHAKE256, [3616:3648], suffix=06
      109'h0beefffe00000000000260800002,  // binomial s1, bits=4
      109'h080cfffe000000008de0e1000004,  // decompress s2, [3552:3584], bits=1
      109'h0fff4ffe00000045448000063c2c,  // base_multiply w5, s7, w9, w10
      109'h0fff47fe0000004145c28006442c,  // base_multiply w5, s8, w11, w2, w5
      109'h0fff3ffe0000004241c280064c2c,  // base_multiply w5, s9, w3, w4, w5
      109'h0ffffffe00000000000038542c29,  // inverse_ntt w5, w5, inverse, layers=7
      109'h0fff0ffe000000000060808c2c2a,  // scale w5, w5, untwist, s1
      109'h0fff07fe000000000042809e142a,  // scale w5, s2, one, w5
      109'h13e02fc000000000000242810401,  // compress [2048:2176], w5, bits=4
      109'h07fffffe00000000040000011a90,  // absorb SHAKE128, [3392:3424], suffix=0000
      109'h0bf0fffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040200011a90,  // absorb SHAKE128, [3392:3424], suffix=0001
      109'h0beffffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040400011a90,  // absorb SHAKE128, [3392:3424], suffix=0002
      109'h0beefffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff4ffe00000000020006011c58,  // absorb SHAKE256, [3616:3648], suffix=03
      109'h0becfffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff1ffe00000045448000062434,  // base_multiply w6, s4, w9, w10
      109'h0fff17fe0000004145c300062c34,  // base_multiply w6, s5, w11, w2, w6
      109'h0fff0ffe0000004241c300063434,  // base_multiply w6, s6, w3, w4, w6
      109'h0ffffffe00000000000038543431,  // inverse_ntt w6, w6, inverse, layers=7
      109'h0fff07fe000000000061808c3432,  // scale w6, w6, untwist, s3
      109'h13e04fc000000000000543028221,  // compress [1088:1408], w6, bits=10
      109'h07fffffe00000000040002011a90,  // absorb SHAKE128, [3392:3424], suffix=0100
      109'h0bf0fffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040202011a90,  // absorb SHAKE128, [3392:3424], suffix=0101
      109'h0beefffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040402011a90,  // absorb SHAKE128, [3392:3424], suffix=0102
      109'h0becfffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff6ffe00000000020008011c58,  // absorb SHAKE256, [3616:3648], suffix=04
      109'h0beafffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff1ffe0000004544800006543c,  // base_multiply w7, s10, w9, w10
      109'h0fff17fe0000004145c380065c3c,  // base_multiply w7, s11, w11, w2, w7
      109'h0fff0ffe0000004241c38006043c,  // base_multiply w7, s0, w3, w4, w7
      109'h0ffffffe00000000000038543c39,  // inverse_ntt w7, w7, inverse, layers=7
      109'h0fff07fe000000000063808c3c3a,  // scale w7, w7, untwist, s7
      109'h13e06fc0000000000005438282c1,  // compress [1408:1728], w7, bits=10
      109'h07fffffe00000000040004011a90,  // absorb SHAKE128, [3392:3424], suffix=0200
      109'h0beefffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040204011a90,  // absorb SHAKE128, [3392:3424], suffix=0201
      109'h0bedfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040404011a90,  // absorb SHAKE128, [3392:3424], suffix=0202
      109'h0bebfffe00000000000660800001,  // uniform s1, bits=12
      109'h07ff8ffe0000000002000a011c58,  // absorb SHAKE256, [3616:3648], suffix=05
      109'h0beafffe00000000000261000002,  // binomial s2, bits=4
      109'h0c7f1ffe00000045448000064444,  // base_multiply w8, s8, w9, w10
      109'h0c7f17fe0000004145c400064c44,  // base_multiply w8, s9, w11, w2, w8
      109'h0c7f0ffe0000004241c400060c44,  // base_multiply w8, s1, w3, w4, w8
      109'h0c7ffffe00000000000038544441,  // inverse_ntt w8, w8, inverse, layers=7
      109'h0c7f07fe000000000061008c4442,  // scale w8, w8, untwist, s2
      109'h13e08fc000000000000544028361,  // compress [1728:2048], w8, bits=10
      109'h007ffffe04100040788000000001,  // compare DIFFERS, [960:1088], [2048:2176]
      109'h005ffffe0a0880a0008000000001,  // compare DIFFERS, [0:320], [1088:1408]
      109'h003ffffe0a0b00a0288000000001,  // compare DIFFERS, [320:640], [1408:1728]
      109'h001ffffe0a0d80a0508000000001,  // compare DIFFERS, [640:960], [1728:2048]
      109'h03ff8ffe011b8011c80000000003,  // select [3648:3680], [3520:3552]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_1024 KEYGEN: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000630808000,  // load [0:64], output_length=3169
      109'h07fffffe00000000000000010008,  // absorb SHA3_512, [0:32]
      109'h0bffffc000000000000000008620,  // squeeze [3136:3200]
      109'h07ff07fe000000000200000118d8,  // absorb SHAKE256, [3168:3200], suffix=00
      109'h0bfffffe00000000000260000002,  // binomial s0, bits=4
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe000000000200020118d8,  // absorb SHAKE256, [3168:3200], suffix=01
      109'h0bfffffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe000000000200040118d8,  // absorb SHAKE256, [3168:3200], suffix=02
      109'h0bfffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe000000000200060118d8,  // absorb SHAKE256, [3168:3200], suffix=03
      109'h0bfffffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h13e727c000000000001641030020,  // pack [64:448], w2, bits=12, split
      109'h13e527c0000000000016420300e0,  // pack [448:832], w4, bits=12, split
      109'h13e327c0000000000016430301a0,  // pack [832:1216], w6, bits=12, split
      109'h13e127c000000000001644030260,  // pack [1216:1600], w8, bits=12, split
      109'h07ff27fe000000000200080118d8,  // absorb SHAKE256, [3168:3200], suffix=04
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062450,  // ntt w10, s4, forward, layers=7
      109'h07ff2ffe00000000040000011890,  // absorb SHAKE128, [3136:3168], suffix=0000
      109'h0bfffffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff37fe00000000040002011890,  // absorb SHAKE128, [3136:3168], suffix=0100
      109'h0bfffffe00000000000663000001,  // uniform s6, bits=12
      109'h07ff3ffe00000000040004011890,  // absorb SHAKE128, [3136:3168], suffix=0200
      109'h0bfffffe00000000000663800001,  // uniform s7, bits=12
      109'h07ff47fe00000000040006011890,  // absorb SHAKE128, [3136:3168], suffix=0300
      109'h0bfffffe00000000000664000001,  // uniform s8, bits=12
      109'h0fff1ffe00000041c10000062c5c,  // base_multiply w11, s5, w2, w3
      109'h0fff17fe00000042c2458006345c,  // base_multiply w11, s6, w4, w5, w11
      109'h0fff0ffe00000043c34580063c5c,  // base_multiply w11, s7, w6, w7, w11
      109'h0fff07fe00000044c4458006445c,  // base_multiply w11, s8, w8, w9, w11
      109'h0ffffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e04fc000000000001645830320,  // pack [1600:1984], w11, bits=12, split
      109'h07ff4ffe0000000002000a0118d8,  // absorb SHAKE256, [3168:3200], suffix=05
      109'h0bfffffe00000000000264800002,  // binomial s9, bits=4
      109'h0fff07fe00000000000038064c50,  // ntt w10, s9, forward, layers=7
      109'h07ff57fe00000000040200011890,  // absorb SHAKE128, [3136:3168], suffix=0001
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07ff5ffe00000000040202011890,  // absorb SHAKE128, [3136:3168], suffix=0101
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07ff67fe00000000040204011890,  // absorb SHAKE128, [3136:3168], suffix=0201
      109'h0beefffe00000000000660000001,  // uniform s0, bits=12
      109'h07ff6ffe00000000040206011890,  // absorb SHAKE128, [3136:3168], suffix=0301
      109'h0becfffe00000000000660800001,  // uniform s1, bits=12
      109'h0c1f1ffe00000041c1000006545c,  // base_multiply w11, s10, w2, w3
      109'h0c1f17fe00000042c24580065c5c,  // base_multiply w11, s11, w4, w5, w11
      109'h0c1f0ffe00000043c3458006045c,  // base_multiply w11, s0, w6, w7, w11
      109'h0c1f07fe00000044c44580060c5c,  // base_multiply w11, s1, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e077c0000000000016458303e0,  // pack [1984:2368], w11, bits=12, split
      109'h07ff77fe0000000002000c0118d8,  // absorb SHAKE256, [3168:3200], suffix=06
      109'h0beffffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061450,  // ntt w10, s2, forward, layers=7
      109'h07ff7ffe00000000040400011890,  // absorb SHAKE128, [3136:3168], suffix=0002
      109'h0beefffe00000000000661800001,  // uniform s3, bits=12
      109'h07ff87fe00000000040402011890,  // absorb SHAKE128, [3136:3168], suffix=0102
      109'h0becfffe00000000000662000001,  // uniform s4, bits=12
      109'h07ff8ffe00000000040404011890,  // absorb SHAKE128, [3136:3168], suffix=0202
      109'h0bebfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff97fe00000000040406011890,  // absorb SHAKE128, [3136:3168], suffix=0302
      109'h0beafffe00000000000663000001,  // uniform s6, bits=12
      109'h0c1f1ffe00000041c10000061c5c,  // base_multiply w11, s3, w2, w3
      109'h0c1f17fe00000042c2458006245c,  // base_multiply w11, s4, w4, w5, w11
      109'h0c1f0ffe00000043c34580062c5c,  // base_multiply w11, s5, w6, w7, w11
      109'h0c1f07fe00000044c4458006345c,  // base_multiply w11, s6, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e09fc0000000000016458304a0,  // pack [2368:2752], w11, bits=12, split
      109'h07ff9ffe0000000002000e0118d8,  // absorb SHAKE256, [3168:3200], suffix=07
      109'h0beefffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c50,  // ntt w10, s7, forward, layers=7
      109'h07ffa7fe00000000040600011890,  // absorb SHAKE128, [3136:3168], suffix=0003
      109'h0beefffe00000000000664000001,  // uniform s8, bits=12
      109'h07ffaffe00000000040602011890,  // absorb SHAKE128, [3136:3168], suffix=0103
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07ffb7fe00000000040604011890,  // absorb SHAKE128, [3136:3168], suffix=0203
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07ffbffe00000000040606011890,  // absorb SHAKE128, [3136:3168], suffix=0303
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h0c1f1ffe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0c1f17fe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0c1f0ffe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0c1f07fe00000044c44580065c5c,  // base_multiply w11, s11, w8, w9, w11
      109'h0c1ffffe00000000004500445c5a,  // scale w11, w11, r, w10
      109'h13e0c7c000000000001645830560,  // pack [2752:3136], w11, bits=12, split
      109'h047ffffe000000000800000c0c80,  // absorb SHA3_256, [1600:1984], more
      109'h045ffffe000000000800000c0f80,  // absorb SHA3_256, [1984:2368], more
      109'h043ffffe000000000800000c1280,  // absorb SHA3_256, [2368:2752], more
      109'h041fc7fe000000000000000d1580,  // absorb SHA3_256, [2752:3168]
      109'h081ffa0000000000000000004630,  // squeeze [3168:3200]
      109'h009ffffe00000300080000000002,  // store [64:1600]
      109'h007ffffe000000c0c80000000002,  // store [1600:1984]
      109'h005ffffe000000c0f80000000002,  // store [1984:2368]
      109'h003ffffe000000c1280000000002,  // store [2368:2752]
      109'h001fcffe000000d1580000000002,  // store [2752:3168]
      109'h03ff07fe000000118c0000000002,  // store [3168:3200]
      109'h03fffffe00000010040000000002,  // store [32:64]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_1024 ENCAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe000000000003208c8000,  // load [0:1600], output_length=1601
      109'h07fffffe00000000000000310000,  // absorb SHA3_256, [0:1568]
      109'h0bfffffe00000006000660000003,  // unpack s0, [0:384], bits=12
      109'h0bfffffe00000006018660800003,  // unpack s1, [384:768], bits=12
      109'h0bfffffe00000006030661000003,  // unpack s2, [768:1152], bits=12
      109'h0bfffffe00000006048661800003,  // unpack s3, [1152:1536], bits=12
      109'h0bffffc000000000000000004330,  // squeeze [1632:1664]
      109'h07fffffe00000000000000010c40,  // absorb SHA3_256, [1568:1600]
      109'h0bffffc000000000000000004320,  // squeeze [1600:1632]
      109'h07ff07fe00000000000000020c88,  // absorb SHA3_512, [1600:1664]
      109'h0bffffc000000000000000008650,  // squeeze [3232:3296]
      109'h07ff07fe00000000020000011998,  // absorb SHAKE256, [3264:3296], suffix=00
      109'h0bfffffe00000000000262000002,  // binomial s4, bits=4
      109'h0fff07fe00000000000038062410,  // ntt w2, s4, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h07ff0ffe00000000020002011998,  // absorb SHAKE256, [3264:3296], suffix=01
      109'h0bfffffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c20,  // ntt w4, s5, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h07ff17fe00000000020004011998,  // absorb SHAKE256, [3264:3296], suffix=02
      109'h0bfffffe00000000000263000002,  // binomial s6, bits=4
      109'h0fff07fe00000000000038063430,  // ntt w6, s6, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h07ff1ffe00000000020006011998,  // absorb SHAKE256, [3264:3296], suffix=03
      109'h0bfffffe00000000000263800002,  // binomial s7, bits=4
      109'h0fff07fe00000000000038063c40,  // ntt w8, s7, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h07ff27fe00000000020010011998,  // absorb SHAKE256, [3264:3296], suffix=08
      109'h0bfffffe00000000000264000002,  // binomial s8, bits=4
      109'h0bfffffe000000008640e4800004,  // decompress s9, [1600:1632], bits=1
      109'h0fff67fe00000041c10000060454,  // base_multiply w10, s0, w2, w3
      109'h0fff5ffe00000042c24500060c54,  // base_multiply w10, s1, w4, w5, w10
      109'h0fff57fe00000043c34500061454,  // base_multiply w10, s2, w6, w7, w10
      109'h0fff4ffe00000044c44500061c54,  // base_multiply w10, s3, w8, w9, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff0ffe000000000064008c5452,  // scale w10, w10, untwist, s8
      109'h0fff07fe000000000045009e4c52,  // scale w10, s9, one, w10
      109'h13e037c0000000000002c5014601,  // compress [3072:3232], w10, bits=5
      109'h07fffffe00000000040000010c10,  // absorb SHAKE128, [1536:1568], suffix=0000
      109'h0bfffffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040200010c10,  // absorb SHAKE128, [1536:1568], suffix=0001
      109'h0bfffffe00000000000665800001,  // uniform s11, bits=12
      109'h07fffffe00000000040400010c10,  // absorb SHAKE128, [1536:1568], suffix=0002
      109'h0beefffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040600010c10,  // absorb SHAKE128, [1536:1568], suffix=0003
      109'h0becfffe00000000000662800001,  // uniform s5, bits=12
      109'h07ff57fe00000000020008011998,  // absorb SHAKE256, [3264:3296], suffix=04
      109'h0beafffe00000000000263000002,  // binomial s6, bits=4
      109'h0fff27fe00000041c1000006545c,  // base_multiply w11, s10, w2, w3
      109'h0fff1ffe00000042c24580065c5c,  // base_multiply w11, s11, w4, w5, w11
      109'h0fff17fe00000043c3458006245c,  // base_multiply w11, s4, w6, w7, w11
      109'h0fff0ffe00000044c44580062c5c,  // base_multiply w11, s5, w8, w9, w11
      109'h0ffffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0fff07fe000000000063008c5c5a,  // scale w11, w11, untwist, s6
      109'h13e05fc0000000000005c582c341,  // compress [1664:2016], w11, bits=11
      109'h07fffffe00000000040002010c10,  // absorb SHAKE128, [1536:1568], suffix=0100
      109'h0beefffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040202010c10,  // absorb SHAKE128, [1536:1568], suffix=0101
      109'h0becfffe00000000000660000001,  // uniform s0, bits=12
      109'h07fffffe00000000040402010c10,  // absorb SHAKE128, [1536:1568], suffix=0102
      109'h0bebfffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040602010c10,  // absorb SHAKE128, [1536:1568], suffix=0103
      109'h0beafffe00000000000661000001,  // uniform s2, bits=12
      109'h07ff7ffe0000000002000a011998,  // absorb SHAKE256, [3264:3296], suffix=05
      109'h0be9fffe00000000000261800002,  // binomial s3, bits=4
      109'h0c3f27fe00000041c10000063c54,  // base_multiply w10, s7, w2, w3
      109'h0c3f1ffe00000042c24500060454,  // base_multiply w10, s0, w4, w5, w10
      109'h0c3f17fe00000043c34500060c54,  // base_multiply w10, s1, w6, w7, w10
      109'h0c3f0ffe00000044c44500061454,  // base_multiply w10, s2, w8, w9, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000061808c5452,  // scale w10, w10, untwist, s3
      109'h13e087c0000000000005c502c3f1,  // compress [2016:2368], w10, bits=11
      109'h07fffffe00000000040004010c10,  // absorb SHAKE128, [1536:1568], suffix=0200
      109'h0bedfffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040204010c10,  // absorb SHAKE128, [1536:1568], suffix=0201
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040404010c10,  // absorb SHAKE128, [1536:1568], suffix=0202
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040604010c10,  // absorb SHAKE128, [1536:1568], suffix=0203
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h07ffa7fe0000000002000c011998,  // absorb SHAKE256, [3264:3296], suffix=06
      109'h0be9fffe00000000000262000002,  // binomial s4, bits=4
      109'h0c3f27fe00000041c1000006445c,  // base_multiply w11, s8, w2, w3
      109'h0c3f1ffe00000042c24580064c5c,  // base_multiply w11, s9, w4, w5, w11
      109'h0c3f17fe00000043c3458006545c,  // base_multiply w11, s10, w6, w7, w11
      109'h0c3f0ffe00000044c44580065c5c,  // base_multiply w11, s11, w8, w9, w11
      109'h0c3ffffe00000000000038545c59,  // inverse_ntt w11, w11, inverse, layers=7
      109'h0c3f07fe000000000062008c5c5a,  // scale w11, w11, untwist, s4
      109'h13e0afc0000000000005c582c4a1,  // compress [2368:2720], w11, bits=11
      109'h07fffffe00000000040006010c10,  // absorb SHAKE128, [1536:1568], suffix=0300
      109'h0beefffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040206010c10,  // absorb SHAKE128, [1536:1568], suffix=0301
      109'h0becfffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040406010c10,  // absorb SHAKE128, [1536:1568], suffix=0302
      109'h0bebfffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040606010c10,  // absorb SHAKE128, [1536:1568], suffix=0303
      109'h0beafffe00000000000660000001,  // uniform s0, bits=12
      109'h07ffcffe0000000002000e011998,  // absorb SHAKE256, [3264:3296], suffix=07
      109'h0be9fffe00000000000260800002,  // binomial s1, bits=4
      109'h0c3f27fe00000041c10000062c54,  // base_multiply w10, s5, w2, w3
      109'h0c3f1ffe00000042c24500063454,  // base_multiply w10, s6, w4, w5, w10
      109'h0c3f17fe00000043c34500063c54,  // base_multiply w10, s7, w6, w7, w10
      109'h0c3f0ffe00000044c44500060454,  // base_multiply w10, s0, w8, w9, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000060808c5452,  // scale w10, w10, untwist, s1
      109'h13e0d7c0000000000005c502c551,  // compress [2720:3072], w10, bits=11
      109'h047ffffe000000000800000b0d00,  // absorb SHA3_256, [1664:2016], more
      109'h045ffffe000000000800000b0fc0,  // absorb SHA3_256, [2016:2368], more
      109'h043ffffe000000000800000b1280,  // absorb SHA3_256, [2368:2720], more
      109'h041ffffe000000000800000b1540,  // absorb SHA3_256, [2720:3072], more
      109'h049ffffe00000000000000051800,  // absorb SHA3_256, [3072:3232]
      109'h081ff94000000000000000004660,  // squeeze [3264:3296]
      109'h07ff07fe00000000000000021958,  // absorb SHAKE256, [3232:3296]
      109'h081fffc000000000000000004670,  // squeeze [3296:3328]
      109'h007ffffe000000b0d00000000002,  // store [1664:2016]
      109'h005ffffe000000b0fc0000000002,  // store [2016:2368]
      109'h003ffffe000000b1280000000002,  // store [2368:2720]
      109'h001ffffe000000b1540000000002,  // store [2720:3072]
      109'h009ffffe00000051800000000002,  // store [3072:3232]
      109'h03ff07fe000000119c0000000002,  // store [3296:3328]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001,  // end
      109'h17fffffe0000000000000001a020,  // KYBER_1024 DECAPS: set MODULUS, value=3329
      109'h17fffffe000000000000151e6028,  // set INVERSE, value=11072257
      109'h17fffffe00000000000013afb770,  // set RECIPROCAL, value=10321339
      109'h03fffffe00000000000010a50000,  // load [0:4736], output_length=33
      109'h0bfffffe000000058005e0000004,  // decompress s0, [0:352], bits=11
      109'h0fff07fe00000000000038060410,  // ntt w2, s0, forward, layers=7
      109'h0ffffffe000000000000003c141b,  // scale_odd w3, w2, pair_roots
      109'h0bfffffe000000058165e0800004,  // decompress s1, [352:704], bits=11
      109'h0fff07fe00000000000038060c20,  // ntt w4, s1, forward, layers=7
      109'h0ffffffe000000000000003c242b,  // scale_odd w5, w4, pair_roots
      109'h0bfffffe0000000582c5e1000004,  // decompress s2, [704:1056], bits=11
      109'h0fff07fe00000000000038061430,  // ntt w6, s2, forward, layers=7
      109'h0ffffffe000000000000003c343b,  // scale_odd w7, w6, pair_roots
      109'h0bfffffe000000058425e1800004,  // decompress s3, [1056:1408], bits=11
      109'h0fff07fe00000000000038061c40,  // ntt w8, s3, forward, layers=7
      109'h0ffffffe000000000000003c444b,  // scale_odd w9, w8, pair_roots
      109'h0bfffffe000000028582e2000004,  // decompress s4, [1408:1568], bits=5
      109'h0bfffffe00000006062662800003,  // unpack s5, [1568:1952], bits=12
      109'h0bfffffe0000000607a663000003,  // unpack s6, [1952:2336], bits=12
      109'h0bfffffe00000006092663800003,  // unpack s7, [2336:2720], bits=12
      109'h0bfffffe000000060aa664000003,  // unpack s8, [2720:3104], bits=12
      109'h0fff1ffe00000041c10000062c54,  // base_multiply w10, s5, w2, w3
      109'h0fff17fe00000042c24500063454,  // base_multiply w10, s6, w4, w5, w10
      109'h0fff0ffe00000043c34500063c54,  // base_multiply w10, s7, w6, w7, w10
      109'h0fff07fe00000044c44500064454,  // base_multiply w10, s8, w8, w9, w10
      109'h0ffffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0fff27fe00000000006200ac5452,  // scale w10, w10, minus_untwist, s4
      109'h07fffffe00000000000000310000,  // absorb SHA3_256, [0:1568]
      109'h0bffffc000000000000000004940,  // squeeze [4736:4768]
      109'h07ff07fe000000000000000224d8,  // absorb SHAKE256, [4704:4768]
      109'h0bffffc000000000000000004950,  // squeeze [4768:4800]
      109'h0bfffffe000000060c2664800003,  // unpack s9, [3104:3488], bits=12
      109'h0bfffffe000000060da665000003,  // unpack s10, [3488:3872], bits=12
      109'h0bfffffe000000060f2665800003,  // unpack s11, [3872:4256], bits=12
      109'h0bedfffe0000000610a660000003,  // unpack s0, [4256:4640], bits=12
      109'h13e027c0000000000000c5004961,  // compress [4800:4832], w10, bits=1
      109'h041ffffe00000000080000012588,  // absorb SHA3_512, [4800:4832], more
      109'h07fffffe00000000000000012488,  // absorb SHA3_512, [4672:4704]
      109'h081fffc000000000000000008970,  // squeeze [4832:4896]
      109'h07ff07fe000000000800000125d8,  // absorb SHAKE256, [4832:4864], more
      109'h07ff37fe00000000000000012518,  // absorb SHAKE256, [4736:4768]
      109'h081fffc000000000000000004990,  // squeeze [4896:4928]
      109'h07ff0ffe00000000020000012618,  // absorb SHAKE256, [4864:4896], suffix=00
      109'h0bebfffe00000000000260800002,  // binomial s1, bits=4
      109'h0fff07fe00000000000038060c58,  // ntt w11, s1, forward, layers=7
      109'h0ffffffe000000000000003c5c13,  // scale_odd w2, w11, pair_roots
      109'h07ff17fe00000000020002012618,  // absorb SHAKE256, [4864:4896], suffix=01
      109'h0bebfffe00000000000261000002,  // binomial s2, bits=4
      109'h0fff07fe00000000000038061418,  // ntt w3, s2, forward, layers=7
      109'h0ffffffe000000000000003c1c23,  // scale_odd w4, w3, pair_roots
      109'h07ff1ffe00000000020004012618,  // absorb SHAKE256, [4864:4896], suffix=02
      109'h0bebfffe00000000000261800002,  // binomial s3, bits=4
      109'h0fff07fe00000000000038061c28,  // ntt w5, s3, forward, layers=7
      109'h0ffffffe000000000000003c2c33,  // scale_odd w6, w5, pair_roots
      109'h07ff27fe00000000020006012618,  // absorb SHAKE256, [4864:4896], suffix=03
      109'h0bebfffe00000000000262800002,  // binomial s5, bits=4
      109'h0fff07fe00000000000038062c38,  // ntt w7, s5, forward, layers=7
      109'h0ffffffe000000000000003c3c43,  // scale_odd w8, w7, pair_roots
      109'h07ff2ffe00000000020010012618,  // absorb SHAKE256, [4864:4896], suffix=08
      109'h0becfffe00000000000263000002,  // binomial s6, bits=4
      109'h080bfffe0000000092c0e3800004,  // decompress s7, [4800:4832], bits=1
      109'h0fff5ffe00000041458000064c4c,  // base_multiply w9, s9, w11, w2
      109'h0fff57fe0000004241c48006544c,  // base_multiply w9, s10, w3, w4, w9
      109'h0fff4ffe0000004342c480065c4c,  // base_multiply w9, s11, w5, w6, w9
      109'h0fff47fe0000004443c48006044c,  // base_multiply w9, s0, w7, w8, w9
      109'h0ffffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0fff0ffe000000000063008c4c4a,  // scale w9, w9, untwist, s6
      109'h0fff07fe000000000044809e3c4a,  // scale w9, s7, one, w9
      109'h13e037c0000000000002c48145d1,  // compress [2976:3136], w9, bits=5
      109'h07fffffe00000000040000012450,  // absorb SHAKE128, [4640:4672], suffix=0000
      109'h0bf1fffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040200012450,  // absorb SHAKE128, [4640:4672], suffix=0001
      109'h0beffffe00000000000662000001,  // uniform s4, bits=12
      109'h07fffffe00000000040400012450,  // absorb SHAKE128, [4640:4672], suffix=0002
      109'h0beefffe00000000000660800001,  // uniform s1, bits=12
      109'h07fffffe00000000040600012450,  // absorb SHAKE128, [4640:4672], suffix=0003
      109'h0becfffe00000000000661000001,  // uniform s2, bits=12
      109'h07ff5ffe00000000020008012618,  // absorb SHAKE256, [4864:4896], suffix=04
      109'h0beafffe00000000000261800002,  // binomial s3, bits=4
      109'h0c3f27fe00000041458000064454,  // base_multiply w10, s8, w11, w2
      109'h0c3f1ffe0000004241c500062454,  // base_multiply w10, s4, w3, w4, w10
      109'h0c3f17fe0000004342c500060c54,  // base_multiply w10, s1, w5, w6, w10
      109'h0c3f0ffe0000004443c500061454,  // base_multiply w10, s2, w7, w8, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000061808c5452,  // scale w10, w10, untwist, s3
      109'h13e05fc0000000000005c502c311,  // compress [1568:1920], w10, bits=11
      109'h07fffffe00000000040002012450,  // absorb SHAKE128, [4640:4672], suffix=0100
      109'h0beefffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040202012450,  // absorb SHAKE128, [4640:4672], suffix=0101
      109'h0becfffe00000000000664800001,  // uniform s9, bits=12
      109'h07fffffe00000000040402012450,  // absorb SHAKE128, [4640:4672], suffix=0102
      109'h0bebfffe00000000000665000001,  // uniform s10, bits=12
      109'h07fffffe00000000040602012450,  // absorb SHAKE128, [4640:4672], suffix=0103
      109'h0beafffe00000000000665800001,  // uniform s11, bits=12
      109'h07ff87fe0000000002000a012618,  // absorb SHAKE256, [4864:4896], suffix=05
      109'h0be9fffe00000000000260000002,  // binomial s0, bits=4
      109'h0c3f27fe00000041458000062c4c,  // base_multiply w9, s5, w11, w2
      109'h0c3f1ffe0000004241c480064c4c,  // base_multiply w9, s9, w3, w4, w9
      109'h0c3f17fe0000004342c48006544c,  // base_multiply w9, s10, w5, w6, w9
      109'h0c3f0ffe0000004443c480065c4c,  // base_multiply w9, s11, w7, w8, w9
      109'h0c3ffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0c3f07fe000000000060008c4c4a,  // scale w9, w9, untwist, s0
      109'h13e087c0000000000005c482c3c1,  // compress [1920:2272], w9, bits=11
      109'h07fffffe00000000040004012450,  // absorb SHAKE128, [4640:4672], suffix=0200
      109'h0bedfffe00000000000663000001,  // uniform s6, bits=12
      109'h07fffffe00000000040204012450,  // absorb SHAKE128, [4640:4672], suffix=0201
      109'h0becfffe00000000000663800001,  // uniform s7, bits=12
      109'h07fffffe00000000040404012450,  // absorb SHAKE128, [4640:4672], suffix=0202
      109'h0bebfffe00000000000664000001,  // uniform s8, bits=12
      109'h07fffffe00000000040604012450,  // absorb SHAKE128, [4640:4672], suffix=0203
      109'h0beafffe00000000000662000001,  // uniform s4, bits=12
      109'h07ffaffe0000000002000c012618,  // absorb SHAKE256, [4864:4896], suffix=06
      109'h0be9fffe00000000000260800002,  // binomial s1, bits=4
      109'h0c3f27fe00000041458000063454,  // base_multiply w10, s6, w11, w2
      109'h0c3f1ffe0000004241c500063c54,  // base_multiply w10, s7, w3, w4, w10
      109'h0c3f17fe0000004342c500064454,  // base_multiply w10, s8, w5, w6, w10
      109'h0c3f0ffe0000004443c500062454,  // base_multiply w10, s4, w7, w8, w10
      109'h0c3ffffe00000000000038545451,  // inverse_ntt w10, w10, inverse, layers=7
      109'h0c3f07fe000000000060808c5452,  // scale w10, w10, untwist, s1
      109'h13e0afc0000000000005c502c471,  // compress [2272:2624], w10, bits=11
      109'h07fffffe00000000040006012450,  // absorb SHAKE128, [4640:4672], suffix=0300
      109'h0beefffe00000000000661000001,  // uniform s2, bits=12
      109'h07fffffe00000000040206012450,  // absorb SHAKE128, [4640:4672], suffix=0301
      109'h0becfffe00000000000661800001,  // uniform s3, bits=12
      109'h07fffffe00000000040406012450,  // absorb SHAKE128, [4640:4672], suffix=0302
      109'h0bebfffe00000000000662800001,  // uniform s5, bits=12
      109'h07fffffe00000000040606012450,  // absorb SHAKE128, [4640:4672], suffix=0303
      109'h0beafffe00000000000664800001,  // uniform s9, bits=12
      109'h07ffd7fe0000000002000e012618,  // absorb SHAKE256, [4864:4896], suffix=07
      109'h0be9fffe00000000000265000002,  // binomial s10, bits=4
      109'h0c3f27fe0000004145800006144c,  // base_multiply w9, s2, w11, w2
      109'h0c3f1ffe0000004241c480061c4c,  // base_multiply w9, s3, w3, w4, w9
      109'h0c3f17fe0000004342c480062c4c,  // base_multiply w9, s5, w5, w6, w9
      109'h0c3f0ffe0000004443c480064c4c,  // base_multiply w9, s9, w7, w8, w9
      109'h0c3ffffe00000000000038544c49,  // inverse_ntt w9, w9, inverse, layers=7
      109'h0c3f07fe000000000065008c4c4a,  // scale w9, w9, untwist, s10
      109'h13e0d7c0000000000005c482c521,  // compress [2624:2976], w9, bits=11
      109'h009ffffe05174050b08000000001,  // compare DIFFERS, [1408:1568], [2976:3136]
      109'h007ffffe0b0c40b0008000000001,  // compare DIFFERS, [0:352], [1568:1920]
      109'h005ffffe0b0f00b02c8000000001,  // compare DIFFERS, [352:704], [1920:2272]
      109'h003ffffe0b11c0b0588000000001,  // compare DIFFERS, [704:1056], [2272:2624]
      109'h001ffffe0b1480b0848000000001,  // compare DIFFERS, [1056:1408], [2624:2976]
      109'h03ffd7fe01254012640000000003,  // select [4896:4928], [4768:4800]
      109'h03fffffe00000000000000000004,  // verdict
      109'h17fffffe00000000000000000001   // end
  };

  always_ff @(posedge clk_i) if (read_i) word_o <= words[address_i];

endmodule
// verilator lint_restore
