# SPDX-License-Identifier: MIT
"""NIST's samples for SP 800-185 and HMAC-SHA3, from its "Examples with Intermediate Values".

Each is a function, the pieces of a message, and the output in hexadecimal.
"""

from tests.support.family import Cshake, Hmac, Kmac, ParallelHash, TupleHash
from tests.support.fips202 import SHA3_224, SHA3_256, SHA3_384, SHA3_512


def _rows(*lengths):
    """00 01 02 ..., then 10 11 12 ..., and so on."""
    return [bytes(range(16 * row, 16 * row + length)) for row, length in enumerate(lengths)]


def _kmac(bits, is_xof, custom):
    return Kmac(bits, is_xof, custom, key=bytes(range(0x40, 0x60)))


def _hmac(function, key_size):
    sign = "<=>"[(key_size >= function.rate) + (key_size > function.rate)]
    message = f"Sample message for keylen{sign}blocklen".encode()
    return Hmac(function, bytes(range(key_size))), [message]


_EMAIL, _TAGGED = b"Email Signature", b"My Tagged Application"
_TUPLE, _PARALLEL = b"My Tuple App", b"Parallel Data"
_SHORT, _LONG = _rows(4), _rows(200)
_TWO, _THREE = _rows(3, 6), _rows(3, 6, 9)
_EIGHTS, _TWELVES = _rows(8, 8, 8), _rows(*[12] * 6)

