#compdef sha3sum sha3-224sum sha3-256sum sha3-384sum sha3-512sum shake128sum shake256sum
# SPDX-License-Identifier: MIT

local algorithms='224 256 384 512 128000 256000 sha3-224 sha3-256 sha3-384 sha3-512 shake128 shake256'
local modes='(-t --text -b --binary -U --UNIVERSAL -0 --01)'

_arguments -s -S \
  '(-a --algorithm)'{-a+,--algorithm=}"[choose the function]:algorithm:($algorithms)" \
  '(-l --length)'{-l+,--length=}'[set the length of the output]:bits:(128 224 256 384 512)' \
  $modes{-t,--text}'[hash the bytes as they are]' \
  $modes{-b,--binary}'[mark each name with *]' \
  $modes{-U,--UNIVERSAL}'[in a text file, take CR and CRLF as LF]' \
  $modes{-0,--01}'[take the characters 0 and 1 as bits]' \
  '(--untagged)--tag[name the algorithm in each line]' \
  '(--tag)--untagged[print the digest, then the name]' \
  '(-u --upper-case)--base64[print digests in base64]' \
  '(-u --upper-case --base64)'{-u,--upper-case}'[print upper-case hexadecimal]' \
  '(-z --zero)'{-z,--zero}'[end lines with a zero byte]' \
  '(-c --check)'{-c,--check}'[check the files in a list]' \
  '--ignore-missing[skip listed files that do not exist]' \
  '(-q --quiet)'{-q,--quiet}'[do not print OK]' \
  '(-s --status)'{-s,--status}'[print no verdicts]' \
  '--strict[fail if any line cannot be read]' \
  '(-w --warn)'{-w,--warn}'[give the number of each line that cannot be read]' \
  '--route=[choose the way to the accelerator]:route:(auto batch kcapi software)' \
  '--require-hardware[fail unless the accelerator does all the hashing]' \
  '--verbose[say which route is in use, and why]' \
  '--no-progress[show no progress on the terminal]' \
  '(- *)'{-h,--help}'[show the options]' \
  '(- *)'{-v,--version}'[show the version]' \
  '*:file:_files'