# fmt: off
SAMPLES = (
    (Cshake(128, custom=_EMAIL), _SHORT,
     "c1c36925b6409a04f1b504fcbca9d82b4017277cb5ed2b2065fc1d3814d5aaf5"),
    (Cshake(128, custom=_EMAIL), _LONG,
     "c5221d50e4f822d96a2e8881a961420f294b7b24fe3d2094baed2c6524cc166b"),
    (Cshake(256, custom=_EMAIL), _SHORT,
     "d008828e2b80ac9d2218ffee1d070c48b8e4c87bff32c9699d5b6896eee0edd1"
     "64020e2be0560858d9c00c037e34a96937c561a74c412bb4c746469527281c8c"),
    (Cshake(256, custom=_EMAIL), _LONG,
     "07dc27b11e51fbac75bc7b3c1d983e8b4b85fb1defaf218912ac864302730917"
     "27f42b17ed1df63e8ec118f04b23633c1dfb1574c8fb55cb45da8e25afb092bb"),
    (_kmac(128, False, b""), _SHORT,
     "e5780b0d3ea6f7d3a429c5706aa43a00fadbd7d49628839e3187243f456ee14e"),
    (_kmac(128, False, _TAGGED), _SHORT,
     "3b1fba963cd8b0b59e8c1a6d71888b7143651af8ba0a7070c0979e2811324aa5"),
    (_kmac(128, False, _TAGGED), _LONG,
     "1f5b4e6cca02209e0dcb5ca635b89a15e271ecc760071dfd805faa38f9729230"),
    (_kmac(256, False, _TAGGED), _SHORT,
     "20c570c31346f703c9ac36c61c03cb64c3970d0cfc787e9b79599d273a68d2f7"
     "f69d4cc3de9d104a351689f27cf6f5951f0103f33f4f24871024d9c27773a8dd"),
    (_kmac(256, False, b""), _LONG,
     "75358cf39e41494e949707927cee0af20a3ff553904c86b08f21cc414bcfd691"
     "589d27cf5e15369cbbff8b9a4c2eb17800855d0235ff635da82533ec6b759b69"),
    (_kmac(256, False, _TAGGED), _LONG,
     "b58618f71f92e1d56c1b8c55ddd7cd188b97b4ca4d99831eb2699a837da2e4d9"
     "70fbacfde50033aea585f1a2708510c32d07880801bd182898fe476876fc8965"),
    (_kmac(128, True, b""), _SHORT,
     "cd83740bbd92ccc8cf032b1481a0f4460e7ca9dd12b08a0c4031178bacd6ec35"),
    (_kmac(128, True, _TAGGED), _SHORT,
     "31a44527b4ed9f5c6101d11de6d26f0620aa5c341def41299657fe9df1a3b16c"),
    (_kmac(128, True, _TAGGED), _LONG,
     "47026c7cd793084aa0283c253ef658490c0db61438b8326fe9bddf281b83ae0f"),
    (_kmac(256, True, _TAGGED), _SHORT,
     "1755133f1534752aad0748f2c706fb5c784512cab835cd15676b16c0c6647fa9"
     "6faa7af634a0bf8ff6df39374fa00fad9a39e322a7c92065a64eb1fb0801eb2b"),
    (_kmac(256, True, b""), _LONG,
     "ff7b171f1e8a2b24683eed37830ee797538ba8dc563f6da1e667391a75edc02c"
     "a633079f81ce12a25f45615ec89972031d18337331d24ceb8f8ca8e6a19fd98b"),
    (_kmac(256, True, _TAGGED), _LONG,
     "d5be731c954ed7732846bb59dbe3a8e30f83e77a4bff4459f2f1c2b4ecebb8ce"
     "67ba01c62e8ab8578d2d499bd1bb276768781190020a306a97de281dcc30305d"),
    (TupleHash(128), _TWO,
     "c5d8786c1afb9b82111ab34b65b2c0048fa64e6d48e263264ce1707d3ffc8ed1"),
    (TupleHash(128, False, _TUPLE), _TWO,
     "75cdb20ff4db1154e841d758e24160c54bae86eb8c13e7f5f40eb35588e96dfb"),
    (TupleHash(128, False, _TUPLE), _THREE,
     "e60f202c89a2631eda8d4c588ca5fd07f39e5151998deccf973adb3804bb6e84"),
    (TupleHash(256), _TWO,
     "cfb7058caca5e668f81a12a20a2195ce97a925f1dba3e7449a56f82201ec6073"
     "11ac2696b1ab5ea2352df1423bde7bd4bb78c9aed1a853c78672f9eb23bbe194"),
    (TupleHash(256, False, _TUPLE), _TWO,
     "147c2191d5ed7efd98dbd96d7ab5a11692576f5fe2a5065f3e33de6bba9f3aa1"
     "c4e9a068a289c61c95aab30aee1e410b0b607de3620e24a4e3bf9852a1d4367e"),
    (TupleHash(256, False, _TUPLE), _THREE,
     "45000be63f9b6bfd89f54717670f69a9bc763591a4f05c50d68891a744bcc6e7"
     "d6d5b5e82c018da999ed35b0bb49c9678e526abd8e85c13ed254021db9e790ce"),
    (TupleHash(128, True), _TWO,
     "2f103cd7c32320353495c68de1a8129245c6325f6f2a3d608d92179c96e68488"),
    (TupleHash(128, True, _TUPLE), _TWO,
     "3fc8ad69453128292859a18b6c67d7ad85f01b32815e22ce839c49ec374e9b9a"),
    (TupleHash(128, True, _TUPLE), _THREE,
     "900fe16cad098d28e74d632ed852f99daab7f7df4d99e775657885b4bf76d6f8"),
    (TupleHash(256, True), _TWO,
     "03ded4610ed6450a1e3f8bc44951d14fbc384ab0efe57b000df6b6df5aae7cd5"
     "68e77377daf13f37ec75cf5fc598b6841d51dd207c991cd45d210ba60ac52eb9"),
    (TupleHash(256, True, _TUPLE), _TWO,
     "6483cb3c9952eb20e830af4785851fc597ee3bf93bb7602c0ef6a65d741aeca7"
     "e63c3b128981aa05c6d27438c79d2754bb1b7191f125d6620fca12ce658b2442"),
    (TupleHash(256, True, _TUPLE), _THREE,
     "0c59b11464f2336c34663ed51b2b950bec743610856f36c28d1d088d8a244628"
     "4dd09830a6a178dc752376199fae935d86cfdee5913d4922dfd369b66a53c897"),
    (ParallelHash(128, False, b"", 8), _EIGHTS,
     "ba8dc1d1d979331d3f813603c67f72609ab5e44b94a0b8f9af46514454a2b4f5"),
    (ParallelHash(128, False, _PARALLEL, 8), _EIGHTS,
     "fc484dcb3f84dceedc353438151bee58157d6efed0445a81f165e495795b7206"),
    (ParallelHash(128, False, _PARALLEL, 12), _TWELVES,
     "f7fd5312896c6685c828af7e2adb97e393e7f8d54e3c2ea4b95e5aca3796e8fc"),
    (ParallelHash(256, False, b"", 8), _EIGHTS,
     "bc1ef124da34495e948ead207dd9842235da432d2bbc54b4c110e64c45110553"
     "1b7f2a3e0ce055c02805e7c2de1fb746af97a1dd01f43b824e31b87612410429"),
    (ParallelHash(256, False, _PARALLEL, 8), _EIGHTS,
     "cdf15289b54f6212b4bc270528b49526006dd9b54e2b6add1ef6900dda3963bb"
     "33a72491f236969ca8afaea29c682d47a393c065b38e29fae651a2091c833110"),
    (ParallelHash(256, False, _PARALLEL, 12), _TWELVES,
     "69d0fcb764ea055dd09334bc6021cb7e4b61348dff375da262671cdec3effa8d"
     "1b4568a6cce16b1cad946ddde27f6ce2b8dee4cd1b24851ebf00eb90d43813e9"),
    (ParallelHash(128, True, b"", 8), _EIGHTS,
     "fe47d661e49ffe5b7d999922c062356750caf552985b8e8ce6667f2727c3c8d3"),
    (ParallelHash(128, True, _PARALLEL, 8), _EIGHTS,
     "ea2a793140820f7a128b8eb70a9439f93257c6e6e79b4a540d291d6dae7098d7"),
    (ParallelHash(128, True, _PARALLEL, 12), _TWELVES,
     "0127ad9772ab904691987fcc4a24888f341fa0db2145e872d4efd255376602f0"),
    (ParallelHash(256, True, b"", 8), _EIGHTS,
     "c10a052722614684144d28474850b410757e3cba87651ba167a5cbddff7f4666"
     "75fbf84bcae7378ac444be681d729499afca667fb879348bfdda427863c82f1c"),
    (ParallelHash(256, True, _PARALLEL, 8), _EIGHTS,
     "538e105f1a22f44ed2f5cc1674fbd40be803d9c99bf5f8d90a2c8193f3fe6ea7"
     "68e5c1a20987e2c9c65febed03887a51d35624ed12377594b5585541dc377efc"),
    (ParallelHash(256, True, _PARALLEL, 12), _TWELVES,
     "6b3e790b330c889a204c2fbc728d809f19367328d852f4002dc829f73afd6bce"
     "fb7fe5b607b13a801c0be5c1170bdb794e339458fdb0e62a6af3d42558970249"),
    (*_hmac(SHA3_224, 28),
     "332cfd59347fdb8e576e77260be4aba2d6dc53117b3bfb52c6d18c04"),
    (*_hmac(SHA3_224, 144),
     "d8b733bcf66c644a12323d564e24dcf3fc75f231f3b67968359100c7"),
    (*_hmac(SHA3_224, 172),
     "078695eecc227c636ad31d063a15dd05a7e819a66ec6d8de1e193e59"),
    (*_hmac(SHA3_256, 32),
     "4fe8e202c4f058e8dddc23d8c34e467343e23555e24fc2f025d598f558f67205"),
    (*_hmac(SHA3_256, 136),
     "68b94e2e538a9be4103bebb5aa016d47961d4d1aa906061313b557f8af2c3faa"),
    (*_hmac(SHA3_256, 168),
     "9bcf2c238e235c3ce88404e813bd2f3a97185ac6f238c63d6229a00b07974258"),
    (*_hmac(SHA3_384, 48),
     "d588a3c51f3f2d906e8298c1199aa8ff6296218127f6b38a90b6afe2c5617725"
     "bc99987f79b22a557b6520db710b7f42"),
    (*_hmac(SHA3_384, 104),
     "a27d24b592e8c8cbf6d4ce6fc5bf62d8fc98bf2d486640d9eb8099e24047837f"
     "5f3bffbe92dcce90b4ed5b1e7e44fa90"),
    (*_hmac(SHA3_384, 152),
     "e5ae4c739f455279368ebf36d4f5354c95aa184c899d3870e460ebc288ef1f94"
     "70053f73f7c6da2a71bcaec38ce7d6ac"),
    (*_hmac(SHA3_512, 64),
     "4efd629d6c71bf86162658f29943b1c308ce27cdfa6db0d9c3ce81763f9cbce5"
     "f7ebe9868031db1a8f8eb7b6b95e5c5e3f657a8996c86a2f6527e307f0213196"),
    (*_hmac(SHA3_512, 72),
     "544e257ea2a3e5ea19a590e6a24b724ce6327757723fe2751b75bf007d80f6b3"
     "60744bf1b7a88ea585f9765b47911976d3191cf83c039f5ffab0d29cc9d9b6da"),
    (*_hmac(SHA3_512, 136),
     "5f464f5e5b7848e3885e49b2c385f0694985d0e38966242dc4a5fe3fea4b37d4"
     "6b65ceced5dcf59438dd840bab22269f0ba7febdb9fcf74602a35666b2a32915"),
)
# fmt: on
